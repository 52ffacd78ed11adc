import type { Verdict } from "../../model/decision.ts";
import type { Login } from "../../model/facts.ts";
import { counted, named, type Finding } from "../../model/finding.ts";
import { isBot, isTeam, loginFor, membersOf, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { whyNotAllowed } from "./eligibility.ts";
import { whyNotIndependent } from "./independence.ts";
import type { Demand } from "./verdicts-owed.ts";

/** Each of the policy's reviewers costs a call to look up, so only so many are. The rest are taken to be able to push. */
const MOST_LOOKED_UP = 5;

/** A demand that isn't met. */
export interface Shortfall {
  refusal: Finding;
  /** The logins and teams whose approval would help. With none, anyone's would. */
  from: string[];
  /** They are the order's choice. */
  named: boolean;
}

export function distinct(names: string[]): string[] {
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

/** Why an account's approval would not count, as a phrase. Its access is asked of the forge only under `lookUp`. */
function whyNotEligible(inquiry: Inquiry, login: Login, lookUp: boolean): string | undefined {
  const fault = whyNotIndependent(inquiry, login);
  if (fault) return fault;
  const review = inquiry.pull.reviews.find(({ author }) => sameAccount(author, login));
  if (review || !lookUp || isBot(login, inquiry.facts.conventions)) {
    return whyNotAllowed(inquiry, login, review?.canPush ?? true);
  }
  const canPush = inquiry.ask({ kind: "can-push", login: login.toLowerCase() }) ?? true;
  const absent = !canPush && inquiry.ask({ kind: "account-exists", login: login.toLowerCase() }) === false;
  return absent ? "there is no such account" : whyNotAllowed(inquiry, login, canPush);
}

/** Of the accounts and teams that may meet a demand: how many could, why the others can't, and whom to ask. */
function survey(
  inquiry: Inquiry,
  { among }: Demand,
  pool: string[],
  approvers: Login[],
): { able: number; faults: string[]; toAsk: string[]; notLookedUp: string[] } {
  // Only a team that the order names is worth a call. One of the policy's is taken to hold someone who can review.
  const rosters = inquiry.each(pool, (name) =>
    isTeam(name) ? (among.length > 0 ? membersOf(inquiry, name) : undefined) : [name],
  );
  const lookedUp = pool.filter((name) => !isTeam(name)).slice(0, among.length > 0 ? undefined : MOST_LOOKED_UP);
  const accounts = inquiry.each(distinct([...rosters.flatMap((roster = []) => roster), ...lookedUp]), (login) => ({
    login,
    fault: whyNotEligible(inquiry, login, lookedUp.includes(login)),
  }));
  const eligible = accounts.flatMap(({ login, fault }) => (fault ? [] : [login]));
  const isWanted = (login: Login): boolean =>
    eligible.some((one) => sameAccount(one, login)) && !approvers.some((one) => sameAccount(one, login));
  return {
    able: pool.length === 0 || rosters.includes(undefined) ? Infinity : eligible.length,
    faults: accounts.flatMap(({ login, fault }) => (fault ? [` @${login}: ${fault}.`] : [])),
    toAsk: pool.filter(
      (name, index) => (isTeam(name) || lookedUp.includes(name)) && (rosters[index]?.some(isWanted) ?? true),
    ),
    notLookedUp: pool.filter(
      (name) => !isTeam(name) && !lookedUp.includes(name) && !approvers.some((one) => sameAccount(one, name)),
    ),
  };
}

function whomToAsk({ pull, facts }: Inquiry, pool: string[], toAsk: string[], others: boolean): string {
  if (toAsk.length > 0) return `${toAsk.length > 1 ? "one of " : ""}${named(toAsk)}`;
  const asker = pull.author && isBot(pull.author, facts.conventions) ? " didn't ask for the work," : "";
  return `${others ? "someone else" : "someone"}${pool.length > 0 ? ` in "review.reviewers"` : ""} who can push,${asker} and has no commit in this pull request,`;
}

/**
 * What an unmet demand waits for, given the approvals that serve it, stale ones included. A demand that could never be
 * met is refused, so that nobody waits for it.
 */
export function shortfall(inquiry: Inquiry, demand: Demand, approvals: Verdict[]): Shortfall {
  const { count, among } = demand;
  const listed = among.length > 0 ? among : inquiry.policy.review.reviewers;
  const pool = distinct(listed.map((entry) => loginFor(inquiry.facts.conventions, entry)));
  const approvers = approvals.map(({ reviewer }) => reviewer);
  const stale = approvals.filter((approval) => !approval.counted);
  const needs = `This needs ${counted(count, "verdict")}`;
  const has = `${needs}${among.length > 0 ? ` from among ${named(pool)}` : ""}, and has ${approvals.length - stale.length || "none"}.`;
  const waitingOnStale = (more = ""): Finding => ({
    code: "review-verdict-stale",
    message: has + stale.map(({ reviewer, why }) => ` The approval by @${reviewer} was ${why}.`).join(""),
    next: `ask ${named(stale.map(({ reviewer }) => reviewer))} to approve the present head${more}.`,
  });
  const lacking = (refusal: Finding, others: string[] = []): Shortfall => ({
    refusal,
    from: [...stale.map(({ reviewer }) => reviewer), ...others],
    named: among.length > 0,
  });
  if (approvals.length >= count) return lacking(waitingOnStale());

  const { able, faults, toAsk, notLookedUp } = survey(inquiry, demand, pool, approvers);
  if (able >= count) {
    const request = `${whomToAsk(inquiry, pool, toAsk, approvals.length > 0)} to review and approve`;
    const missing: Finding = { code: "review-verdict-missing", message: has, next: `ask ${request}.` };
    const found = lacking(stale.length > 0 ? waitingOnStale(`, and ${request}`) : missing, [...toAsk, ...notLookedUp]);
    return pool.length > 0 ? found : { ...found, from: [] };
  }
  return lacking({
    code: "review-reviewer-ineligible",
    message: `${needs} from among ${named(pool)}, whom ${among.length > 0 ? "the order" : "the policy"} names, and ${able === 0 ? "none" : `only ${able}`} could give one.${faults.join("")}`,
    next:
      among.length > 0
        ? "have the coordinator name other reviewers, in a signed order or a new pull request, or use an override."
        : `add reviewers to "review.reviewers" in the policy, or use an override.`,
  });
}

export function shortfallOffline({ facts }: Inquiry, count: number): Finding {
  return {
    code: "review-verdict-missing",
    message: `This needs ${counted(count, "verdict")}. Verdicts are reviews on ${facts.conventions.name}, and can't be known offline.`,
    next: `push, get the review, then run "ordergate check" with the pull request's number.`,
  };
}
