#!/usr/bin/env node
import { runProgram } from "./run-program.ts";
import type { Listing } from "./subcommand.ts";

/** Only the command that is named gets loaded, so none slows another's start. */
// prettier-ignore
const COMMANDS: Listing[] = [
  // { name: "greet", summary: "Say hello", load: async () => (await import("./commands/greet.ts")).greet },
];

process.exitCode = await runProgram(COMMANDS, process.argv.slice(2));
