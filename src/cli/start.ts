#!/usr/bin/env node
import { runCached } from "./run-cached.ts";

const [command] = process.argv.slice(2);

// Agents run these two in loops, and compiling them takes longer than running them.
if (command === "parse" || command === "check") runCached(new URL("quick.cjs", import.meta.url), command);
else await import("./main.ts");
