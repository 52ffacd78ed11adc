import type { Facts } from "../../model/facts.ts";
import type { Forge } from "../../platform/facts.ts";

/**
 * A merge group's pull request and every entry ahead of it, since the queue may merge them all on the group's result.
 * It is `undefined` when the queue doesn't show the group, or is rebuilding it, and empty when the group has merged.
 */
export async function readGroup(forge: Forge, queue: string, commit: string): Promise<Facts[] | undefined> {
  const entries = (await forge.readQueue?.(queue)) ?? [];
  const held = entries.slice(0, entries.findIndex((entry) => entry.commit === commit) + 1);
  const reads = await Promise.all(held.map(({ pull }) => forge.readPull(pull, { head: pull.head })));
  if (held.length === 0 || reads.some(({ open, facts, unseen }) => unseen || (open && !facts))) return undefined;
  return reads.at(-1)?.facts ? reads.flatMap(({ facts }) => facts ?? []) : [];
}
