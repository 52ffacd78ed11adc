#!/usr/bin/env node
import { runProgram } from "./run-program.ts";
import type { Listing } from "./subcommand.ts";

/** Only the command that is named gets loaded, so none slows another's start. */
// prettier-ignore
const COMMANDS: Record<string, Listing[]> = {
  "Commands for coordinators, who order the work:": [
    { name: "new", summary: "Write an order for a branch", load: async () => (await import("./commands/new.ts")).newOrder },
    { name: "dispatch", summary: "Make a branch, its worktree, its order and a draft pull request", load: async () => (await import("./commands/dispatch.ts")).dispatch },
    { name: "run", summary: "Run the order's agent within its ceilings, and commit the work", load: async () => (await import("./commands/run.ts")).run },
    { name: "sign", summary: "Sign an order, as a review", load: async () => (await import("./commands/sign.ts")).sign },
  ],
  "Commands for agents and authors:": [
    { name: "check", summary: "Judge this worktree, or a pull request", load: async () => (await import("./commands/check.ts")).check },
    { name: "parse", summary: "Read an order and show its record", load: async () => (await import("./commands/parse.ts")).parse },
  ],
  "Commands for reviewers:": [
    { name: "status", summary: "List the open pull requests by who must act next", load: async () => (await import("./commands/status.ts")).status },
    { name: "verdict", summary: "Submit a verdict as a review", load: async () => (await import("./commands/verdict.ts")).verdict },
    { name: "merge", summary: "Merge a pull request that passes, with its task as the subject", load: async () => (await import("./commands/merge.ts")).merge },
  ],
  "Commands for auditors:": [
    { name: "audit", summary: "List what was merged, and what went round the gate", load: async () => (await import("./commands/audit.ts")).audit },
    { name: "badge", summary: "Print the Markdown for a badge", load: async () => (await import("./commands/badge.ts")).badge },
  ],
  "Commands for admins:": [
    { name: "install", summary: "Gate a repository, in one go", load: async () => (await import("./commands/install.ts")).install },
    { name: "doctor", summary: "Say whether the gate really holds", load: async () => (await import("./commands/doctor.ts")).doctor },
    { name: "init", summary: "Write the policy and the workflows", load: async () => (await import("./commands/init.ts")).init },
    { name: "setup", summary: "Register your own GitHub App", load: async () => (await import("./commands/setup.ts")).setup },
    { name: "protect", summary: "Require the gate on a branch", load: async () => (await import("./commands/protect.ts")).protect },
    { name: "serve", summary: "Run the gate as a server", load: async () => (await import("./commands/serve.ts")).serve },
  ],
};

process.exitCode = await runProgram(COMMANDS, process.argv.slice(2));
