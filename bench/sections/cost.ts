import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Pull } from "../../stand-in/model/pull.ts";
import { startServe } from "../../stand-in/serve-process.ts";
import type { Delivery } from "../../stand-in/webhooks/webhooks.ts";
import { openAppStage } from "../app-stage.ts";
import * as stories from "../cost/stories.ts";
import type { Figure } from "../figure.ts";
import { times } from "../samples.ts";
import type { Section, Setting } from "../section.ts";
import { createRepo, openStage } from "../stage.ts";
import { timeProcess } from "../time-process.ts";

/** The same story, measured once on release 0.1.1. */
const DAY_ON_0_1_1 = 35;

function atMost(name: string, value: number, unit: string, limit: number): Figure {
  return { name, value, unit, target: ["at most", limit] };
}

async function day({ cli }: Setting): Promise<Figure> {
  await using github = await openStage();
  github.latency = 0;
  const repo = createRepo(github);
  const app = await startServe(github, { cli, env: { ORDERGATE_SWEEP_SECONDS: "0" } });
  const calls = await stories.dayOfPull(repo, () => app.idle()).finally(() => app.stop());
  return { ...atMost("a pull request's day", calls, "calls", DAY_ON_0_1_1 / 2), note: `0.1.1 made ${DAY_ON_0_1_1}` };
}

/** What one pull request's life and a merge queue cost, in calls and in GitHub's points. */
export const cost: Section = async function* (setting) {
  yield await day(setting);
  for (const count of [30, 100]) {
    for (const atOnce of [false, true]) {
      const served = await stories.serveOpenPulls(count);
      const name = `filling a merge queue with ${count}, ${atOnce ? "at once" : "one by one"}, an entry`;
      yield atMost(name, await stories.fillQueue(served, atOnce), "points", 3);
      if (count === 30 && !atOnce)
        yield atMost("a comment-only review with 30 queued", await stories.commentOnQueued(served), "points", 1);
      await served.close();
    }
  }
};

/** The App's sweep, on a clock that leaves out the time that calls take. */
export const sweep: Section = async function* () {
  const served = await stories.serveOpenPulls(500);
  yield atMost("an idle hour with 500 open", await stories.idleHour(served), "points", 200);
  yield atMost("lost events are repaired, with 500 open", await stories.repairLostEvents(served), "min", 5);
  yield atMost("a change with no trace, with 500 open", await stories.repairUntracedChange(served), "min", 240);
  await served.close();
};

export const largeSweep: Section = async function* () {
  const served = await stories.serveOpenPulls(5000);
  yield atMost("lost events are repaired, with 5,000 open", await stories.repairLostEvents(served), "min", 15);
  await served.close();
};

/** The Action's bundle on a schedule, when 200 rebased pull requests have their results and nothing has changed. */
export const actionSweep: Section = async function* ({ bundle, scratch }) {
  const file = (name: string, text = ""): string => (writeFileSync(join(scratch, name), text), join(scratch, name));
  for (const input of ["APP-TOKEN", "GITHUB-TOKEN"]) {
    await using github = await openStage();
    github.latency = 0;
    const repo = createRepo(github);
    const pulls = stories.openRebasedPulls(repo, 200);
    const env = {
      GITHUB_API_URL: github.url,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_EVENT_NAME: "schedule",
      GITHUB_EVENT_PATH: file("event.json", "{}"),
      GITHUB_OUTPUT: file("output"),
      GITHUB_STEP_SUMMARY: file("summary"),
      [`INPUT_${input}`]: input === "APP-TOKEN" ? github.installationToken(repo) : github.jobToken(repo),
    };
    const run = (): Promise<number> => timeProcess([join(bundle, "action", "index.js")], { scratch, env });
    const limits = { ...github.limits };
    github.limits.lift();
    await run();
    assert(pulls.every((pull) => (pull.status()?.state ?? pull.check()?.conclusion) === "success"));
    Object.assign(github.limits, limits).reset();
    github.log.clear();
    await run();
    const [whose, limit] = input === "APP-TOKEN" ? ["an App's", 20] : ["the job's", 333];
    yield atMost(`an idle sweep of 200, with ${whose} token`, github.log.count(), "calls", limit);
  }
};

/** Every call fails for 5 s while 100 events arrive, and then a request for changes on a pull request that is green. */
export const outage: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  const repo = await stage.warmRepo();
  const [green] = repo.pulls as [Pull];
  const events = times(100, () => stage.stage(repo, { commits: 1, files: 1 }).event);
  green.requestChanges("rita");
  const heal = github.fail(() => true, { status: 503 });
  await Promise.all([
    sleep(5000),
    ...[...events, github.webhooks.events.at(-1) as Delivery].map((event) => stage.deliver(event)),
  ]);
  heal();
  const returned = performance.now();
  await github.until(() => green.check()?.conclusion === "failure", 90_000);
  yield atMost("a green is taken back after an outage", performance.now() - returned, "ms", 2000);
};
