import type { Verdict } from "../../model/decision.ts";
import type { Login } from "../../model/facts.ts";
import { counted, named, type Finding } from "../../model/finding.ts";
import { distinct, hasAccount, isBot, isTeam, loginFor, membersOf, openedByBot, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { whyNotAllowed, whyNotIndependent } from "./eligibility.ts";
import type { Demand } from "./verdicts-owed.ts";

/** Each of the policy's reviewers costs a call to look up, so only so many are. The rest are taken to be able to push. */
const MOST_LOOKED_UP = 5;

/** A demand that isn't met. */
export interface Shortfall {
  refusal: Finding;
  /** The logins and teams whose approval would help. With none, anyone's would. */
  from: string[];
  /** They are the order's choice. */
  isNamed: boolean;
}

/** Why an account's approval would not count, as a phrase. Its access is asked of the forge only under `lookUp`. */
function whyNotEligible(inquiry: Inquiry, login: Login, lookUp: boolean): string | undefined {
  const fault = whyNotIndependent(inquiry, login);
  if (fault) return fault;
  const review = inquiry.pull.reviews.find(({ author }) => sameAccount(author, login));
  if (review || !lookUp || isBot(login, inquiry.conventions))
    return whyNotAllowed(inquiry, login, review?.canPush ?? true);
  const canPush = inquiry.ask({ kind: "can-push", login: login.toLowerCase() }) ?? true;
  const absent = !canPush && inquiry.ask({ kind: "account-exists", login: login.toLowerCase() }) === false;
  return absent ? "there is no such account" : whyNotAllowed(inquiry, login, canPush);
}

/** Of the accounts and teams that may meet a demand: how many could, why the others can't, and whom to ask. */
function survey(
  inquiry: Inquiry,
  pool: string[],
  isNamed: boolean,
  approvers: Login[],
): { able: number; faults: string[]; toAsk: string[]; notLookedUp: string[] } {
  // Only a team that the order names is worth a call. One of the policy's is taken to hold someone who can review.
  const rosters = inquiry.each(pool, (name) =>
    !isTeam(name) ? [name] : isNamed ? membersOf(inquiry, name) : undefined,
  );
  const logins = pool.filter((name) => !isTeam(name));
  const rest = isNamed ? [] : logins.slice(MOST_LOOKED_UP);
  const accounts = inquiry.each(distinct(rosters.flatMap((roster = []) => roster)), (login) => ({
    login,
    fault: whyNotEligible(inquiry, login, hasAccount(logins, login) && !rest.includes(login)),
  }));
  const eligible = accounts.flatMap(({ login, fault }) => (fault ? [] : [login]));
  const isWanted = (login: Login): boolean => hasAccount(eligible, login) && !hasAccount(approvers, login);
  return {
    able: pool.length === 0 || rosters.includes(undefined) ? Infinity : eligible.length,
    faults: accounts.flatMap(({ login, fault }) => (fault ? [` @${login}: ${fault}.`] : [])),
    toAsk: pool.filter((name, index) => !rest.includes(name) && (rosters[index]?.some(isWanted) ?? true)),
    notLookedUp: rest.filter((login) => !hasAccount(approvers, login)),
  };
}

function whomToAsk(inquiry: Inquiry, pool: string[], toAsk: string[], others: boolean): string {
  if (toAsk.length > 0) return `${toAsk.length > 1 ? "one of " : ""}${named(toAsk)}`;
  const asker = openedByBot(inquiry) ? " didn't ask for the work," : "";
  return `${others ? "someone else" : "someone"}${pool.length > 0 ? ` in "review.reviewers"` : ""} who can push,${asker} and has no commit in this pull request,`;
}

/**
 * What an unmet demand waits for, given the approvals that serve it, stale ones included. A demand that could never be
 * met is refused, so that nobody waits for it.
 */
export function shortfall(inquiry: Inquiry, { count, among }: Demand, approvals: Verdict[]): Shortfall {
  const isNamed = among.length > 0;
  const listed = isNamed ? among : inquiry.policy.review.reviewers;
  const pool = distinct(listed.map((entry) => loginFor(inquiry.conventions, entry)));
  const stale = approvals.filter((approval) => !approval.counted);
  const again = stale.map(({ reviewer }) => reviewer);
  const needs = `This needs ${counted(count, "verdict")}`;
  const has = `${needs}${isNamed ? ` from among ${named(pool)}` : ""}, and has ${approvals.length - stale.length || "none"}.`;
  const waitingOnStale = (more = ""): Finding => ({
    code: "review-verdict-stale",
    message: has + stale.map(({ reviewer, why }) => ` The approval by @${reviewer} was ${why}.`).join(""),
    next: `ask ${named(again)} to approve the present head${more}.`,
  });
  if (approvals.length >= count) return { refusal: waitingOnStale(), from: again, isNamed };

  const approvers = approvals.map(({ reviewer }) => reviewer);
  const { able, faults, toAsk, notLookedUp } = survey(inquiry, pool, isNamed, approvers);
  if (able < count) {
    const message = `${needs} from among ${named(pool)}, whom ${isNamed ? "the order" : "the policy"} names, and ${able === 0 ? "none" : `only ${able}`} could give one.${faults.join("")}`;
    const next = isNamed
      ? "have the coordinator name other reviewers, in a signed order or a new pull request, or use an override."
      : `add reviewers to "review.reviewers" in the policy, or use an override.`;
    return { refusal: { code: "review-reviewer-ineligible", message, next }, from: again, isNamed };
  }
  const request = `${whomToAsk(inquiry, pool, toAsk, approvals.length > 0)} to review and approve`;
  const missing: Finding = { code: "review-verdict-missing", message: has, next: `ask ${request}.` };
  const refusal = stale.length > 0 ? waitingOnStale(`, and ${request}`) : missing;
  return { refusal, from: pool.length > 0 ? [...again, ...toAsk, ...notLookedUp] : [], isNamed };
}
