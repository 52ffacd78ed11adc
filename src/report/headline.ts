import type { Outcome } from "../model/target.ts";
import { letsMerge, type Decision } from "../model/decision.ts";
import { codesOf } from "../model/finding.ts";
import { onlyWarns } from "../model/result.ts";

function passedBy({ verdicts, order }: Decision): string {
  const approvals = verdicts.filter(({ counted }) => counted);
  const conditional = approvals.some(({ verdict }) => verdict === "accept-with-conditions");
  if (approvals.length > 0) {
    return `approved${conditional ? " with conditions" : ""} by ${approvals.map(({ reviewer }) => reviewer).join(", ")}`;
  }
  if (!order) return "a person's work, with no verdict owed";
  if (!order.signature) return "self-declared and unreviewed";
  const { by, secondParty } = order.signature;
  return secondParty ? `ordered by ${by}, with no verdict owed` : `self-signed by ${by}, and unreviewed`;
}

/** The answer in a line. It holds codes and logins, and nothing from the order. */
export function headline(decision: Decision, warns = onlyWarns(decision)): string {
  const codes = codesOf(decision.refusals);
  if (warns) return `Would ${decision.state === "waiting" ? "wait" : "refuse"}: ${codes.join(", ")}`;
  switch (decision.state) {
    case "passed":
      return `Passed: ${passedBy(decision)}`;
    case "exempt":
      return `Exempt: the author needs no order${decision.verdicts.some(({ counted }) => counted) ? `; ${passedBy(decision)}` : ""}`;
    case "overridden":
      return `Overridden by ${decision.override?.by}`;
    case "waiting":
      if (codes.includes("review-verdict-stale")) return "Waiting for a verdict: the approval is stale";
      return codes.includes("review-verdict-missing") ? "Waiting for a verdict" : `Waiting: ${codes.join(", ")}`;
    case "refused":
      return `Refused: ${codes.join(", ")}`;
  }
}

/** The answer for a commit in a line. Where several pull requests share it, this names the one that holds the rest. */
export function outcomeHeadline(outcome: Outcome): string {
  const [worst, ...others] = outcome.decisions;
  const line = headline(worst, onlyWarns(outcome));
  return others.length === 0 || letsMerge(outcome.state) ? line : `${line} (on #${worst.pull.number})`;
}
