#!/usr/bin/env node
import { runProgram } from "./run-program.ts";
import type { Listing } from "./subcommand.ts";

/** Only the command that is named gets loaded, so none slows another's start. */
// prettier-ignore
const COMMANDS: Listing[] = [
  { name: "new", summary: "Write an order for a branch", load: async () => (await import("./commands/new.ts")).newOrder },
  { name: "check", summary: "Judge this worktree, or a pull request", load: async () => (await import("./commands/check.ts")).check },
  { name: "verdict", summary: "Submit a verdict as a review", load: async () => (await import("./commands/verdict.ts")).verdict },
  { name: "parse", summary: "Read an order and show its record", load: async () => (await import("./commands/parse.ts")).parse },
];

process.exitCode = await runProgram(COMMANDS, process.argv.slice(2));
