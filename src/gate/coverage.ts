import type { Review } from "./facts.ts";
import { quoted, shortOid } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import { firstDifference, withoutLineNumbers, type View } from "./same-patch.ts";
import { basesSeen, headsSeen } from "./seen.ts";

/** Whether an approval covers the pull request as it is now, and why, as a phrase. */
export function coverage(
  inquiry: Inquiry,
  review: Review,
  orderPath: string | undefined,
): { holds: boolean; why: string } {
  const now: View = { base: inquiry.pull.base.oid, head: inquiry.pull.head.oid };
  const [heads, bases] = inquiry.each([headsSeen, basesSeen], (seen) => seen(inquiry, review));
  if (!heads) return { holds: false, why: "given on a commit that can't be identified since the branch changed" };
  if (!bases) return { holds: false, why: "given against a base that has changed and can't be identified" };

  // The commit that GitHub names must match too: if it wasn't moved there, it is an older one that the reviewer chose.
  const named = review.commit === undefined || heads.includes(review.commit) ? [] : [{ ...now, head: review.commit }];
  const views = [...named, ...heads.flatMap((head) => bases.map((base) => ({ base, head })))].filter(
    ({ base, head }) => base !== now.base || head !== now.head,
  );
  const faults = inquiry.each(views, (view) => {
    const path = firstDifference(inquiry, [view, now], { essence: withoutLineNumbers, orderPath });
    if (path === null) return [];
    const given = `given on ${shortOid(view.head)}${view.base === now.base ? "" : " against another base"}`;
    if (path === undefined) return [`${given}, and the patch is too large or too old to compare`];
    return [`${given}, and ${path === orderPath ? "the order" : `the patch to ${quoted(path)}`} has changed since`];
  });
  const [fault] = faults.flat();
  if (fault) return { holds: false, why: fault };
  const earlier = views.at(-1);
  return {
    holds: true,
    why: earlier ? `given on ${shortOid(earlier.head)}, and the patch is the same` : "given on this head",
  };
}
