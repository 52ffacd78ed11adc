import type { Time } from "../../../model/facts.ts";
import type { Inquiry } from "../../../gate/inquiry.ts";

/** Past this many pairs of a later head and an earlier one, the later heads are left undated. */
const MAX_COMPARISONS = 60;

/** The commits that a review may have been given on. */
export interface HeadsSeen {
  /** Those to compare as they looked when it was given. */
  seen: string[];
  /** Those that can't be shown to be older than the review, and must have the present patch all the same. */
  later: string[];
}

/** A review's time, the commit that GitHub names for it, and where the branch stood then. */
export interface ReviewPoint {
  at: Time;
  claimed: string;
  heads: string[];
}

/** Only a commit at or below one of the `earlier` heads was there to be reviewed. An unknown head leaves that open. */
function ageOf(inquiry: Inquiry, oid: string, at: Time, earlier: (string | undefined)[]): "older" | "newer" | "open" {
  if ((inquiry.ask({ kind: "arrival", oid })?.at ?? Infinity) <= at) return "older";
  const forks = inquiry.each(earlier, (other) =>
    other === undefined ? null : inquiry.need({ kind: "merge-base", one: oid, other }),
  );
  return forks.includes(oid) ? "older" : forks.includes(null) ? "open" : "newer";
}

/** A review of any commit follows the branch once that commit is its head, so it may have started at any head on the `way`. */
export function headsPassed(inquiry: Inquiry, { at, claimed, heads }: ReviewPoint, way: string[]): HeadsSeen {
  const { retargets, baseRewrites, headRewrites } = inquiry.pull;
  // Against another base, the present patch says nothing of how a commit looked.
  const otherBase = [...retargets, ...baseRewrites].some((change) => change.at >= at);
  const passed = [...new Set([claimed, ...way])].filter((oid) => !heads.includes(oid));
  const former = headRewrites.filter((rewrite) => rewrite.at <= at).map(({ before }) => before);
  const earlier = [...new Set([...heads, ...former])];
  const compared = passed.length * earlier.length > MAX_COMPARISONS ? [undefined] : earlier;

  const ages = inquiry.each(passed, (oid) =>
    oid === claimed && !otherBase ? "open" : ageOf(inquiry, oid, at, compared),
  );
  const older = passed.filter((_, index) => ages[index] === "older" || (ages[index] === "open" && otherBase));
  // The commit that GitHub names is the approved one unless the review was moved there, whatever its age.
  const later = passed.filter((oid, index) => !older.includes(oid) && (ages[index] === "open" || oid === claimed));
  return { seen: [...heads, ...older], later };
}
