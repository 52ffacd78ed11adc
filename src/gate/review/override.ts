import type { Login, Review } from "../../model/facts.ts";
import { readBullets } from "../../order/read-bullets.ts";
import { isBot, isListed, isUntampered, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { isOnPresentDiff } from "./coverage.ts";
import { isRejection } from "./rejections.ts";

export function overrideReason({ body }: Review): string | undefined {
  return readBullets(body, ["override"]).find(({ value }) => value !== "")?.value;
}

/** Why the override in a review has no effect, as a phrase, or `undefined` when it holds. */
export function whyOverrideIsVoid(inquiry: Inquiry, review: Review): string | undefined {
  const { reviews, head, retargets } = inquiry.pull;
  const { author, state, canPush, commit, at } = review;
  if (!author || isBot(author, inquiry.conventions) || !canPush) return "only a person who can push may override";
  if (state === "dismissed") return "the review was dismissed";
  const elsewhere = "it was given for another head or target";
  if (commit !== head.oid || retargets.some((retarget) => retarget.at >= at)) return elsewhere;
  if (!isListed(inquiry, inquiry.policy.review.override, author)) return `they are not in "review.override"`;
  const withdrawn = reviews
    .slice(reviews.indexOf(review) + 1)
    .some((later) => sameAccount(later.author, author) && isRejection(later));
  if (withdrawn) return "they have since requested changes";
  if (!isUntampered(inquiry, review)) return "another account has edited the review";
  return isOnPresentDiff(inquiry, review) ? undefined : elsewhere;
}

/** The newest review that overrules the gate for this very head. */
export function findOverride(inquiry: Inquiry): { by: Login; reason: string } | undefined {
  if (inquiry.policy.review.override.length === 0) return undefined;
  const overrides = inquiry.each(inquiry.pull.reviews, (review) => {
    const [by, reason] = [review.author, review.canPush && overrideReason(review)];
    return by && reason && !whyOverrideIsVoid(inquiry, review) ? { by, reason } : undefined;
  });
  return overrides.findLast(Boolean);
}
