import { isBot, isTeam, membersOf, sameAccount } from "../accounts.ts";
import type { Demand } from "./verdicts-owed.ts";
import type { Login } from "../../model/facts.ts";
import { named, counted, type Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { whyNotIndependent } from "./independence.ts";
import { whyNotAllowed, type Setting } from "./reviewer.ts";

function canPush(inquiry: Inquiry, login: Login): boolean {
  const review = inquiry.pull.reviews.find(({ author }) => sameAccount(author, login));
  return review?.canPush ?? (isBot(login) || inquiry.ask({ kind: "can-push", login: login.toLowerCase() }) !== false);
}

/**
 * Refuses a demand that could never be met, so that nobody waits for it. This only tells "refused" from "waiting", so
 * it spends calls on the accounts that the order itself names, and takes the rest to be able to push.
 */
export function ineligibility(
  inquiry: Inquiry,
  { policy, places }: Setting,
  { count, among }: Demand,
): Finding | undefined {
  const pool = among.length > 0 ? among : policy.review.reviewers;
  if (pool.length === 0 || (among.length === 0 && pool.some(isTeam))) return undefined;
  const rosters = inquiry.each(pool, (name) => (isTeam(name) ? membersOf(inquiry, name) : [name]));
  if (rosters.includes(undefined)) return undefined;
  const logins = [
    ...new Map(rosters.flatMap((roster = []) => roster.map((login) => [login.toLowerCase(), login] as const))).values(),
  ];
  const faults = inquiry
    .each(logins, (login) => {
      const fault =
        whyNotIndependent(inquiry, places, login) ??
        whyNotAllowed(inquiry, policy, login, !among.includes(login) || canPush(inquiry, login));
      return fault ? [`@${login}: ${fault}`] : [];
    })
    .flat();
  const able = logins.length - faults.length;
  if (able >= count) return undefined;
  const source = among.length > 0 ? "the order" : "the policy";
  return {
    code: "review-reviewer-ineligible",
    message: `This needs ${counted(count, "verdict")} from among ${named(pool)}, whom ${source} names, and ${able === 0 ? "none" : `only ${able}`} could give one.${faults.map((fault) => ` ${fault}.`).join("")}`,
    next:
      among.length > 0
        ? "have the coordinator name other reviewers, in a signed order or a new pull request, or use an override."
        : `add reviewers to "review.reviewers" in the policy, or use an override.`,
  };
}
