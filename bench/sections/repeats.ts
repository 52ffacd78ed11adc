import { randomUUID } from "node:crypto";
import { openAppStage } from "../app-stage.ts";
import { times } from "../samples.ts";
import type { Section } from "../section.ts";
import { openStage } from "../stage.ts";

const EVENTS = 50;
const ROUNDS = 5;

/** Many events for one pull request at once. The worst round counts. */
export const repeats: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  await stage.warmUp();
  const repo = await stage.warmRepo();
  let [evaluations, writes] = [0, 0];
  for (let round = 0; round < ROUNDS; round++) {
    const { pull, event } = stage.stage(repo);
    const before = await stage.app.metric("ordergate_decisions_total");
    await stage.timeToGreen(
      [pull],
      times(EVENTS, () => ({ ...event, id: randomUUID() })),
    );
    evaluations = Math.max(evaluations, (await stage.app.metric("ordergate_decisions_total")) - before);
    writes = Math.max(writes, github.log.count("write"));
  }
  yield { name: `evaluations for ${EVENTS} events at once`, value: evaluations, unit: "", target: ["at most", 2] };
  yield { name: `writes for ${EVENTS} events at once`, value: writes, unit: "", target: ["at most", 1] };
};
