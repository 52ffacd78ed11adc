import { foldSiblings } from "../../gate/siblings.ts";
import { unreadDecision } from "../../gate/unmeasured.ts";
import { causeOf } from "../../model/failure.ts";
import { letsMerge, type Decision } from "../../model/decision.ts";
import type { Facts } from "../../model/facts.ts";
import {
  digestOf,
  joinDigests,
  type Judgement,
  type Outcome,
  type Posted,
  type ReviewHint,
  type Target,
} from "../../model/target.ts";
import type { CommitRead, Forge, PullRead } from "../../platform/facts.ts";
import { groupTargets } from "./open-targets.ts";
import { readGroup, readHeads } from "./read-pulls.ts";
import { settle } from "./settle.ts";

/** The one answer for a commit, from the forge's present state. A failure is an answer too, so this never rejects. */
export async function judgeCommit(forge: Forge, target: Target): Promise<Judgement> {
  try {
    return await judgeTarget(forge, target);
  } catch (error) {
    const decision = unreadDecision({ number: target.pulls[0]?.number, head: target.commit }, causeOf(error));
    return { outcome: outcomeOf(target, [decision], {}), followUps: [], retry: "unreadable" };
  }
}

/**
 * Judges everything that a commit's result stands for: each open pull request that it heads, and the merge group that it
 * is. It can be both, and then neither may overwrite the other. This rejects when one of them can't be read at all.
 */
export async function judgeTarget(forge: Forge, target: Target): Promise<Judgement> {
  const { reads, commit, crowded } = await readHeads(forge, target);
  const queue = target.queue ?? commit.queue;
  const group = queue === undefined ? [] : await readGroup(forge, queue, target.commit);
  // A failure would eject the entry, so a group that isn't shown yet, or is being rebuilt, gets no result for now.
  if (!group && target.queue !== undefined) return { followUps: [], retry: "lagging" };

  const headed = reads.flatMap(({ facts }) => (facts ? [crowded ? withCrowd(facts) : facts] : []));
  const queued = queue === undefined ? reads.flatMap(({ facts, queued }) => (facts && queued ? [facts] : [])) : [];
  const judged = [...headed, ...(group ?? [])];
  const settling = Promise.all(judged.map((facts) => settle(facts, forge)));
  const [decisions, groups] = await Promise.all([
    settling,
    Promise.all(
      queued.map(async (facts) =>
        onlyComments(facts, target) && stillPasses(await settling, commit) ? [] : groupsHolding(forge, facts, target),
      ),
    ),
  ]);
  const awaitsReview = target.reviews?.some((hint) => judged.some((facts) => lacksReview(facts, hint)));
  const lagging = awaitsReview || reads.slice(0, target.pulls.length).some(({ unseen }) => unseen);
  const outcome = outcomeOf({ ...target, queue: group?.length ? queue : undefined }, decisions, commit.posted);
  const inputs = joinDigests(reads.flatMap(({ facts, inputs }) => (facts ? [inputs] : [])));
  return {
    outcome: outcome && { ...outcome, inputs },
    followUps: [...otherHeads(target, reads), ...groups.flat()],
    retry: decisions.some(({ unsettled }) => unsettled) ? "unreadable" : lagging ? "lagging" : undefined,
    awaitsReview,
  };
}

export function outcomeOf({ commit, queue }: Target, decisions: Decision[], posted: Posted): Outcome | undefined {
  const [worst, ...others] = foldSiblings(decisions, queue !== undefined);
  return worst && { commit, state: worst.state, decisions: [worst, ...others], queue, posted };
}

function withCrowd(facts: Facts): Facts {
  return {
    ...facts,
    pull: { ...facts.pull, overflowing: [...facts.pull.overflowing, "pull requests on its head commit"] },
  };
}

/** Whether the forge has yet to show what an event told of one of this pull request's reviews. */
function lacksReview({ pull }: Facts, hint: ReviewHint): boolean {
  if (pull.number !== hint.pull) return false;
  const review = pull.reviews.find(({ id }) => id === hint.id);
  if (!review) return true;
  if (hint.change === "dismissed") return review.state !== "dismissed";
  if (hint.change === "edited") return hint.body === undefined ? !review.edited : digestOf(review.body) !== hint.body;
  return false;
}

/** Whether the events told of nothing but comments, as far as the forge shows them yet. */
function onlyComments({ pull }: Facts, { reviews: hints = [], urgent }: Target): boolean {
  const others = pull.reviews.filter(({ state }) => state !== "commented");
  return hints.length > 0 && !urgent && !others.some(({ id }) => hints.some((hint) => hint.id === id));
}

/**
 * A comment can sign or override. One that leaves a pull request passing as it was leaves its merge groups alone. A hold
 * that is already posted shows nothing: the try that posted it may have ended before it reached them.
 */
function stillPasses([decision, ...others]: Decision[], { state }: CommitRead): boolean {
  return others.length === 0 && !decision?.unsettled && decision?.state === state && !!state && letsMerge(state);
}

async function groupsHolding(forge: Forge, { pull }: Facts, { reviews, urgent }: Target): Promise<Target[]> {
  return (await groupTargets(forge, pull.base.branch, pull.number)).map((group) => ({ ...group, reviews, urgent }));
}

/** The heads that the target's pull requests have moved on to, and the one that they left to others. */
function otherHeads({ pulls, previous, reviews }: Target, reads: PullRead[]): Target[] {
  const isOwn = ({ number }: { number: number }): boolean => pulls.some((pull) => pull.number === number);
  const newer = reads.flatMap(({ open, facts }) =>
    open && !facts && isOwn(open)
      ? [{ commit: open.head, pulls: [{ number: open.number, branch: open.branch }], reviews }]
      : [],
  );
  const { oid: commit = previous, candidates = [] } = reads[0]?.previous ?? {};
  const left = candidates.filter((hint) => !isOwn(hint));
  return commit !== undefined && left.length > 0 ? [...newer, { commit, pulls: left }] : newer;
}
