import type { Outcome } from "../model/target.ts";
import type { State } from "../model/decision.ts";
import { onlyWarns } from "../model/result.ts";
import { outcomeHeadline } from "./headline.ts";
import { clipped } from "./escape.ts";

const MAX_DESCRIPTION_CHARACTERS = 140;

export interface Status {
  state: "success" | "pending" | "failure";
  description: string;
}

const STATUS_STATES: Record<State, Status["state"]> = {
  passed: "success",
  exempt: "success",
  overridden: "success",
  waiting: "pending",
  refused: "failure",
};

export function renderStatus(outcome: Outcome): Status {
  return {
    state: onlyWarns(outcome) ? "success" : STATUS_STATES[outcome.state],
    description: clipped(outcomeHeadline(outcome), MAX_DESCRIPTION_CHARACTERS),
  };
}
