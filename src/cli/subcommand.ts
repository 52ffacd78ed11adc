import type { Command } from "commander";
import type { State } from "../model/decision.ts";
import type { Output } from "./output.ts";

export const EXIT = { passed: 0, refused: 1, failed: 2, waiting: 3 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export function exitCodeOf(state: State): ExitCode {
  return state === "refused" || state === "waiting" ? EXIT[state] : EXIT.passed;
}

/** How `--help` words the codes that `exitCodeOf` gives. */
export const GATE_EXITS = { 0: "passed, exempt or overridden", 1: "refused", 3: "waiting for a verdict" };

/** One command, in `commands/` and listed in `main.ts`. It is given `--json` and `--help`. `parse` is a short example. */
export interface Subcommand<Options = object> {
  description: string;
  examples: string[];
  /** What each exit code means, where that is more than done or could not run. */
  exits?: Partial<Record<ExitCode, string>>;
  /** Declares the arguments and options. */
  configure(command: Command): unknown;
  /** Whatever it throws is printed without a stack, and exits 2. */
  run(args: string[], options: Options, output: Output): Promise<ExitCode>;
}
