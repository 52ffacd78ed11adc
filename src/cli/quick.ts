import { runProgram } from "./run-program.ts";
import type { Listing } from "./subcommand.ts";

/** The commands that `bin.ts` runs from a code cache. Their summaries are in `main.ts`, which prints the list. */
const COMMANDS: Listing[] = [
  { name: "check", summary: "", load: async () => (await import("./commands/check.ts")).check },
  { name: "parse", summary: "", load: async () => (await import("./commands/parse.ts")).parse },
];

void runProgram(COMMANDS, process.argv.slice(2)).then((code) => (process.exitCode = code));
