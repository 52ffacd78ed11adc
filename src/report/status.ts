import { blocks } from "../model/result.ts";
import type { Outcome } from "../model/target.ts";
import { clipped } from "./escape.ts";
import { outcomeHeadline } from "./headline.ts";

const MAX_DESCRIPTION_CHARACTERS = 140;

/** The commit status for an outcome. */
export function renderStatus(outcome: Outcome): { state: "success" | "pending" | "failure"; description: string } {
  const held = outcome.state === "waiting" ? "pending" : "failure";
  return {
    state: blocks(outcome) ? held : "success",
    description: clipped(outcomeHeadline(outcome), MAX_DESCRIPTION_CHARACTERS),
  };
}
