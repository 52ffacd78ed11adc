import { boundaryOf } from "../../../gate/changes.ts";
import type { Pull, Review } from "../../../model/facts.ts";
import type { Answer } from "../../../model/question.ts";
import type { CachedRepository } from "../../git/cache.ts";
import { mergeBases } from "../../git/history.ts";
import type { ClosedPull } from "./closed-pulls.ts";
import { descends, retargetsIn, type Note } from "./notes.ts";
import { entryOf } from "./read-reviews.ts";
import type { Evidence } from "./reader.ts";

const NO_HEAD = { unidentified: "given on a commit that can't be identified" };
const NO_BASE = { unidentified: "given against a base that can't be identified and may have changed" };

/** A note that comes later than this after a review shows only that the gate was not watching. */
const WITNESS_MS = 300_000;

/** The gate's notes from while the pull request had the target that it had at a review. */
interface Period {
  before: Note[];
  after: Note[];
  /** The base has since been swapped for another, or force-pushed. */
  isOver: boolean;
}

function periodOf(pull: Pull, { timeline, notes }: Evidence, review: Review): Period | undefined {
  const id = Number(review.id);
  const entry = entryOf(timeline, id);
  const retargets = retargetsIn(timeline).slice(0, pull.retargets.length);
  const earlier = retargets.filter((one) => (entry ? one.id < entry.id : one.created_at < review.at)).length;
  // Without its entry, a review has only the time at which it was begun, and may have been submitted under any later target.
  if (!entry && earlier < retargets.length) return undefined;
  const during = notes.filter((note) => note.retargets === earlier);
  const isBefore = (note: Note): boolean => note.at < review.at || (note.at === review.at && note.review < id);
  const [before, after] = [during.filter(isBefore), during.filter((note) => !isBefore(note))];
  const last = before.at(-1);
  // A force-push of the base bears the time at which it was seen, and one that the last note saw came before the review.
  const isRewritten = pull.baseRewrites.some(
    ({ at, after: tip }) => at > review.at || (at === review.at && tip !== last?.tip),
  );
  const isRenamed = last !== undefined && last.base !== pull.base.branch;
  return { before, after, isOver: earlier < retargets.length || isRewritten || isRenamed };
}

/** Whether the notes alone show that a review was given on the present diff. */
export function isPlainlyPresent(pull: Pull, evidence: Evidence, review: Review): boolean {
  const period = periodOf(pull, evidence, review);
  const last = period?.before.at(-1);
  return (
    period?.isOver === false &&
    pull.overflowing.length === 0 &&
    [review.commit, last?.head].every((oid) => oid === pull.head.oid) &&
    last?.forks.join() === boundaryOf(pull).sort().join()
  );
}

/** Every tip that the base may have had at a review, or `undefined` when that can't be shown. */
async function tipsAt(
  repository: CachedRepository,
  pull: Pull,
  { before, after, isOver }: Period,
  review: Review,
  closed: ClosedPull[],
): Promise<(string | undefined)[] | undefined> {
  const last = before.at(-1);
  const merges = closed
    .filter(({ mergeCommit, base }) => mergeCommit && base === (last?.base ?? pull.base.branch))
    .sort((one, other) => one.closedAt - other.closedAt || one.number - other.number);
  /** The noted tip, moved on by the merges since. One of the review's own second may have come before it or after. */
  async function since({ at, tip }: Note): Promise<string[]> {
    const later = merges.filter(({ closedAt }) => at <= closedAt && closedAt <= review.at);
    const sure = later.findLastIndex(({ closedAt }) => closedAt < review.at);
    const tips = [tip, ...later.flatMap(({ mergeCommit }) => mergeCommit ?? [])].slice(sure + 1);
    return Promise.all(tips.map(async (one) => ((await descends(repository, tip, one)) ? tip : one)));
  }

  if (isOver) {
    if (!last) return undefined;
    if (last.locked) return since(last);
    // Whoever can push to a base can hide part of the diff in it for a moment, so the gate must have been watching.
    const witness = after.findIndex((note) => note.review >= Number(review.id) && note.at <= review.at + WITNESS_MS);
    return witness < 0 ? undefined : [...(await since(last)), ...after.slice(0, witness + 1).map(({ tip }) => tip)];
  }
  // The base has only gained commits. Those of a later merge may have been part of the diff.
  if (last && last.head === review.commit) return since(last);
  const next = merges.find(({ closedAt }) => closedAt >= review.at)?.mergeCommit;
  if (next === undefined) return [after[0]?.tip ?? pull.base.oid];
  return (await repository.obtain(next)) ? [(await repository.objects.commit(next)).parents[0]] : undefined;
}

/**
 * What a reviewer saw. A review's commit is the reviewer's own choice and never moves, so no push or reopening changes
 * it. Gitea records no base, so that comes from the gate's notes and from the merges into the base.
 */
export async function otherViews(
  repository: CachedRepository,
  { pull, evidence, closed }: { pull: Pull; evidence: Evidence; closed: ClosedPull[] },
  review: Review,
): Promise<Answer<"reviewed">> {
  const head = review.commit;
  if (head === undefined || !(await repository.obtain(head))) return NO_HEAD;
  const period = periodOf(pull, evidence, review);
  const tips = period && (await tipsAt(repository, pull, period, review, closed));
  if (!tips?.every((tip) => tip !== undefined) || !(await repository.obtain(...tips))) return NO_BASE;
  const shared = async (tip: string): Promise<string> => (await mergeBases(repository, tip, head)).sort().join();
  const now = pull.base.oid;
  const bases = await Promise.all(
    tips.map(async (tip) => (tip === now || (await shared(tip)) === (await shared(now)) ? now : tip)),
  );
  return [...new Set(bases)].filter((base) => base !== now || head !== pull.head.oid).map((base) => ({ base, head }));
}
