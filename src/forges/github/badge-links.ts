import type { BadgeLinks } from "../../platform/records.ts";
import type { Host } from "./connect/choose-host.ts";
import { GATE_NAME, MERGED_NAME, RECORD_NAME } from "./results/result-names.ts";

/** The check runs that a pull request's badge can show with no server. The first is the default. */
export const BADGE_CHECKS = [RECORD_NAME, GATE_NAME] as const;

export function badgeLinks(
  host: Host,
  { owner, name, pull }: { owner: string; name: string; pull?: number },
  check: string,
): BadgeLinks {
  const page = `${host.webUrl}/${owner}/${name}/${pull ? `pull/${pull}/checks` : "pulls?q=is%3Amerged"}`;
  if (host.name !== "github.com") return { page };
  const [ref, filter, label] = (
    pull ? [`refs/pull/${pull}/head`, check, "ordergate"] : ["HEAD", MERGED_NAME, "ordergate, last merge"]
  ).map(encodeURIComponent);
  return {
    page,
    shields: `https://img.shields.io/github/check-runs/${owner}/${name}/${ref}?nameFilter=${filter}&label=${label}`,
  };
}
