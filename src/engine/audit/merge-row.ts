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
export interface Gate {
  installed: boolean;
  rules: Rules;
  policy: PolicyFacts;
}

type Merged = Rewound | { unreadable: string };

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
  const bypassed = (note: string): Answer => ({ result: "bypassed", source, note });
  if (state === "sibling") return bypassed("The result on its head was another pull request's.");
  if (state === "retargeted") return bypassed("The gate had passed it against another base.");
  if (letsMerge(result.state)) return bypassed("The pass on its head was not for this merge.");
  return { ...bypassed(`Merged while the gate said "${result.title}".`), answer: { state: result.state } };
}

/** The order and the reviews of a merge whose answer is known. It makes no call of its own unless they need one. */
async function describe(merged: Rewound): Promise<Decision> {
  const withheld = new Set<QuestionKind>();
  const source = amended(merged.source, async ({ kind }, ask) => {
    if (CHEAP.has(kind)) return ask();
    withheld.add(kind);
    return { unknowable: "it was not asked" };
  });
  const decision = await decideLeniently({ ...merged, source });
  // A return from before a force-push may give higher figures than the one that was merged.
  const lacks = (decision.unsettled && withheld.has("merge-base")) || (decision.return && withheld.has("history"));
  return lacks ? decideLeniently(merged) : decision;
}

async function judge(
  posted: Answer | undefined,
  merged: Merged,
  gate: Gate,
): Promise<Answer & { decision?: Decision }> {
  const known: Answer | undefined =
    posted ?? (gate.installed ? undefined : { result: "before-gate", source: "history" });
  // Where others than the gate can post its results, a pass stands only if the rules give one too.
  const stands = known && (known.source !== "status" || known.result === "bypassed");
  if ("unreadable" in merged) {
    const note = `The pull request can't be read: ${merged.unreadable}`;
    return stands ? { note, ...known } : { result: "unknown", source: "rebuilt", note };
  }
  if (stands) {
    if (!known.override) return { ...known, decision: await describe(merged) };
    const decision = await decideLeniently(merged);
    const found = overrideOf(decision);
    const isSame = sameAccount(found?.by, known.override.by ?? found?.by);
    return { ...known, override: isSame ? found : known.override, decision };
  }
  const rebuilt = await rebuild(merged, gate.rules);
  if (!posted) return rebuilt;
  if (rebuilt.result !== "unknown" && rebuilt.result !== "bypassed") return { ...rebuilt, source: posted.source };
  return {
    ...rebuilt,
    note: `A result that others than the gate could have posted says ${posted.result}. ${rebuilt.note}`,
  };
}

export async function mergeRow(merge: ListedMerge, merged: Merged, gate: Gate): Promise<Row> {
  const { number, commit, head, base, at, by, author, title } = merge;
  const { source, location, blob, policy } = gate.policy;
  const isTrial = source === "file";
  // What was posted says nothing of a policy that is only being tried.
  const stood: PostedAnswer = isTrial ? { state: "none" } : answerAt(merge);
  const excused = isLegacyRefusal(merge) && "facts" in merged && onlyAddsGate(new Inquiry(merged.facts));
  const { decision, ...answer } = await judge(excused ? undefined : postedAnswer(stood), merged, gate);

  const passedByCheck = answer.source === "check" && (answer.result === "passed" || answer.result === "exempt");
  const approvers = passedByCheck ? stood.result?.accounts : undefined;
  // Where the rules were run only to describe the merge, they can't say whose verdict counted.
  const judged = answer.source === "rebuilt" || (answer.source === "status" && answer.result !== "bypassed");
  // The policy of the time says whether the gate was observing. A result may have stood on after that had changed.
  if (answer.result === "bypassed") {
    if (!isTrial && policy?.mode === "observe") answer.result = "observed";
    else if (stood.result?.observed) answer.note += " The policy had stopped observing by then.";
  }
  const order = decision?.order;
  return {
    ...{ kind: "merge", number, commit, head, base, at, by, author, title },
    ...answer,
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
