import { basesSeen } from "./bases-seen.ts";
import type { Review } from "../../../model/facts.ts";
import { headsSeen } from "./heads-seen.ts";
import type { Inquiry } from "../../../gate/inquiry.ts";
import type { View } from "../../../gate/review/compare-patches.ts";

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
  const bases = basesSeen(inquiry, review.at, heads.seen);
  if (!bases) return "base";
  const views = [
    ...heads.later.map((head) => ({ base: base.oid, head })),
    ...heads.seen.flatMap((head) => bases.map((tip) => ({ base: tip, head }))),
  ];
  return inquiry.each(views, (view) => (isPresent(inquiry, view) ? [] : [view])).flat();
}
