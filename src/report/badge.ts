import { isUnverified, type PostedAnswer, type PostedState } from "../model/merge.ts";

/** It is also the body of a shields.io endpoint. Nothing that users wrote is ever on a badge. */
export interface Badge {
  schemaVersion: 1;
  label: string;
  message: string;
  color: string;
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

/** The answer is the one that stands on the pull request or, once it is merged, that stood then. */
export function pullBadge(pull: { closed: boolean; at?: number }, { state, result }: PostedAnswer): Badge {
  if (pull.closed) return badge("closed", GREY);
  if (pull.at !== undefined) {
    return state !== "unknown" && isUnverified(state) ? badge("merged unverified", "red") : BADGES[state];
  }
  if (state !== "observed") return BADGES[state];
  if (result.state === "waiting") return badge("would wait", GREY);
  return result.state === "refused" ? badge("would refuse", GREY) : NOT_JUDGED;
}

/** An exempt merge met the policy, so it counts as passed. An overridden or an observed one did not. */
export function mergesBadge(states: PostedState[]): Badge {
  if (states.includes("unknown")) return UNKNOWN_BADGE;
  if (states.length === 0) return badge("no merges yet", GREY);
  const passed = states.filter((state) => state === "passed" || state === "exempt").length;
  const color = passed === states.length ? "brightgreen" : states.some(isUnverified) ? "red" : "orange";
  return badge(`${passed}/${states.length} merges passed`, color);
}
