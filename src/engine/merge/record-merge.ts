import { answerAt, type Merge, type PostedState } from "../../model/merge.ts";
import type { RecordOptions, Records } from "../../platform/records.ts";

export type Recorded =
  | { result: "written" | "unchanged" | "abandoned"; merge: Merge; state: PostedState }
  /** The forge shows no such merge, or no merge commit yet. */
  | { result: "unmerged"; merge?: undefined; state?: undefined };

/** Posts the final record on a pull request's merge commit. One that stands is left alone. */
export async function recordMerge(
  { records }: { records: Records },
  number: number,
  options: RecordOptions,
): Promise<Recorded> {
  const merge = await records.merge(number);
  if (merge?.commit === undefined) return { result: "unmerged" };
  const { state } = answerAt(merge, merge.at);
  if (merge.recorded.includes(number)) return { result: "unchanged", merge, state };
  const written = await records.write({ ...merge, commit: merge.commit }, options);
  return { result: written ? "written" : "abandoned", merge, state };
}

/** Recent merges that have no record. One that this host never reported on may be from before it was installed. */
export async function unrecordedMerges({ records }: { records: Records }): Promise<Merge[]> {
  const merges = await records.recentMerges();
  return merges.filter((merge) => !merge.recorded.includes(merge.number) && answerAt(merge, merge.at).result);
}
