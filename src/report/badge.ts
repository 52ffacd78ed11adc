import type { State } from "../model/decision.ts";
import { isUnverified, type PostedState } from "../model/merge.ts";

/** It is also the body of a shields.io endpoint. Nothing that users wrote is ever on a badge. */
export interface Badge {
  schemaVersion: 1;
  label: string;
  message: string;
  color: string;
}

/** A pull request, with the answer that stands on it or, once it is merged, that stood then. */
export interface PullAnswer {
  state: PostedState;
  result?: { state: State };
  closed: boolean;
  mergedAt?: number;
}

const GREY = "lightgrey";

function badge(message: string, color: string): Badge {
  return { schemaVersion: 1, label: "ordergate", message, color };
}

/** For all that can't be shown, whatever the cause, so that it tells nothing of what exists. */
export const UNKNOWN_BADGE = badge("unknown", GREY);

const NOT_JUDGED = badge("not judged", GREY);

const BADGES: Record<PostedState, Badge> = {
  passed: badge("passed", "brightgreen"),
  exempt: badge("exempt", "blue"),
  overridden: badge("overridden", "orange"),
  waiting: badge("awaiting verdict", "yellow"),
  refused: badge("refused", "red"),
  observed: badge("observed", GREY),
  sibling: NOT_JUDGED,
  retargeted: NOT_JUDGED,
  none: NOT_JUDGED,
  unknown: UNKNOWN_BADGE,
};

export function pullBadge({ state, result, closed, mergedAt }: PullAnswer): Badge {
  if (closed) return badge("closed", GREY);
  if (state === "observed" && mergedAt === undefined) {
    return result?.state === "waiting"
      ? badge("would wait", GREY)
      : result?.state === "refused"
        ? badge("would refuse", GREY)
        : NOT_JUDGED;
  }
  const unverified = mergedAt !== undefined && state !== "unknown" && isUnverified(state);
  return unverified ? badge("merged unverified", "red") : BADGES[state];
}

/** An exempt merge met the policy, so it counts as passed. An overridden or an observed one did not. */
export function mergesBadge(states: PostedState[]): Badge {
  if (states.includes("unknown")) return UNKNOWN_BADGE;
  if (states.length === 0) return badge("no merges yet", GREY);
  const passed = states.filter((state) => state === "passed" || state === "exempt").length;
  const color = passed === states.length ? "brightgreen" : states.some(isUnverified) ? "red" : "orange";
  return badge(`${passed}/${states.length} merges passed`, color);
}
