import { letsMerge, type Decision } from "./decision.ts";

/** In the order in which `status` lists them. */
export const ACTORS = ["reviewer", "coordinator", "author", "merger", "unknown"] as const;

export type Actor = (typeof ACTORS)[number];

/** An open pull request, judged. */
export interface OpenDecision {
  /** `owner/name`. */
  repository: string;
  decision: Decision;
}

/** Who must act next. A draft is its author's, unless its order is yet to be signed. */
export function actorOf({ state, unsettled, waitsFor, pull }: Decision): Actor {
  if (unsettled) return "unknown";
  if (waitsFor?.act === "signature") return "coordinator";
  if (pull.draft) return "author";
  if (waitsFor) return "reviewer";
  return letsMerge(state) ? "merger" : "author";
}
