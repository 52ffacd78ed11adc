import type { Facts } from "../../model/facts.ts";
import type { Forge, PullRead } from "../../platform/facts.ts";
import { outcomeOf } from "./outcome-of.ts";
import { readGroup } from "./read-group.ts";
import { readHeads } from "./read-heads.ts";
import { settle } from "./settle.ts";
import type { Judgement, Target } from "../../model/target.ts";

function withCrowd(facts: Facts): Facts {
  return {
    ...facts,
    pull: { ...facts.pull, overflowing: [...facts.pull.overflowing, "pull requests on its head commit"] },
  };
}

/** The merge groups that hold a queued pull request: its own, and those behind it. */
async function groupsHolding(forge: Forge, { pull }: Facts): Promise<Target[]> {
  const queue = pull.base.branch;
  const entries = (await forge.readQueue?.(queue)) ?? [];
  const own = entries.findIndex((entry) => entry.pull.number === pull.number);
  return own < 0 ? [] : entries.slice(own).flatMap(({ commit }) => (commit ? [{ commit, pulls: [], queue }] : []));
}

/** The heads that the target's pull requests have moved on to, and the one that they left to others. */
function otherHeads(target: Target, reads: PullRead[]): Target[] {
  const isOwn = ({ number }: { number: number }): boolean => target.pulls.some((pull) => pull.number === number);
  const newer = reads.flatMap(({ open, facts }) =>
    open && !facts && isOwn(open) ? [{ commit: open.head, pulls: [{ number: open.number, branch: open.branch }] }] : [],
  );
  const left = reads[0]?.previous?.candidates.filter((hint) => !isOwn(hint)) ?? [];
  return target.previous !== undefined && left.length > 0
    ? [...newer, { commit: target.previous, pulls: left }]
    : newer;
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
  const [decisions, groups] = await Promise.all([
    Promise.all([...headed, ...(group ?? [])].map((facts) => settle(facts, forge))),
    Promise.all(queued.map((facts) => groupsHolding(forge, facts))),
  ]);
  const lagging = reads.slice(0, target.pulls.length).some(({ unseen }) => unseen);
  return {
    outcome: outcomeOf({ ...target, queue: group?.length ? queue : undefined }, decisions, commit.posted),
    followUps: [...otherHeads(target, reads), ...groups.flat()],
    retry: decisions.some(({ unsettled }) => unsettled) ? "unreadable" : lagging ? "lagging" : undefined,
  };
}
