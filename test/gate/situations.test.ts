import { describe, expect, test } from "@jest/globals";
import { createForgeCache } from "../../src/forges/github/facts/forge-cache.ts";
import { letsMerge } from "../../src/model/decision.ts";
import { SITUATIONS } from "../situations/all.ts";
import { expectAnswer } from "../situations/expect-answer.ts";
import { CONCLUSIONS, gateInProcess } from "../support/gate.ts";
import { decideWith, hiding, readFacts } from "./read-facts.ts";

/** Each kind of answer is withheld in turn. */
async function expectLessAccessToPassNoMore(read) {
  const kinds = new Set();
  const full = await decideWith(read, ({ kind }) => void kinds.add(kind));
  for (const lost of kinds) {
    // This runs for a pass too, where any answer will do but no rule may break.
    const { state, owed } = await decideWith(read, hiding(lost));
    if (letsMerge(full.state)) continue;
    // An earlier version that can't be fetched owes one verdict, whatever it asked for.
    const owesOne = (lost === "blob" || lost === "history") && owed.count > 0;
    expect({ lost, merges: letsMerge(state) && !owesOne }).toEqual({ lost, merges: false });
  }
}

/** The logs lack their last move, then their last two, then every move. */
async function expectLaggingLogsToPassNoMore(world, pull) {
  for (const lost of [1, 1, Infinity]) {
    for (const { activity } of new Set([pull.repo, pull.headRepo])) activity.splice(-lost);
    const { state } = await decideWith(await readFacts(world, pull));
    expect({ lost, merges: letsMerge(state) }).toEqual({ lost, merges: false });
  }
}

describe.each(Object.entries(SITUATIONS))("%s", (_, situations) => {
  test.each(situations.map((situation) => [situation.name, situation]))("%s", async (_, situation) => {
    const { world, judgePull } = gateInProcess();
    const cache = createForgeCache();
    const pull = situation.build(world);
    const { decision, retry } = await judgePull(pull, { cache });

    const { conclusion, title, summary, text } = pull.check();
    expectAnswer(situation, decision, [title, summary, text].join("\n"));
    expect([retry, conclusion]).toEqual([undefined, CONCLUSIONS[situation.state]]);
    await expectLessAccessToPassNoMore(await readFacts(world, pull, cache));
    if (!letsMerge(decision.state) && world.github.log.count("/activity") > 0)
      await expectLaggingLogsToPassNoMore(world, pull);
  });
});
