import type { Time } from "../model/facts.ts";
import { answerAt } from "../model/merge.ts";
import type { Records } from "../platform/records.ts";
import { mergesBadge, pullBadge, type Badge } from "../report/badge.ts";

const RECENT_MERGES = 20;

/** The host's own answer for a pull request: as it is or, once merged, as it was then. It judges nothing. */
export async function readPullBadge({ records }: { records: Records }, number: number): Promise<Badge | undefined> {
  const pull = await records.pull(number);
  return pull && pullBadge(pull, answerAt(pull));
}

/** How many of the latest merges since a time passed the gate. */
export async function readMergesBadge({ records }: { records: Records }, since: Time): Promise<Badge | undefined> {
  const merges = await records.lastMerges(RECENT_MERGES, since);
  return merges && mergesBadge(merges.map((merge) => answerAt(merge).state));
}
