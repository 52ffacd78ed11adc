import type { Review } from "../../model/facts.ts";
import { quoted, shortOid } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { otherViews } from "../../forges/github/reviewed/other-views.ts";
import { firstDifference, withoutLineNumbers, type View } from "./compare-patches.ts";

const UNIDENTIFIED = {
  head: "given on a commit that can't be identified since the branch changed",
  base: "given against a base that has changed and can't be identified",
};

/** Whether an approval covers the pull request as it is now, and why, as a phrase. */
export function coverage(
  inquiry: Inquiry,
  review: Review,
  orderPath: string | undefined,
): { holds: boolean; why: string } {
  const views = otherViews(inquiry, review);
  if (typeof views === "string") return { holds: false, why: UNIDENTIFIED[views] };
  const now: View = { base: inquiry.pull.base.oid, head: inquiry.pull.head.oid };
  const given = ({ head }: View): string =>
    head === now.head ? "given against another base" : `given on ${shortOid(head)}`;
  const [fault] = inquiry
    .each(views, (view) => {
      const path = firstDifference(inquiry, [view, now], { essence: withoutLineNumbers, orderPath });
      if (path === null) return [];
      if (path === undefined) return [`${given(view)}, and the patch is too large or too old to compare`];
      return [
        `${given(view)}, and ${path === orderPath ? "the order" : `the patch to ${quoted(path)}`} has changed since`,
      ];
    })
    .flat();
  if (fault) return { holds: false, why: fault };
  const earlier = views.at(-1);
  return { holds: true, why: earlier ? `${given(earlier)}, and the patch is the same` : "given on this head" };
}

/** Whether a review was given on this very head, against what it is compared with now. */
export function isOnPresentDiff(inquiry: Inquiry, review: Review): boolean {
  const views = otherViews(inquiry, review);
  return typeof views !== "string" && views.length === 0;
}
