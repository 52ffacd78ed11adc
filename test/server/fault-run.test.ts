import { expect, test } from "@jest/globals";
import { runFaults } from "../../bench/faults/run-faults.ts";
import { CLI } from "../support/run.ts";
import { REDIS_SERVER, withRedis } from "./support.ts";

async function survives(redisServer) {
  const report = await runFaults({ cli: CLI, size: 30, seed: 1, redisServer });
  expect(report).toMatchObject({ wrongAnswers: [], untrueGreens: [] });
  expect(report.greens).toBeGreaterThan(0);
  expect(report.faults.dropped).toBeGreaterThan(0);
}

test("one process that is killed midway ends with every answer right", () => survives(), 400_000);

withRedis("on Redis", () => {
  test("so do two replicas whose Redis is restarted", () => survives(REDIS_SERVER), 400_000);
});
