#!/usr/bin/env node
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runCached } from "./run-cached.ts";

const [command] = process.argv.slice(2);

// Agents run these two in loops, and compiling them takes longer than running them.
if (command === "parse" || command === "check") runCached(join(__dirname, "quick.cjs"), command);
else void import(pathToFileURL(join(__dirname, "cli.js")).href);
