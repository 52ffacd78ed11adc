import { readBullets } from "../../order/read-bullets.ts";
import type { Policy } from "../../model/policy.ts";
import { isBot, isListed, isUntampered, sameAccount } from "../accounts.ts";
import type { Login, Review } from "../../model/facts.ts";
import type { Inquiry } from "../inquiry.ts";
import { otherViews } from "../../forges/github/reviewed/other-views.ts";

function isOnThisHead(inquiry: Inquiry, review: Review): boolean {
  if (inquiry.pull.retargets.some(({ at }) => at >= review.at)) return false;
  const views = otherViews(inquiry, review);
  return typeof views !== "string" && views.length === 0;
}

function overrideIn(
  inquiry: Inquiry,
  { review: { override } }: Policy,
  review: Review,
): { by: Login; reason: string }[] {
  const { author: by, state, canPush, commit, body } = review;
  if (by === undefined || isBot(by, inquiry.facts.conventions) || !canPush || commit !== inquiry.pull.head.oid)
    return [];
  const reason = readBullets(body, ["override"]).find(({ value }) => value !== "")?.value;
  if (!reason || state === "dismissed" || !isListed(inquiry, override, by)) return [];
  const later = inquiry.pull.reviews.slice(inquiry.pull.reviews.indexOf(review) + 1);
  const withdrawn = later.some(
    (other) => sameAccount(other.author, by) && (other.dismissal?.was ?? other.state) === "changes-requested",
  );
  return !withdrawn && isUntampered(inquiry, review) && isOnThisHead(inquiry, review) ? [{ by, reason }] : [];
}

/** The newest review that overrules the gate for this very head. */
export function findOverride(inquiry: Inquiry, policy: Policy): { by: Login; reason: string } | undefined {
  if (policy.review.override.length === 0) return undefined;
  return inquiry
    .each(inquiry.pull.reviews, (review) => overrideIn(inquiry, policy, review))
    .flat()
    .at(-1);
}
