import type { Finding } from "../model/finding.ts";
import { renderFindings } from "../report/terminal.ts";
import { EXIT, type ExitCode } from "./subcommand.ts";
import { describeProblem, type Output, type Problem } from "./output.ts";

/** Why a command did nothing. */
export interface Refusal extends Problem {
  refusals?: Finding[];
}

/** Ends a command with exit 1. Its JSON also holds `result`. */
export function refuse(output: Output, result: object, { message, next, refusals }: Refusal): ExitCode {
  output.print({ ...result, message, next, refusals }, (colors) => [
    describeProblem({ message, next }),
    !!refusals?.length && `\n${renderFindings(refusals, colors)}`,
  ]);
  return EXIT.refused;
}
