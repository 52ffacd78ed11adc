import { expect, test } from "@jest/globals";
import { runFaults } from "../../bench/faults/run-faults.ts";
import { CLI } from "../support/run.ts";
import { REDIS_SERVER } from "./support.ts";

async function survives(redisServer) {
  const report = await runFaults({ cli: CLI, size: 30, seed: 1, redisServer });
  expect(report).toMatchObject({ wrongAnswers: [], untrueGreens: [] });
  expect(report.greens).toBeGreaterThan(0);
  expect(report.faults.dropped).toBeGreaterThan(0);
}

// Both mostly wait for retries, so they run side by side.
test.concurrent("one process that is killed midway ends with every answer right", () => survives(), 400_000);

const withRedis = REDIS_SERVER ? test.concurrent : test.concurrent.skip;
withRedis("so do two replicas whose Redis is restarted", () => survives(REDIS_SERVER), 400_000);
