import { sameAccount } from "../../gate/accounts.ts";
import type { Decision } from "../../model/decision.ts";
import type { QuestionKind } from "../../model/question.ts";
import type { ListedMerge } from "../../platform/history.ts";
import { decideLeniently, overrideOf, rebuild, type Case } from "./rebuild.ts";
import { recordedAnswer, recordedApprovers } from "./recorded.ts";
import type { Answer, Row } from "../../model/audit.ts";
import { amended } from "./source-at.ts";

/** Questions that share their calls with those of other pull requests. */
const CHEAP = new Set<QuestionKind>(["file", "entry", "tree", "team", "merges-of"]);

/** The order and the reviews of a merge whose answer is known. It makes no call of its own unless they need one. */
async function describe(merged: Case, answer: Answer): Promise<Decision> {
  if (answer.result === "overridden") return decideLeniently(merged);
  const withheld: QuestionKind[] = [];
  const source = amended(merged.source, async ({ kind }, ask) => {
    if (CHEAP.has(kind)) return ask();
    withheld.push(kind);
    return { unknowable: "it was not asked" };
  });
  const decision = await decideLeniently({ ...merged, source });
  return decision.unsettled && withheld.includes("merge-base") ? decideLeniently(merged) : decision;
}

/** Anyone who can push can post what the Action posts, so its pass stands only where the rules give one too. */
function crossChecked(recorded: Answer, rebuilt: Answer): Answer {
  if (rebuilt.result !== "unknown" && rebuilt.result !== "bypassed") return { ...rebuilt, source: recorded.source };
  return {
    ...rebuilt,
    note: `A result that others than the gate could have posted says ${recorded.result}. ${rebuilt.note}`,
  };
}

async function judge(
  merge: ListedMerge,
  merged: Case | { unreadable: string },
  gated: boolean,
): Promise<{ answer: Answer; decision?: Decision }> {
  const recorded: Answer | undefined =
    recordedAnswer(merge) ?? (gated ? undefined : { result: "before-gate", source: "history" });
  const stands = recorded && (recorded.source !== "status" || recorded.result === "bypassed");
  if ("unreadable" in merged) {
    const note = `The pull request can't be read: ${merged.unreadable}`;
    return { answer: stands ? { note, ...recorded } : { result: "unknown", source: "rebuilt", note } };
  }
  if (!stands) {
    const { answer, decision } = await rebuild(merged);
    return { answer: recorded ? crossChecked(recorded, answer) : answer, decision };
  }
  const decision = await describe(merged, recorded);
  const found = overrideOf(decision);
  const override = sameAccount(found?.by, recorded.override?.by) ? found : recorded.override;
  return { answer: { ...recorded, override }, decision };
}

export async function mergeRow(
  merge: ListedMerge,
  merged: Case | { unreadable: string },
  gated: boolean,
): Promise<Row> {
  const { number, commit, head, base, at, by, author, title } = merge;
  const { answer, decision } = await judge(merge, merged, gated);
  const order = decision?.order;
  const approvers = answer.source === "check" ? recordedApprovers(merge) : undefined;
  // Where the rules were run only to describe the merge, they can't say whose verdict counted.
  const judged = answer.source === "rebuilt" || (answer.source === "status" && answer.result !== "bypassed");
  return {
    kind: "merge",
    ...{ number, commit, head, base, at, by, author, title },
    ...answer,
    app: merge.run?.app,
    order: order && { path: order.path, blob: order.blob },
    record: order?.record,
    verdicts: (decision?.verdicts ?? []).map(({ reviewer, verdict, counted }) => ({
      reviewer,
      verdict,
      counted: judged ? counted : approvers?.some((login) => sameAccount(login, reviewer)),
    })),
  };
}
