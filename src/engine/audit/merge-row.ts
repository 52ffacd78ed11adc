import { sameAccount } from "../../gate/accounts.ts";
import { Inquiry } from "../../gate/inquiry.ts";
import { onlyAddsGate } from "../../gate/policy-change.ts";
import type { Answer, Row } from "../../model/audit.ts";
import { letsMerge, type Decision } from "../../model/decision.ts";
import type { PolicyFacts } from "../../model/facts.ts";
import { answerAt, wasLetThrough, type PostedAnswer } from "../../model/merge.ts";
import type { QuestionKind } from "../../model/question.ts";
import type { ListedMerge } from "../../platform/history.ts";
import { isLegacyRefusal, type Rules } from "./installation.ts";
import { decideLeniently, overrideOf, rebuild } from "./rebuild.ts";
import { amended, type Rewound } from "./rewind.ts";

/** How the gate stood at a merge. */
interface Gate {
  installed: boolean;
  rules: Rules;
  policy: PolicyFacts;
}

/** Questions that come with the pull request, share their calls with those of others, or are rare. */
const CHEAP = new Set<QuestionKind>([
  "file",
  "blob",
  "editors",
  "entry",
  "tree",
  "team",
  "merges-of",
  "co-authors",
  "earlier-pulls",
  "earlier-pull",
]);

/** What the gate had said when the merge was made, if that is still on record. */
function postedAnswer({ state, result }: PostedAnswer): Answer | undefined {
  if (!result) return undefined;
  const source = result.forgeable ? "status" : "check";
  if (state === "overridden") return { result: state, source, override: { by: result.accounts?.[0] } };
  if (wasLetThrough(state)) return { result: state, source };
  const notes: Partial<Record<typeof state, string>> = {
    sibling: "The result on its head was another pull request's.",
    retargeted: "The gate had passed it against another base.",
  };
  if (letsMerge(result.state))
    return { result: "bypassed", source, note: notes[state] ?? "The pass on its head was not for this merge." };
  return {
    result: "bypassed",
    source,
    note: `Merged while the gate said "${result.title}".`,
    answer: { state: result.state },
  };
}

/** The order and the reviews of a merge whose answer is known. It makes no call of its own unless they need one. */
async function describe(merged: Rewound, answer: Answer): Promise<Decision> {
  if (answer.result === "overridden") return decideLeniently(merged);
  const withheld: QuestionKind[] = [];
  const source = amended(merged.source, async ({ kind }, ask) => {
    if (CHEAP.has(kind)) return ask();
    withheld.push(kind);
    return { unknowable: "it was not asked" };
  });
  const decision = await decideLeniently({ ...merged, source });
  // A return from before a force-push may give higher figures than the one that was merged.
  const lacks =
    (decision.unsettled && withheld.includes("merge-base")) || (decision.return && withheld.includes("history"));
  return lacks ? decideLeniently(merged) : decision;
}

async function judge(
  posted: Answer | undefined,
  merged: Rewound | { unreadable: string },
  { installed, rules }: Gate,
): Promise<{ answer: Answer; decision?: Decision }> {
  const known: Answer | undefined = posted ?? (installed ? undefined : { result: "before-gate", source: "history" });
  // Where others than the gate can post its results, a pass stands only if the rules give one too.
  const stands = known && (known.source !== "status" || known.result === "bypassed");
  if ("unreadable" in merged) {
    const note = `The pull request can't be read: ${merged.unreadable}`;
    return { answer: stands ? { note, ...known } : { result: "unknown", source: "rebuilt", note } };
  }
  if (stands) {
    const decision = await describe(merged, known);
    const found = overrideOf(decision);
    const { by = found?.by } = known.override ?? {};
    const override = known.override && sameAccount(found?.by, by) ? found : known.override;
    return { answer: { ...known, override }, decision };
  }
  const { answer, decision } = await rebuild(merged, rules);
  if (!posted) return { answer, decision };
  if (answer.result !== "unknown" && answer.result !== "bypassed") {
    return { answer: { ...answer, source: posted.source }, decision };
  }
  const note = `A result that others than the gate could have posted says ${posted.result}. ${answer.note}`;
  return { answer: { ...answer, note }, decision };
}

/** The policy of the time says whether the gate was observing. A result may have stood on after that had changed. */
function underMode(answer: Answer, { policy }: Gate, { result }: PostedAnswer): Answer {
  if (answer.result !== "bypassed") return answer;
  if (policy.source !== "file" && policy.policy?.mode === "observe") return { ...answer, result: "observed" };
  return result?.observed ? { ...answer, note: `${answer.note} The policy had stopped observing by then.` } : answer;
}

export async function mergeRow(merge: ListedMerge, merged: Rewound | { unreadable: string }, gate: Gate): Promise<Row> {
  const { number, commit, head, base, at, by, author, title } = merge;
  const { source, location, blob } = gate.policy;
  // What was posted says nothing of a policy that is only being tried.
  const stood: PostedAnswer = source === "file" ? { state: "none" } : answerAt(merge, at);
  const excused = isLegacyRefusal(merge) && "facts" in merged && onlyAddsGate(new Inquiry(merged.facts));
  const { answer, decision } = await judge(excused ? undefined : postedAnswer(stood), merged, gate);
  const order = decision?.order;
  const passedByCheck = answer.source === "check" && (answer.result === "passed" || answer.result === "exempt");
  const approvers = passedByCheck ? stood.result?.accounts : undefined;
  // Where the rules were run only to describe the merge, they can't say whose verdict counted.
  const judged = answer.source === "rebuilt" || (answer.source === "status" && answer.result !== "bypassed");
  return {
    kind: "merge",
    ...{ number, commit, head, base, at, by, author, title },
    ...underMode(answer, gate, stood),
    app: stood.result?.poster,
    order: order && { path: order.path, blob: order.blob, signedBy: order.signedBy, signature: order.signature },
    policy: { source, location, blob },
    record: order?.record,
    return: decision?.return && ({ ...decision.return, done: undefined } as Row["return"]),
    verdicts: (decision?.verdicts ?? []).map(({ reviewer, verdict, at: given, counted }) => ({
      reviewer,
      verdict,
      at: given,
      counted: judged ? counted : approvers?.some((login) => sameAccount(login, reviewer)),
    })),
  };
}
