import type { Command } from "commander";
import type { ExitCode } from "./exit-code.ts";
import type { Output } from "./output.ts";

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
