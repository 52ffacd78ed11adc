import type { Review } from "../../model/facts.ts";
import { quoted, shortOid } from "../../model/finding.ts";
import { keyOf, type Answer, type FilePatch, type View } from "../../model/question.ts";
import { ROOT_RETURN } from "../../model/return.ts";
import { hasOneMergeBase } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";

const MAX_NAMED_FILES = 10;

interface Comparison {
  /** What of a file's hunks is compared. */
  essence?: (hunks: string) => string;
  /** The order and its return are compared by their blobs, since at the root their hunks change whenever another merges. */
  orderPath?: string;
}

/** Hunks with their whitespace, context and function heading. */
function withoutLineNumbers(hunks: string): string {
  return hunks.replace(/(?<=^|\n)@@ -[\d,]+ \+[\d,]+ @@/g, "@@");
}

/** Only what was added and removed. */
export function withoutContext(hunks: string): string {
  return hunks
    .split("\n")
    .filter((line) => line.startsWith("+") || line.startsWith("-"))
    .join("\n");
}

function sameContent(
  one: FilePatch,
  other: FilePatch,
  { essence = withoutLineNumbers, orderPath }: Comparison,
): boolean {
  if (one.after?.mode !== other.after?.mode) return false;
  const sameResult = one.after?.oid === other.after?.oid;
  if (orderPath !== undefined && (one.path === orderPath || one.path === ROOT_RETURN)) return sameResult;
  if (one.before?.mode !== other.before?.mode) return false;
  // From the same blob, the same patch gives the same blob. This also catches a hunk moved to a place that looks alike.
  if (one.before?.oid === other.before?.oid) return sameResult;
  // U+FFFD stands for bytes that were not UTF-8, whichever they were.
  if (!one.hunks || !other.hunks || one.hunks.includes("\uFFFD")) return false;
  return essence(one.hunks) === essence(other.hunks);
}

/** The paths at which two views' patches differ, or `undefined` if that can't be shown. */
export function differences(inquiry: Inquiry, then: View, now: View, how: Comparison = {}): string[] | undefined {
  const [one, other] = inquiry.each([then, now], ({ base, head }) => inquiry.ask({ kind: "patch", base, head }));
  if (!one || !other) return undefined;
  // A change of type, such as from a file to a link, lists its path twice.
  const unmatched = new Map<string, FilePatch[]>();
  for (const file of other) unmatched.set(file.path, [...(unmatched.get(file.path) ?? []), file]);
  const changed = one.flatMap((file) => {
    const twin = unmatched.get(file.path)?.shift();
    // A rename deletes the file that it comes from, whatever it makes of it.
    const sources = file.previousPath === twin?.previousPath ? [] : [file.previousPath, twin?.previousPath];
    return twin && sameContent(file, twin, how) ? sources : [file.path, ...sources];
  });
  const added = [...unmatched.values()].flat().flatMap(({ path, previousPath }) => [path, previousPath]);
  return [...new Set([...changed, ...added])].filter((path) => path !== undefined).sort();
}

/** The paths at which the patch differs from a former head's, both against the present base. */
export function changedSince(inquiry: Inquiry, former: string): string[] | undefined {
  const { base, head } = inquiry.pull;
  return differences(inquiry, { base: base.oid, head: former }, { base: base.oid, head: head.oid });
}

function otherViews(inquiry: Inquiry, { id }: Review): Answer<"reviewed"> {
  return inquiry.ask({ kind: "reviewed", review: id }) ?? { unidentified: "given on a diff that can't be identified" };
}

function whatChanged(paths: string[] | undefined, orderPath: string | undefined): string {
  if (!paths) return "the patch is too large or too old to compare";
  const files = paths.filter((path) => path !== orderPath);
  if (files.length === 0) return "the order has changed since";
  const more = files.length > MAX_NAMED_FILES ? ` and ${files.length - MAX_NAMED_FILES} more` : "";
  const patch = `the patch to ${files.slice(0, MAX_NAMED_FILES).map(quoted).join(", ")}${more}`;
  return files.length < paths.length ? `the order and ${patch} have changed since` : `${patch} has changed since`;
}

/** Whether an approval covers the pull request as it is now, and why, as a phrase. */
export function coverage(
  inquiry: Inquiry,
  review: Review,
  orderPath?: string,
): { counted: boolean; why: string; changesUrl?: string } {
  const { base, head, url } = inquiry.pull;
  // Two dots compare the commits themselves, so the page serves after a force-push too.
  const changesSince = (seen: string | undefined): string | undefined =>
    url && seen && seen !== head.oid ? new URL(`../compare/${seen}..${head.oid}`, url).href : undefined;
  const given = (view: View): string =>
    view.head === head.oid ? "given against another base" : `given on ${shortOid(view.head)}`;

  const views = otherViews(inquiry, review);
  if ("unidentified" in views)
    return { counted: false, why: views.unidentified, changesUrl: changesSince(review.commit) };
  const now = { base: base.oid, head: head.oid };
  const stale = inquiry
    .each(views, (view) => ({ view, paths: differences(inquiry, view, now, { orderPath }) }))
    .find(({ paths }) => paths?.length !== 0);
  if (stale) {
    const why = `${given(stale.view)}, and ${whatChanged(stale.paths, orderPath)}`;
    return { counted: false, why, changesUrl: changesSince(stale.view.head) };
  }
  const earlier = views.at(-1);
  if (!earlier) return { counted: true, why: "given on this head" };
  return hasOneMergeBase(inquiry)
    ? { counted: true, why: `${given(earlier)}, and the patch is the same` }
    : { counted: false, why: `${given(earlier)}, and with several merge bases no patch shows what would be merged` };
}

/** Whether a review was given on this very head, against what it is compared with now. */
export function isOnPresentDiff(inquiry: Inquiry, review: Review): boolean {
  const views = otherViews(inquiry, review);
  return !("unidentified" in views) && views.length === 0;
}

/** The approval that is likeliest to be weighed. It serves only to read ahead. */
export function newestApproval(reviews: Review[]): Review | undefined {
  return reviews.findLast(({ state, canPush }) => state === "approved" && canPush);
}

/**
 * After a force-push, approvals are weighed only once the order's earlier versions are read. This asks about the newest
 * approval from before it at once, so that both are read side by side.
 */
export function askAheadOfVerdicts(inquiry: Inquiry): void {
  const { reviews, headRewrites } = inquiry.pull;
  const approval = newestApproval(reviews);
  if (!approval || !headRewrites.some(({ at }) => at >= approval.at)) return;
  const question = { kind: "reviewed", review: approval.id } as const;
  if (!(keyOf(question) in inquiry.facts.answers)) inquiry.attempt(() => inquiry.ask(question));
}
