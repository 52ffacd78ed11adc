#!/usr/bin/env node
import { runProgram } from "./run-program.ts";
import type { Listing } from "./subcommand.ts";

/** Only the command that is named gets loaded, so none slows another's start. */
// prettier-ignore
const COMMANDS: Listing[] = [
  { name: "parse", summary: "Read an order and show its record", load: async () => (await import("./commands/parse.ts")).parse },
];

process.exitCode = await runProgram(COMMANDS, process.argv.slice(2));
