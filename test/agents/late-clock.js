// Runs the built command on a clock that jumps two hours ahead once the file `late` is in its folder.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";

const now = performance.now.bind(performance);
performance.now = () => now() + (existsSync("late") ? 7_200_000 : 0);
process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1]).href);
