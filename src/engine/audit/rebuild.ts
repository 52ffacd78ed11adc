import type { FactSource } from "../../platform/facts.ts";
import { settle } from "../evaluate/settle.ts";
import { isBot, sameAccount } from "../../gate/accounts.ts";
import { letsMerge, type Decision } from "../../model/decision.ts";
import type { Facts, Login, Pull, Review } from "../../model/facts.ts";
import { codesOf } from "../../model/finding.ts";
import type { Answer } from "../../model/audit.ts";
import { amended } from "./source-at.ts";

/** A merge, ready for the gate's rules. */
export interface Case {
  facts: Facts;
  source: FactSource;
  doubts: string[];
}

export interface Rebuilt {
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
function decideWith({ facts, source }: Case, granted: Login[]): Promise<Decision> {
  const reviews = facts.pull.reviews.map((review) => ({
    ...review,
    canPush: review.canPush || granted.some((login) => sameAccount(login, review.author)),
  }));
  const widened = amended(source, async (question, ask) => {
    const fact = await ask();
    if (question.kind !== "team" || "unreadable" in fact) return fact;
    const members = "known" in fact ? (fact.known as Login[]) : [];
    return { known: [...members, ...granted] };
  });
  return settle({ ...facts, pull: { ...facts.pull, reviews } }, widened);
}

/** The decision if everyone who helped the merge had the access for it, whatever they have today. */
export function decideLeniently(merged: Case): Promise<Decision> {
  return decideWith(merged, supporters(merged.facts.pull));
}

export function overrideOf({ override }: Decision): Answer["override"] {
  return override && { ...override, overruled: override.overruled.map(({ code }) => code) };
}

function assumptions({ verdicts, override, owed, policy }: Decision, teams: Set<string>): string[] {
  const approvers = verdicts.filter(({ counted }) => counted && owed.count > 0).map(({ reviewer }) => reviewer);
  return [
    ...(override ? [override.by] : approvers).filter((login) => !isBot(login)).map((login) => `${login} could push`),
    ...[...teams].map((team) => `${team} had today's members`),
    ...(policy?.source === "owner" ? ["the owner's policy came into force on its commit dates"] : []),
  ];
}

/**
 * Runs the gate's own rules on a merge. The forge knows who can push and who is in a team only as of today, so the rules
 * run again with access given to those who lack it now. If that changes the answer, it is unknown.
 */
export async function rebuild({ facts, source: unwatched, doubts: given }: Case): Promise<Rebuilt> {
  const teams = new Set<string>();
  const doubts = new Set(given);
  const source = amended(unwatched, async (question, ask) => {
    const fact = await ask();
    if (question.kind === "team") teams.add(question.team);
    else if ("unknowable" in fact) doubts.add(fact.unknowable);
    return fact;
  });
  const merged = { facts, source, doubts: given };
  const decision = await settle(facts, source);
  const answered = (answer: Omit<Answer, "source">): Rebuilt => ({
    decision,
    answer: { ...answer, source: "rebuilt" },
  });
  const unknown = (note: string): Rebuilt => answered({ result: "unknown", note });
  const { state, refusals } = decision;
  const { reviews } = facts.pull;

  if (state !== "waiting" && state !== "refused") {
    const objectors = authorsOf(reviews.filter(objects));
    if (objectors.length > 0 && !letsMerge((await decideWith(merged, objectors)).state)) {
      return unknown("It passed only if a request for changes did not count, and nothing shows who had access then.");
    }
    const assumes = assumptions(decision, teams);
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
  return answered({ result: "bypassed", note: `The gate ${held}.` });
}
