import type { Facts } from "../../model/facts.ts";
import { MAX_SIBLINGS } from "../../model/size-limits.ts";
import type { CommitRead, Forge, PullRead } from "../../platform/facts.ts";
import type { PullHint, Target } from "../../model/target.ts";

interface HeadReads {
  /** Of the target's own pull requests, and then of the others that the commit may head. */
  reads: PullRead[];
  commit: CommitRead;
  /** More pull requests may have this head than were read. */
  crowded: boolean;
}

/** Reads every pull request that may have the target's commit as its head. Usually that is one read. */
export async function readHeads(forge: Forge, { commit: head, pulls, previous, queue }: Target): Promise<HeadReads> {
  const asked = new Set<number>();
  const reads: PullRead[] = [];
  let crowded = false;
  const read = async (hints: PullHint[]): Promise<void> => {
    const fresh = hints.filter(({ number }) => !asked.has(number) && asked.add(number));
    // Twice the limit leaves room for those that were recorded and have closed since.
    const room = 2 * MAX_SIBLINGS - reads.length;
    crowded ||= fresh.length > room;
    const batch = await Promise.all(fresh.slice(0, room).map((hint) => forge.readPull(hint, { head, previous })));
    reads.push(...batch);
    if (batch.length > 0) await read(batch.flatMap(({ commit }) => commit.candidates));
  };

  await read(pulls);
  const commit = reads[0]?.commit ?? (await forge.readCommit(head));
  await read(commit.candidates);
  // Events about a fork's commit name no pull request, and neither does the commit.
  if ((reads.length === 0 && queue === undefined) || commit.partial || reads.some((one) => one.commit.partial)) {
    await read((await forge.openPulls()).filter((pull) => pull.head === head));
  }
  return { reads, commit, crowded: crowded || reads.filter(({ facts }) => facts).length > MAX_SIBLINGS };
}

/**
 * A merge group's pull request and every entry ahead of it, since the queue may merge them all on the group's result.
 * It is `undefined` when the queue doesn't show the group, or is rebuilding it, and empty when the group has merged.
 */
export async function readGroup(forge: Forge, queue: string, commit: string): Promise<Facts[] | undefined> {
  const entries = (await forge.readQueue?.(queue)) ?? [];
  const held = entries.slice(0, entries.findIndex((entry) => entry.commit === commit) + 1);
  const reads = await Promise.all(held.map((entry) => entry.read()));
  if (held.length === 0 || reads.some(({ open, facts, unseen }) => unseen || (open && !facts))) return undefined;
  return reads.at(-1)?.facts ? reads.flatMap(({ facts }) => facts ?? []) : [];
}
