import type { Commit, ReviewRequest, Time } from "../../model/facts.ts";
import { isListed, isTeam, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { erasOf } from "../order/earlier-versions.ts";
import { differences, withoutLineNumbers } from "./compare-patches.ts";
import { coverage } from "./coverage.ts";

/** A forge doesn't say when a commit was pushed, so this goes by the committers' dates. It decides no more than a request. */
function headAt(inquiry: Inquiry, time: Time): Commit | undefined {
  const era = inquiry.pull.headRewrites.filter(({ at }) => at <= time).length;
  return erasOf(inquiry)?.[era]?.findLast(({ committedAt = 0 }) => committedAt <= time);
}

/** Whether the patch is shown to have changed since a request that someone removed. */
function hasChangedSince(inquiry: Inquiry, last: Time, before: Time | undefined): boolean {
  const { base, head } = inquiry.pull;
  const then = headAt(inquiry, last)?.oid;
  // A commit that is dated in the future would seem newer than every request.
  if (!then || then === head.oid || (before !== undefined && headAt(inquiry, before)?.oid === then)) return false;
  const paths = differences(
    inquiry,
    [
      { base: base.oid, head: then },
      { base: base.oid, head: head.oid },
    ],
    { essence: withoutLineNumbers },
  );
  return paths !== undefined && paths.length > 0;
}

function requestsOf(inquiry: Inquiry, name: string): ReviewRequest[] {
  const { number, requestsMade = [] } = inquiry.pull;
  const needsNames = isTeam(name) && requestsMade.some(({ of }) => of === undefined);
  const made = needsNames ? (inquiry.ask({ kind: "team-requests", number }) ?? requestsMade) : requestsMade;
  return made.filter(({ of }) => (of === undefined ? isTeam(name) : sameAccount(of, name)));
}

/** Whether a login or a team has neither been asked about the present patch, nor reviewed it unasked. */
export function isYetToBeAsked(inquiry: Inquiry, name: string): boolean {
  const { reviews, reviewRequests = [], author } = inquiry.pull;
  if (reviewRequests.some((login) => sameAccount(login, name))) return false;
  const [last, before] = requestsOf(inquiry, name).reverse();
  const review = reviews.findLast((one) => !sameAccount(one.author, author) && isListed(inquiry, [name], one.author));
  // A comment from before any request, such as a signature, is no answer to one.
  if (!last) return !review || review.state === "commented" || !coverage(inquiry, review, undefined).holds;
  if (review && review.at >= last.at) return !coverage(inquiry, review, undefined).holds;
  return !isTeam(name) && hasChangedSince(inquiry, last.at, before?.at);
}
