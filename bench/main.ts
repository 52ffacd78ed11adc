import { mkdtemp, realpath, rm } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { buildToScratch } from "../scripts/build.ts";
import { AS_IN_THE_IMAGE } from "./app-stage.ts";
import { isMiss, renderFigure } from "./figure.ts";
import type { Section } from "./section.ts";
import { action } from "./sections/action.ts";
import { burst } from "./sections/burst.ts";
import { actionSweep, cost, largeSweep, outage, sweep } from "./sections/cost.ts";
import { gitea } from "./sections/gitea.ts";
import { hanging } from "./sections/hanging.ts";
import { largeFolder } from "./sections/large-folder.ts";
import { latency } from "./sections/latency.ts";
import { local } from "./sections/local.ts";
import { memory } from "./sections/memory.ts";
import { parser } from "./sections/parser.ts";
import { remote } from "./sections/remote.ts";
import { repeats } from "./sections/repeats.ts";
import { scaling } from "./sections/scaling.ts";

const SECTIONS: Record<string, Section> = {
  parser,
  local,
  action,
  latency,
  burst,
  repeats,
  scaling,
  remote,
  memory,
  cost,
  outage,
  hanging,
  sweep,
  "large-sweep": largeSweep,
  "action-sweep": actionSweep,
  "large-folder": largeFolder,
  gitea,
};

const command = new Command("npm run bench --")
  .description(
    "Measure ordergate against the stand-in GitHub and a real Gitea, and exit 1 if a figure misses its target.",
  )
  .addArgument(new Argument("[sections...]", "what to measure, if not all").choices(Object.keys(SECTIONS)))
  .option("--node <binary>", "also time the start of the command and the Action on this Node")
  .parse();
const { node } = command.opts<{ node?: string }>();
const chosen = Object.entries(SECTIONS).filter(([name]) => command.args.length === 0 || command.args.includes(name));

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}`);
console.log(`The GitHub App starts as in the Dockerfile: ${JSON.stringify(AS_IN_THE_IMAGE)}`);
const bundle = await buildToScratch();
const scratch = await realpath(await mkdtemp(join(tmpdir(), "ordergate-bench-")));
const setting = { bundle, cli: join(bundle, "cli.js"), scratch, nodes: [process.execPath, ...(node ? [node] : [])] };
const misses: string[] = [];
try {
  for (const [name, section] of chosen) {
    console.log(`\n${name} (load average ${loadavg()[0]?.toFixed(1)})`);
    const started = performance.now();
    try {
      for await (const figure of section(setting)) {
        console.log(renderFigure(figure));
        if (isMiss(figure)) misses.push(`${name}: ${figure.name}`);
      }
    } catch (error) {
      console.log(error);
      misses.push(`${name}: it failed`);
    }
    console.log(`  (${Math.round((performance.now() - started) / 1000)} s)`);
  }
} finally {
  await Promise.all([bundle, scratch].map((folder) => rm(folder, { recursive: true, force: true })));
}
console.log(misses.length === 0 ? "\nEvery target was met." : `\nMissed:\n  ${misses.join("\n  ")}`);
process.exitCode = misses.length === 0 ? 0 : 1;
