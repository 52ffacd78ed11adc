import { basesSeen } from "./bases-seen.ts";
import type { Review } from "./facts.ts";
import { headsSeen } from "./heads-seen.ts";
import type { Inquiry } from "./inquiry.ts";
import type { View } from "./same-patch.ts";

function isPresent(inquiry: Inquiry, view: View): boolean {
  const { head, base } = inquiry.pull;
  if (view.head !== head.oid) return false;
  if (view.base === base.oid) return true;
  const [then, now] = inquiry.each([view.base, base.oid], (one) =>
    inquiry.need({ kind: "merge-base", one, other: head.oid }),
  );
  return then !== null && then === now;
}

/** The diffs other than the present one that a review may have been given on, or which side of them can't be shown. */
export function otherViews(inquiry: Inquiry, review: Review): View[] | "head" | "base" {
  const { base } = inquiry.pull;
  const heads = headsSeen(inquiry, review);
  if (!heads) return "head";
  const bases = basesSeen(inquiry, review.at, heads);
  if (!bases) return "base";
  // The commit that GitHub names must match too: if it wasn't moved there, it is an older one that the reviewer chose.
  const named =
    review.commit === undefined || heads.includes(review.commit) ? [] : [{ base: base.oid, head: review.commit }];
  const views = [...named, ...heads.flatMap((seen) => bases.map((tip) => ({ base: tip, head: seen })))];
  return inquiry.each(views, (view) => (isPresent(inquiry, view) ? [] : [view])).flat();
}
