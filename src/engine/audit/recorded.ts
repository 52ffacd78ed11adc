import type { Login } from "../../model/facts.ts";
import type { Merge } from "../../model/merge.ts";
import type { ListedMerge } from "../../platform/history.ts";
import type { Answer } from "../../model/audit.ts";

/** What the gate had said when the merge was made, if that is still on record. */
export function recordedAnswer({ standing, run, forgeable }: ListedMerge): Answer | undefined {
  if (!run) return undefined;
  const source = forgeable ? "status" : "check";
  switch (standing) {
    case "passed":
    case "exempt":
      return { result: standing, source };
    case "overridden":
      return { result: standing, source, override: { by: /^Overridden by (\S+)/.exec(run.title)?.[1] } };
    case "sibling":
      return { result: "bypassed", source, note: "The result on its head was another pull request's." };
    case "retargeted":
      return { result: "bypassed", source, note: "The gate had passed it against another base." };
    default:
      return { result: "bypassed", source, note: `Merged while the gate said "${run.title}".` };
  }
}

/** Whose approvals counted. The title of a pass names them all. */
export function recordedApprovers({ standing, run }: Merge): Login[] | undefined {
  if (standing !== "passed" && standing !== "exempt") return undefined;
  return (
    /approved(?: with conditions)? by ([^(]+)/
      .exec(run?.title ?? "")?.[1]
      ?.trim()
      .split(", ") ?? []
  );
}
