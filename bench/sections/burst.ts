import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Pull } from "../../stand-in/model/pull.ts";
import { openAppStage, type NodeSettings } from "../app-stage.ts";
import type { Plan } from "../bare-handler.ts";
import { rounded, type Figure } from "../figure.ts";
import { byTurns, median, times } from "../samples.ts";
import type { Section } from "../section.ts";
import { openStage } from "../stage.ts";

const PULLS = 100;
const BURSTS = 5;
const PROCESSES = 5;

/** Each burst is on a new installation, since two would pass GitHub's limit on one's writes in a minute. */
async function burstsOfOneProcess(
  cli: string,
  settings?: NodeSettings,
): Promise<{ rates: number[]; megabytes: number; refused: number }> {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli, settings);
  const { rates } = await byTurns(BURSTS, {
    rates: async () => (1000 * PULLS) / (await stage.timeNew(await stage.warmRepo(), PULLS)),
  });
  return { rates, megabytes: stage.megabytes("VmHWM"), refused: github.limits.refused };
}

function rate(name: string, rates: number[]): Figure {
  const note = `${rounded(Math.min(...rates))} to ${rounded(Math.max(...rates))}`;
  return { name, value: median(rates), unit: "/s", target: ["at least", 100], note, policyBot: 48 };
}

/** Warm bursts by turns, on the App and on a process that only makes the App's two calls for each delivery. */
async function againstBareHandler(cli: string): Promise<{ app: number; bare: number; refused: number }> {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  using handler = fork(new URL("../bare-handler.ts", import.meta.url), { execArgv: ["--import", "tsx"] });
  const [port] = (await once(handler, "message")) as [number];

  async function timeBare(): Promise<number> {
    const repo = await stage.warmRepo();
    await stage.timeNew(repo);
    const [model, calls, token] = [repo.pulls.at(-1) as Pull, github.log.filter(), github.installationToken(repo)];
    assert.equal(calls.length, 2);
    const reword = (body: object, pull: Pull): string =>
      JSON.stringify(body, (key, value: unknown) => (/^v\d/.test(key) && value === model.number ? pull.number : value))
        .replaceAll(model.head.oid, pull.head.oid)
        .replaceAll(model.branch, pull.branch);
    const staged = times(PULLS, () => stage.stage(repo));
    const plan: Plan = {};
    for (const { pull, event } of staged)
      plan[event.id] = calls.map(({ path, body }) => ({ url: github.url + path, token, body: reword(body, pull) }));
    handler.send(plan);
    await once(handler, "message");
    const [pulls, events] = [staged.map(({ pull }) => pull), staged.map(({ event }) => event)];
    return stage.timeToGreen(pulls, events, `http://127.0.0.1:${port}`);
  }

  const trials = { app: async () => stage.timeNew(await stage.warmRepo(), PULLS), bare: timeBare };
  await byTurns(BURSTS, trials);
  const { app, bare } = await byTurns(BURSTS, trials);
  return { app: median(app), bare: median(bare), refused: github.limits.refused };
}

export const burst: Section = async function* ({ cli }) {
  // The stand-in shares the cores, and is slow until its own code is compiled.
  await burstsOfOneProcess(cli);
  const plain = await burstsOfOneProcess(cli, {});
  const runs = [];
  while (runs.length < PROCESSES) runs.push(await burstsOfOneProcess(cli));

  const first = runs.flatMap(({ rates }) => rates.slice(0, 1));
  const later = runs.flatMap(({ rates }) => rates.slice(1));
  yield rate(`${PULLS} pull requests at once, in a new process, median`, first);
  yield rate("its later bursts, median", later);
  yield { name: "the same, against policy-bot with 100 workers", value: median(later), unit: "/s", policyBot: 290 };
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
  yield { name: "highest peak memory", value: peak, unit: "MB", target: ["under", 150], policyBot: 25 };
  yield { name: "with no Node flags: later bursts, median", value: median(plain.rates.slice(1)), unit: "/s" };
  yield { name: "with no Node flags: peak memory", value: plain.megabytes, unit: "MB" };

  const { app, bare, refused } = await againstBareHandler(cli);
  const note = `${rounded(app)} ms and ${rounded(bare)} ms`;
  yield {
    name: "a warm burst, over a bare handler's",
    value: app / bare,
    unit: "times",
    target: ["at most", 1.5],
    note,
  };
  const value = runs.reduce((sum, run) => sum + run.refused, refused);
  yield { name: "calls refused for a rate limit", value, unit: "", target: ["at most", 0] };
};
