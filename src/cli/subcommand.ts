import type { Command } from "commander";
import type { ExitCode } from "./exit-code.ts";
import type { Output } from "./output.ts";

/**
 * One command. It lives in `commands/` and has a line in `main.ts`; `--json` and `--help` are added for it.
 *
 *     export const greet: Subcommand<{ loud?: boolean }> = {
 *       description: "Say hello to someone.",
 *       examples: ["ordergate greet mona --loud"],
 *       configure: (command) => command.argument("<name>", "whom to greet").option("--loud", "shout"),
 *       async run([name], { loud }, output) {
 *         if (!name) throw new Failure("The name is empty.", "give a name.");
 *         output.print({ schema: 1, name, loud }, (colors) => `Hello, ${colors.bold(inert(name))}`);
 *         return EXIT.passed;
 *       },
 *     };
 */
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

export interface Listing {
  name: string;
  /** Its line in `ordergate --help`. */
  summary: string;
  load(): Promise<Subcommand>;
}
