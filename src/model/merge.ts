import { letsMerge, type State } from "./decision.ts";
import type { Login, Retarget, Time } from "./facts.ts";
import { baseDigest, type PastResult } from "./result.ts";

/** The gate's results on a pull request's last head. */
export interface PullResults {
  number: number;
  base: string;
  /** When it was merged. */
  at?: Time;
  /** Newest first. */
  results: PastResult[];
  /** Why older results, or all of them, can't be read, as a clause. */
  unread?: string;
  /** Oldest first. */
  retargets: Retarget[];
}

/** A merged pull request. */
export interface Merge extends PullResults {
  head: string;
  /** The merge commit, once the forge shows it. */
  commit?: string;
  at: Time;
  /** Absent when the account is gone. */
  by?: Login;
}

/** What the gate had said of a pull request at some time. */
export type PostedAnswer =
  /**
   * `sibling`: the answer was for other pull requests on that commit. `retargeted`: a pass, but for another target.
   * `observed`: anything but its own pass, from a gate that held nothing.
   */
  | { state: State | "sibling" | "retargeted" | "observed"; result: PastResult }
  /** `none`: the gate had not reported, or its results have expired. `unknown`: they could not all be read. */
  | { state: "none" | "unknown"; result?: undefined };

export type PostedState = PostedAnswer["state"];

export function wasLetThrough(state: PostedState): state is "passed" | "exempt" | "overridden" {
  return state === "passed" || state === "exempt" || state === "overridden";
}

/** Whether a merge under this answer went round the gate, or can't be shown not to have. */
export function isUnverified(state: PostedState): boolean {
  return state !== "observed" && !wasLetThrough(state);
}

/** The answer that stood at the merge, which nothing posted later changes. With no merge, it is the one that stands. */
export function answerAt(pull: PullResults): PostedAnswer {
  const { number, base, results, unread, retargets, at: time = Infinity } = pull;
  // Times are whole seconds. A result of the merge's own second came first only if it read this pull request as open.
  const result = results.find(
    ({ at, pulls, unsettled }) => at < time || (at === time && !unsettled && pulls.includes(number)),
  );
  if (!result) return { state: unread === undefined ? "none" : "unknown" };
  const unpassed = (state: State | "sibling" | "retargeted"): PostedAnswer => ({
    state: result.observed ? "observed" : state,
    result,
  });
  if (!letsMerge(result.state)) return unpassed(result.state);
  if (!result.pulls.includes(number)) return unpassed("sibling");
  // Times can't place a retarget of the result's own second, so the result's word comes first.
  const judgedBase =
    result.bases?.[result.pulls.indexOf(number)] ??
    baseDigest(retargets.find(({ at }) => at > result.at)?.from ?? base);
  return judgedBase === baseDigest(base) ? { state: result.state, result } : unpassed("retargeted");
}
