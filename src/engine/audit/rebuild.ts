import { isBot, sameAccount } from "../../gate/accounts.ts";
import { letsMerge, type Decision } from "../../model/decision.ts";
import type { Facts, Login, Pull, Review } from "../../model/facts.ts";
import { codesOf } from "../../model/finding.ts";
import type { Answer } from "../../model/audit.ts";
import { settle } from "../evaluate/settle.ts";
import type { Rules } from "./installation.ts";
import { amended, changed, revised, type Rewound } from "./rewind.ts";

interface Rebuilt {
  decision: Decision;
  answer: Answer;
}

/** Refusals that no lost commit, log or account can have caused. */
const CERTAIN = /^(?:order-(?!unsigned)|doc-|policy-|task-|repo-|branch-)|-(?:exceeded|not-allowed)$/;

const objects = ({ state, dismissal }: Review): boolean => (dismissal?.was ?? state) === "changes-requested";

function authorsOf(reviews: Review[]): Login[] {
  return reviews.flatMap(({ author }) => author ?? []);
}

/** Those whose access, had they had it, could only have helped the merge. */
function supporters({ author, reviews, commits }: Pull): Login[] {
  const newest = new Map(reviews.filter(({ state }) => state !== "commented").map((one) => [one.author, one]));
  const willing = reviews.filter((review) => !objects(newest.get(review.author) ?? review));
  return [author, ...authorsOf(willing), ...commits.flatMap((one) => [one.author, one.signer])].flatMap(
    (login) => login ?? [],
  );
}

/** The decision had these accounts been able to push and in every team. */
function decideWith({ facts, source }: Rewound, granted: Login[]): Promise<Decision> {
  const withAccess = (pull: Pull): Pull => ({
    ...pull,
    reviews: pull.reviews.map((review) => ({
      ...review,
      canPush: review.canPush || granted.some((login) => sameAccount(login, review.author)),
    })),
  });
  const widened = amended(source, async (question, ask) => {
    const fact = await ask();
    if (question.kind === "earlier-pull") return changed(question, fact, withAccess);
    if (question.kind !== "team" || "unreadable" in fact) return fact;
    return { known: [...("known" in fact ? (fact.known as Login[]) : []), ...granted] };
  });
  return settle({ ...facts, pull: withAccess(facts.pull) }, widened);
}

/** The decision if everyone who helped the merge had the access for it, whatever they have today. */
export function decideLeniently(merged: Rewound): Promise<Decision> {
  return decideWith(merged, supporters(merged.facts.pull));
}

export function overrideOf({ override }: Decision): Answer["override"] {
  return override && { ...override, overruled: override.overruled.map(({ code }) => code) };
}

function assumptions({ verdicts, override, owed, policy }: Decision, facts: Facts): string[] {
  const approvers = verdicts.filter(({ counted }) => counted && owed.count > 0).map(({ reviewer }) => reviewer);
  return [
    ...(override ? [override.by] : approvers)
      .filter((login) => !isBot(login, facts.conventions))
      .map((login) => `${login} could push`),
    ...(policy?.source === "owner" ? ["the owner's policy came into force on its commit dates"] : []),
  ];
}

/**
 * Runs the gate's own rules on a merge. The forge knows who can push and who is in a team only as of today, so the rules
 * run again with access given to those who lack it now. If that changes the answer, it is unknown.
 */
async function runRules(rewound: Rewound): Promise<Rebuilt> {
  const { facts, doubts: given } = rewound;
  const assumed = new Set(rewound.assumes);
  const doubts = new Set(given);
  const reviews = [...facts.pull.reviews];
  const source = amended(rewound.source, async (question, ask) => {
    const fact = await ask();
    if (question.kind === "team") assumed.add(`${question.team} had today's members`);
    else if ("unknowable" in fact) doubts.add(fact.unknowable);
    if (!("known" in fact)) return fact;
    if (question.kind === "earlier-pull") reviews.push(...(fact.known as Pull).reviews);
    if (question.kind === "reviewed" && !Array.isArray(fact.known)) doubts.add("nothing shows what a reviewer saw");
    // The rules ask whether the branch under it in a stack is finished with, and it may have been used again since.
    if (question.kind === "branch-tip" && fact.known !== null) {
      assumed.add(`${question.branch} had not moved on since its own merge`);
      return { known: null };
    }
    return fact;
  });
  const merged = { ...rewound, source };
  const decision = await settle(facts, source);
  const answered = (answer: Omit<Answer, "source">): Rebuilt => ({
    decision,
    answer: { ...answer, source: "rebuilt" },
  });
  const unknown = (note: string): Rebuilt => answered({ result: "unknown", note });
  const { state, refusals } = decision;

  if (state !== "waiting" && state !== "refused") {
    const objectors = authorsOf(reviews.filter(objects));
    if (objectors.length > 0 && !letsMerge((await decideWith(merged, objectors)).state)) {
      return unknown("It passed only if a request for changes did not count, and nothing shows who had access then.");
    }
    const assumes = [...assumptions(decision, facts), ...assumed];
    return answered({
      result: state,
      assumes: assumes.length > 0 ? assumes : undefined,
      override: overrideOf(decision),
    });
  }

  const codes = codesOf(refusals);
  const held = `${state === "waiting" ? "would have waited" : "would have refused"}: ${codes.join(", ")}`;
  const unread = refusals.find(({ code }) => code === "forge-unreadable");
  if (unread) return unknown(unread.message);
  const lenient = await decideLeniently(merged);
  if (letsMerge(lenient.state) || lenient.unsettled) {
    return unknown(`By today's access the gate ${held}. Nothing shows who could push or was in a team then.`);
  }
  const certain = reviews.length === 0 && given.length === 0 && codes.some((code) => CERTAIN.test(code));
  if (doubts.size > 0 && !certain) return unknown(`By what is left the gate ${held}. But ${[...doubts].join("; ")}.`);
  return answered({ result: "bypassed", note: `The gate ${held}.`, answer: { state, refusals } });
}

/** Version 0.1 asked no verdict for unsigned work, and knew of neither earlier pull requests nor co-authors. */
function underFirstRules(merged: Rewound): Rewound {
  const { facts } = merged;
  if (!facts.policy.policy) return merged;
  const { review, ...rest } = facts.policy.policy;
  const policy = { ...facts.policy, policy: { ...rest, review: { ...review, unsigned: 0 } } };
  return revised({ ...merged, facts: { ...facts, policy } }, ({ kind }, fact) =>
    kind === "earlier-pulls" || kind === "co-authors" ? { known: [] } : fact,
  );
}

/** The answer that the rules give a merge. None went round a rule that the gate did not have yet. */
export async function rebuild(merged: Rewound, rules: Rules): Promise<Rebuilt> {
  const current = await runRules(merged);
  if (rules === "current" || letsMerge(current.decision.state)) return current;
  const { decision, answer } = await runRules(underFirstRules(merged));
  if (answer.result === "bypassed") return current;
  if (answer.result === "unknown") return { decision, answer };
  if (rules === "0.1") {
    const assumes = [...(answer.assumes ?? []), "the gate still had the rules of version 0.1"];
    return { decision, answer: { ...answer, assumes } };
  }
  const note = `${current.answer.note} Version 0.1 would have let it through, and nothing shows which version ran then.`;
  return { decision: current.decision, answer: { result: "unknown", source: "rebuilt", note } };
}
