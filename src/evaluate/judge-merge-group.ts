import type { Forge } from "./forge.ts";
import { outcomeOf } from "./outcome-of.ts";
import { settle } from "./settle.ts";
import type { Judgement, Target } from "./target.ts";

/** Judges a merge group's pull request and every entry ahead of it, since the queue may merge them all on this result. */
export async function judgeMergeGroup(forge: Forge, target: Target, queue: string): Promise<Judgement> {
  const [entries, { posted }] = await Promise.all([forge.readQueue(queue), forge.readCommit(target.commit)]);
  const held = entries.slice(0, entries.findIndex(({ commit }) => commit === target.commit) + 1);
  const reads = await Promise.all(held.map(({ pull }) => forge.readPull(pull, { head: pull.head })));
  // A failure would eject the entry, so a group that isn't shown yet, or is being rebuilt, gets no result for now.
  const shifting = reads.some(({ open, facts, unseen }) => unseen || (open && !facts));
  if (held.length === 0 || shifting) return { followUps: [], retry: "lagging" };
  if (!reads.at(-1)?.facts) return { followUps: [] };
  const decisions = await Promise.all(reads.flatMap(({ facts }) => (facts ? [settle(facts, forge)] : [])));
  return {
    outcome: outcomeOf(target, decisions, posted),
    followUps: [],
    retry: decisions.some(({ unsettled }) => unsettled) ? "unreadable" : undefined,
  };
}
