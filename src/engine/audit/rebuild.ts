import { isBot, sameAccount } from "../../gate/accounts.ts";
import type { Answer } from "../../model/audit.ts";
import { letsMerge, type Decision } from "../../model/decision.ts";
import type { Login, Pull, Review } from "../../model/facts.ts";
import { codesOf } from "../../model/finding.ts";
import { settle } from "../evaluate/settle.ts";
import type { Rules } from "./installation.ts";
import { amended, ifKnown, revised, type Rewound } from "./rewind.ts";

/** An answer, and the decision that gives the order and the verdicts. */
type Rebuilt = Answer & { decision: Decision };

/** Refusals that no lost commit, log or account can have caused. */
const CERTAIN = /^(?:order-(?!unsigned)|doc-|policy-|task-|repo-|branch-)|-(?:exceeded|not-allowed)$/;

const objects = ({ state, dismissal }: Review): boolean => (dismissal?.was ?? state) === "changes-requested";

/** The decision had these accounts been able to push and in every team. */
function decideWith(merged: Rewound, accounts: (Login | undefined)[]): Promise<Decision> {
  const granted = accounts.filter((login) => login !== undefined);
  const withAccess = (pull: Pull): Pull => ({
    ...pull,
    reviews: pull.reviews.map((review) => ({
      ...review,
      canPush: review.canPush || granted.some((login) => sameAccount(login, review.author)),
    })),
  });
  const { facts, source } = revised(merged, {
    "earlier-pull": ifKnown(withAccess),
    team: (fact) => ("unreadable" in fact ? fact : { known: [...("known" in fact ? fact.known : []), ...granted] }),
  });
  return settle({ ...facts, pull: withAccess(facts.pull) }, source);
}

/** The decision if all whose access could only have helped the merge had it, whatever they have today. */
export function decideLeniently(merged: Rewound): Promise<Decision> {
  const { author, reviews, commits } = merged.facts.pull;
  const newest = new Map(reviews.filter(({ state }) => state !== "commented").map((one) => [one.author, one]));
  const willing = reviews.filter((review) => !objects(newest.get(review.author) ?? review)).map((one) => one.author);
  return decideWith(merged, [author, ...willing, ...commits.flatMap((one) => [one.author, one.signer])]);
}

export function overrideOf({ override }: Decision): Answer["override"] {
  return override && { ...override, overruled: override.overruled.map(({ code }) => code) };
}

/**
 * Runs the gate's own rules on a merge. The forge knows who can push and who is in a team only as of today, so the rules
 * run again with access given to those who lack it now. If that changes the answer, it is unknown.
 */
async function runRules(rewound: Rewound): Promise<Rebuilt> {
  const { facts } = rewound;
  const assumed = new Set(rewound.assumes);
  const doubts = new Set(rewound.doubts);
  const reviews = [...facts.pull.reviews];
  const source = amended(rewound.source, async (question, ask) => {
    const fact = await ask();
    if (question.kind === "team") assumed.add(`${question.team} had today's members`);
    else if ("unknowable" in fact) doubts.add(fact.unknowable);
    if (!("known" in fact)) return fact;
    if (question.kind === "earlier-pull") reviews.push(...(fact.known as Pull).reviews);
    if (question.kind === "reviewed" && !Array.isArray(fact.known)) doubts.add("nothing shows what a reviewer saw");
    if (question.kind !== "branch-tip" || fact.known === null) return fact;
    // The rules ask whether the branch under it in a stack is finished with, and it may have been used again since.
    assumed.add(`${question.branch} had not moved on since its own merge`);
    return { known: null };
  });
  const merged = { ...rewound, source };
  const decision = await settle(facts, source);
  const { state, refusals, verdicts, override, owed, policy } = decision;
  const rebuilt = { source: "rebuilt", decision } as const;
  const unknown = (note: string): Rebuilt => ({ result: "unknown", ...rebuilt, note });

  if (state !== "waiting" && state !== "refused") {
    const objectors = reviews.filter(objects).flatMap(({ author }) => author ?? []);
    if (objectors.length > 0 && !letsMerge((await decideWith(merged, objectors)).state)) {
      const note = "It passed only if a request for changes did not count, and nothing shows who had access then.";
      return unknown(note);
    }
    const approvers = verdicts.filter(({ counted }) => counted && owed.count > 0).map(({ reviewer }) => reviewer);
    const people = (override ? [override.by] : approvers).filter((login) => !isBot(login, facts.conventions));
    const assumes = people.map((login) => `${login} could push`);
    if (policy?.source === "owner") assumes.push("the owner's policy came into force on its commit dates");
    assumes.push(...assumed);
    return {
      result: state,
      ...rebuilt,
      assumes: assumes.length > 0 ? assumes : undefined,
      override: overrideOf(decision),
    };
  }

  const unread = refusals.find(({ code }) => code === "forge-unreadable");
  if (unread) return unknown(unread.message);
  const codes = codesOf(refusals);
  const held = `gate would have ${state === "waiting" ? "waited" : "refused"}: ${codes.join(", ")}.`;
  const lenient = await decideLeniently(merged);
  if (letsMerge(lenient.state) || lenient.unsettled) {
    return unknown(`By today's access the ${held} Nothing shows who could push or was in a team then.`);
  }
  const certain = reviews.length === 0 && rewound.doubts.length === 0 && codes.some((code) => CERTAIN.test(code));
  if (doubts.size > 0 && !certain) return unknown(`By what is left the ${held} But ${[...doubts].join("; ")}.`);
  return { result: "bypassed", ...rebuilt, note: `The ${held}`, answer: { state, refusals } };
}

/** Version 0.1 asked no verdict for unsigned work, and knew of neither earlier pull requests nor co-authors. */
function underFirstRules(merged: Rewound): Rewound {
  const policy = structuredClone(merged.facts.policy);
  if (!policy.policy) return merged;
  policy.policy.review.unsigned = 0;
  const none = (): { known: [] } => ({ known: [] });
  return revised({ ...merged, facts: { ...merged.facts, policy } }, { "earlier-pulls": none, "co-authors": none });
}

/** The answer that the rules give a merge. None went round a rule that the gate did not have yet. */
export async function rebuild(merged: Rewound, rules: Rules): Promise<Rebuilt> {
  const current = await runRules(merged);
  if (rules === "current" || letsMerge(current.decision.state)) return current;
  const first = await runRules(underFirstRules(merged));
  if (first.result === "bypassed") return current;
  if (first.result === "unknown") return first;
  if (rules === "0.1")
    return { ...first, assumes: [...(first.assumes ?? []), "the gate still had the rules of version 0.1"] };
  const note = `${current.note} Version 0.1 would have let it through, and nothing shows which version ran then.`;
  return { result: "unknown", source: "rebuilt", note, decision: current.decision };
}
