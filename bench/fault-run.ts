import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { buildToScratch } from "../scripts/build.ts";
import { runFaults } from "./faults/run-faults.ts";

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}

const options = new Command("tsx bench/fault-run.ts")
  .description("Run the App through faults, and exit 1 on a wrong final answer or a green that was not true when read.")
  .option("--size <count>", "pull requests", wholeNumber, 1000)
  .option("--seed <number>", "fixes what happens to them", wholeNumber, 1)
  .option("--redis-server <binary>", "run two replicas on this redis-server or valkey-server, and restart it")
  .parse()
  .opts<{ size: number; seed: number; redisServer?: string }>();

const bundle = await buildToScratch();
try {
  const report = await runFaults({ ...options, cli: join(bundle, "cli.js") });
  console.log(JSON.stringify(report, null, 2));
  process.exitCode = report.untrueGreens.length + report.wrongAnswers.length > 0 ? 1 : 0;
} finally {
  await rm(bundle, { recursive: true, force: true });
}
