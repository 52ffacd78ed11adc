import { wasLetThrough, type Standing } from "../model/merge.ts";

/** It is also the body of a shields.io endpoint. Nothing that users wrote is ever on a badge. */
export interface Badge {
  schemaVersion: 1;
  label: string;
  message: string;
  color: string;
}

export interface PullStanding {
  state: "OPEN" | "CLOSED" | "MERGED";
  standing: Standing;
}

const GREY = "lightgrey";

function badge(message: string, color: string): Badge {
  return { schemaVersion: 1, label: "ordergate", message, color };
}

/** For all that can't be shown, whatever the cause, so that it tells nothing of what exists. */
export const UNKNOWN_BADGE = badge("unknown", GREY);

const NOT_JUDGED = badge("not judged", GREY);

const STANDINGS: Record<Standing, Badge> = {
  passed: badge("passed", "brightgreen"),
  exempt: badge("exempt", "blue"),
  overridden: badge("overridden", "orange"),
  waiting: badge("awaiting verdict", "yellow"),
  refused: badge("refused", "red"),
  sibling: NOT_JUDGED,
  retargeted: NOT_JUDGED,
  none: NOT_JUDGED,
  unknown: UNKNOWN_BADGE,
};

export function pullBadge({ state, standing }: PullStanding): Badge {
  if (state === "CLOSED") return badge("closed", GREY);
  const unverified = state === "MERGED" && standing !== "unknown" && !wasLetThrough(standing);
  return unverified ? badge("merged unverified", "red") : STANDINGS[standing];
}

/** An exempt merge met the policy, so it counts as passed. An overridden one did not. */
export function mergesBadge(standings: Standing[]): Badge {
  if (standings.includes("unknown")) return UNKNOWN_BADGE;
  if (standings.length === 0) return badge("no merges yet", GREY);
  const passed = standings.filter((standing) => standing === "passed" || standing === "exempt").length;
  const color = passed === standings.length ? "brightgreen" : standings.every(wasLetThrough) ? "orange" : "red";
  return badge(`${passed}/${standings.length} merges passed`, color);
}
