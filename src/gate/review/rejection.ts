import { sameAccount } from "../accounts.ts";
import { isContributor } from "./independence.ts";
import type { Login, Review } from "../../model/facts.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { erasOf } from "../order/earlier-versions.ts";
import type { Place } from "../../policy/order-paths.ts";

/** Why a request for changes stands, as a phrase, or `undefined` when it was dismissed by someone who may. */
export function whyItStands(
  inquiry: Inquiry,
  { state, author, dismissal }: Review,
  places: Place[],
): string | undefined {
  if (state === "changes-requested") return "it stands until they approve";
  const by = dismissal?.by;
  if (by === undefined) return "it stands, since who dismissed it can't be shown";
  if (sameAccount(by, author)) return undefined;
  if (sameAccount(by, inquiry.pull.author))
    return `it stands, since @${by}, who dismissed it, opened this pull request`;
  // A contributor stays one after force-pushing their name away.
  const contributed = inquiry.each(erasOf(inquiry) ?? [inquiry.pull.commits], (commits = []) =>
    isContributor(inquiry, by, commits, places),
  );
  return contributed.includes(true)
    ? `it stands, since @${by}, who dismissed it, wrote a commit in this pull request`
    : undefined;
}

export function rejected(reviewer: Login, why: string): Finding {
  return {
    code: "review-verdict-rejected",
    message: `@${reviewer} requested changes, and ${why}.`,
    next: `make the changes, and ask @${reviewer} to approve.`,
  };
}
