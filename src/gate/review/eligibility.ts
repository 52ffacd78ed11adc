import type { Login } from "../../model/facts.ts";
import { isBot, isListed } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";

export const TEAM_HIDDEN = "a team that may list them can't be read";

/** Why the policy doesn't let an account give verdicts, as a phrase, or `undefined` when it does. */
export function whyNotAllowed(inquiry: Inquiry, login: Login, canPush: boolean): string | undefined {
  const { review } = inquiry.policy;
  if (!isBot(login, inquiry.facts.conventions)) {
    if (!canPush) return "can't push to this repository";
    if (review.reviewers.length === 0) return undefined;
  }
  const listed = isListed(inquiry, review.reviewers, login);
  if (listed === undefined) return TEAM_HIDDEN;
  return listed ? undefined : "not among the policy's reviewers";
}

/** Work with no order is owed a person's review, so there an agent's account is held to what a bot is. */
export function whyNoPerson(inquiry: Inquiry, login: Login): string | undefined {
  const { order, review } = inquiry.policy;
  if (review.reviewers.length > 0 || isListed(inquiry, order.agents.accounts, login) === false) return undefined;
  return `an agent's account, and not in "review.reviewers"`;
}
