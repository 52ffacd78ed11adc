import { boundaryOf } from "../../../gate/changes.ts";
import { snapshotOf } from "../../../gate/review/snapshot.ts";
import type { Facts, Pull, Review, Time } from "../../../model/facts.ts";
import { keyOf, type Answer, type Move } from "../../../model/question.ts";
import { onCommit } from "../api/selection.ts";
import type { Answerers } from "../facts/fact-source.ts";
import { ownRuns, runsFields, type SuitesNode } from "../results/read.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { checkNameFor } from "../results/result-names.ts";
import { baseTipsAt, heldAtHand, mergedBefore, mergesAtHand, viewsOf, type BaseTip } from "./bases.ts";
import { known, type PullTools } from "./commit-graph.ts";
import { headsSeen, tracedBack } from "./heads.ts";

const MAX_READ_AHEAD = 2;
const NO_HEAD = { unidentified: "given on a commit that can't be identified since the branch changed" };
const NO_BASE = { unidentified: "given against a base that can't be identified and may have changed" };

/** Whether one of the gate's own results shows that the pull request stood before a time exactly as it stands now. */
async function stoodSoBefore({ lookUp, self, facts: { pull } }: PullTools, at: Time): Promise<boolean> {
  if (!self || pull.overflowing.length > 0) return false;
  const nodes = await Promise.all(
    [checkNameFor("check"), checkNameFor("status")].map((name) =>
      lookUp<{ checkSuites: SuitesNode }>(onCommit(pull.head.oid, runsFields(name, self))),
    ),
  );
  const snapshot = snapshotOf(pull);
  return nodes
    .flatMap((node) => ownRuns(node?.checkSuites, self))
    .some(
      (run) =>
        Date.parse(run.completedAt ?? "") < at && decodeExternalId(run.externalId)?.snapshots?.includes(snapshot),
    );
}

/** Makes the reads that the answer is likely to lead to, so that they go side by side with its own. */
function readAhead(tools: PullTools, review: Review, readTips: () => Promise<unknown>): Promise<unknown> {
  const { pull } = tools.facts;
  // A commit's date is its author's to choose, which does no harm in a guess.
  const update = pull.commits.find(
    ({ oid, parentCount, committedAt = 0 }) => oid === review.commit && parentCount > 1 && committedAt > review.at,
  );
  const likely = update ? [update.parents[0]?.oid] : tracedBack(review, pull.headRewrites);
  const earlier = likely.flatMap((head) => (head && head !== pull.head.oid ? head : []));
  const heads = earlier.length > 0 && earlier.length <= MAX_READ_AHEAD ? [...earlier, pull.head.oid] : [];
  const [first = pull.head.oid] = boundaryOf(pull);
  // Where a rebase lands on a pull request's merge, the former head most likely sat on one too.
  const by =
    earlier.length > 0 && !update && pull.headRewrites.some(({ at }) => at >= review.at)
      ? Number.MAX_SAFE_INTEGER
      : review.at;
  return Promise.all([
    ...heads.map((head) => known(tools, { kind: "patch", base: pull.base.oid, head })),
    heldAtHand(tools, first, by, true) ? undefined : readTips(),
  ]);
}

async function otherViews(tools: PullTools, review: Review, baseMoves?: Move[]): Promise<Answer<"reviewed">> {
  const { head, base } = tools.facts.pull;
  let tips: Promise<BaseTip[] | undefined> | undefined;
  const readTips = (): Promise<BaseTip[] | undefined> => (tips ??= baseTipsAt(tools, review.at, baseMoves));
  const reading = headsSeen(tools, review);
  const [seen, views] = await Promise.all([
    reading,
    reading.then((heads = []) => Promise.all(heads.map((one) => viewsOf(tools, one, review.at, readTips)))),
    readAhead(tools, review, readTips),
  ]);
  const shown = seen !== undefined && views.every((some) => some !== undefined);
  const others = views.flatMap((some) => some ?? []).filter((view) => view.head !== head.oid || view.base !== base.oid);
  if (shown && (others.length === 0 || !seen.includes(head.oid))) return others;
  if (review.commit === head.oid && (await stoodSoBefore(tools, review.at))) return [];
  if (!seen) return NO_HEAD;
  return shown ? others : NO_BASE;
}

/**
 * What a reviewer saw. GitHub's word for a review's commit holds only where it can't have moved the review, and it
 * records no base at all. Both are worked out from the pull request's events, the branches' logs and the gate's own
 * results. Where those fit more than one history, each is in the answer.
 */
export const REVIEWED_ANSWERS: Answerers<"reviewed"> = {
  async reviewed(tools, { review: id, baseMoves }) {
    const { facts } = tools;
    const review = facts?.pull.reviews.find((one) => one.id === id);
    if (!facts || !review) return { unknowable: "the review is not among the facts" };
    return { known: await otherViews({ ...tools, facts }, review, baseMoves) };
  },
};

/** The answers that the first read settles: a review of the present head, which is no merge and sits on an earlier merge. */
export function reviewedAtHand(pull: Pull, answers: Facts["answers"]): Facts["answers"] {
  const [point, ...more] = boundaryOf(pull);
  if (!point || more.length > 0 || pull.commits.some(({ parentCount }) => parentCount > 1)) return {};
  const plain = pull.reviews.filter(
    (review) =>
      tracedBack(review, pull.headRewrites).every((head) => head === pull.head.oid) &&
      mergedBefore(pull, point, mergesAtHand(answers, point), review.at, true),
  );
  return Object.fromEntries(plain.map(({ id }) => [keyOf({ kind: "reviewed", review: id }), { known: [] }]));
}
