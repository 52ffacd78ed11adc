import type { Review } from "../../model/facts.ts";
import { quoted, shortOid } from "../../model/finding.ts";
import { keyOf, type Answer, type View } from "../../model/question.ts";
import { hasOneMergeBase } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { differences, withoutLineNumbers } from "./compare-patches.ts";

const MAX_NAMED_FILES = 10;

function otherViews(inquiry: Inquiry, { id }: Review): Answer<"reviewed"> {
  return inquiry.ask({ kind: "reviewed", review: id }) ?? { unidentified: "given on a diff that can't be identified" };
}

function whatChanged(paths: string[], orderPath: string | undefined): string {
  const files = paths.filter((path) => path !== orderPath);
  const more = files.length > MAX_NAMED_FILES ? ` and ${files.length - MAX_NAMED_FILES} more` : "";
  const patch = `the patch to ${files.slice(0, MAX_NAMED_FILES).map(quoted).join(", ")}${more}`;
  if (files.length === 0) return "the order has";
  return files.length < paths.length ? `the order and ${patch} have` : `${patch} has`;
}

/** Two dots compare the commits themselves, so the page serves after a force-push too. */
function changesSince({ pull: { url, head } }: Inquiry, seen: string | undefined): string | undefined {
  return url && seen && seen !== head.oid ? new URL(`../compare/${seen}..${head.oid}`, url).href : undefined;
}

/** Whether an approval covers the pull request as it is now, and why, as a phrase. */
export function coverage(
  inquiry: Inquiry,
  review: Review,
  orderPath: string | undefined,
): { holds: boolean; why: string; changesUrl?: string } {
  const views = otherViews(inquiry, review);
  if ("unidentified" in views)
    return { holds: false, why: views.unidentified, changesUrl: changesSince(inquiry, review.commit) };
  const now: View = { base: inquiry.pull.base.oid, head: inquiry.pull.head.oid };
  const given = ({ head }: View): string =>
    head === now.head ? "given against another base" : `given on ${shortOid(head)}`;
  const [fault] = inquiry
    .each(views, (view) => {
      const paths = differences(inquiry, [view, now], { essence: withoutLineNumbers, orderPath });
      if (paths?.length === 0) return [];
      const cause = paths
        ? `${whatChanged(paths, orderPath)} changed since`
        : "the patch is too large or too old to compare";
      return [{ why: `${given(view)}, and ${cause}`, changesUrl: changesSince(inquiry, view.head) }];
    })
    .flat();
  if (fault) return { holds: false, ...fault };
  const earlier = views.at(-1);
  if (!earlier) return { holds: true, why: "given on this head" };
  return hasOneMergeBase(inquiry)
    ? { holds: true, why: `${given(earlier)}, and the patch is the same` }
    : { holds: false, why: `${given(earlier)}, and with several merge bases no patch shows what would be merged` };
}

/** Whether a review was given on this very head, against what it is compared with now. */
export function isOnPresentDiff(inquiry: Inquiry, review: Review): boolean {
  const views = otherViews(inquiry, review);
  return !("unidentified" in views) && views.length === 0;
}

/**
 * After a force-push, approvals are weighed only once the order's earlier versions are read. This asks about the newest
 * approval from before it at once, so that both are read side by side.
 */
export function askAheadOfVerdicts(inquiry: Inquiry): void {
  const { reviews, headRewrites } = inquiry.pull;
  const approval = reviews.findLast(({ state, canPush }) => state === "approved" && canPush);
  if (!approval || !headRewrites.some(({ at }) => at >= approval.at)) return;
  const question = { kind: "reviewed", review: approval.id } as const;
  if (!(keyOf(question) in inquiry.facts.answers)) inquiry.attempt(() => inquiry.ask(question));
}
