import type { Policy } from "../../model/policy.ts";
import { isBot, isListed } from "../accounts.ts";
import type { JudgedOrder } from "../../model/decision.ts";
import type { Login } from "../../model/facts.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Place } from "../../policy/order-paths.ts";

/** What the rules about reviews share. */
export interface Setting {
  policy: Policy;
  places: Place[];
  orderPath?: string;
  order?: JudgedOrder;
}

export const TEAM_HIDDEN = "a team that may list them can't be read";

/** Why policy doesn't let an account give verdicts, as a phrase, or `undefined` when it does. */
export function whyNotAllowed(
  inquiry: Inquiry,
  { review: { reviewers } }: Policy,
  login: Login,
  canPush: boolean,
): string | undefined {
  if (!isBot(login, inquiry.facts.conventions) && !canPush) return "can't push to this repository";
  if (!isBot(login, inquiry.facts.conventions) && reviewers.length === 0) return undefined;
  const listed = isListed(inquiry, reviewers, login);
  if (listed === undefined) return TEAM_HIDDEN;
  return listed ? undefined : `not among the policy's reviewers`;
}
