import type { State } from "../model/decision.ts";

export const EXIT = { passed: 0, refused: 1, failed: 2, waiting: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export function exitCodeOf(state: State): ExitCode {
  return state === "refused" || state === "waiting" ? EXIT[state] : EXIT.passed;
}

/** How `--help` words the codes that `exitCodeOf` gives. */
export const GATE_EXITS = { 0: "passed, exempt or overridden", 1: "refused", 3: "waiting for a verdict" };
