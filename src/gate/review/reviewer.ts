import type { Policy } from "../../model/policy.ts";
import { isBot, isListed, sameAccount } from "../accounts.ts";
import { isContributor } from "./contributor.ts";
import type { Login } from "../../model/facts.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Place } from "../../policy/order-paths.ts";

/** What the rules about reviews share. */
export interface Setting {
  policy: Policy;
  places: Place[];
  orderPath?: string;
}

export const TEAM_HIDDEN = "a team that may list them can't be read";

/** Why policy doesn't let an account give verdicts, as a phrase, or `undefined` when it does. */
export function whyNotAllowed(
  inquiry: Inquiry,
  { review: { reviewers } }: Policy,
  login: Login,
  canPush: boolean,
): string | undefined {
  if (!isBot(login) && !canPush) return "can't push to this repository";
  if (!isBot(login) && reviewers.length === 0) return undefined;
  const listed = isListed(inquiry, reviewers, login);
  if (listed === undefined) return TEAM_HIDDEN;
  return listed ? undefined : `not among the policy's reviewers`;
}

/** Why an account is too close to the work to approve it, as a phrase, or `undefined` when it isn't. */
export function whyNotIndependent(inquiry: Inquiry, places: Place[], login: Login): string | undefined {
  const { author, commits } = inquiry.pull;
  if (sameAccount(login, author)) return "opened this pull request";
  return isContributor(inquiry, login, commits, places) ? "wrote a commit in this pull request" : undefined;
}
