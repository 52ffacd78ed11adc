import assert from "node:assert/strict";
import { hasGitea } from "../../stand-in/gitea/process.ts";
import { rounded, type Figure } from "../figure.ts";
import { type Call, openRecorder, replay, roundTrips } from "../gitea/calls.ts";
import { type GiteaStage, openGiteaStage, type StagedPull, timeAnswers } from "../gitea/stage.ts";
import { byTurns, median } from "../samples.ts";
import type { Section } from "../section.ts";

const ROUNDS = 11;
const BURST = 100;
const [SHORT, LONG] = [10, 20_000];

function take(pulls: StagedPull[]): StagedPull {
  const pull = pulls.shift();
  assert.ok(pull, "Too few pull requests were staged.");
  return pull;
}

/** The calls for a new pull request and for its approval, once the cache has the repository. */
async function recordCalls(
  stage: GiteaStage,
  pulls: StagedPull[],
): Promise<{ pull: StagedPull; opened: Call[]; approved: Call[] }> {
  using recorder = await openRecorder(stage.url);
  await using gate = await stage.serve(recorder.url);
  await timeAnswers(gate, [take(pulls).opened], "waiting");
  const pull = take(pulls);
  const opened = await recorder.record(() => timeAnswers(gate, [pull.opened], "waiting"));
  const approval = await pull.approve();
  return { pull, opened, approved: await recorder.record(() => timeAnswers(gate, [approval], "passed")) };
}

/** Leaves out what follows the status: the look for a request to merge. */
function untilStatus(calls: Call[]): Call[] {
  const status = calls.find(({ method, path }) => method === "POST" && path.includes("/statuses/"));
  assert.ok(status, "No status was posted.");
  return calls.filter(({ round }) => round <= status.round);
}

function trips(name: string, calls: Call[]): Figure {
  const needed = untilStatus(calls);
  const note = `${needed.length} calls, and ${calls.length - needed.length} after the status`;
  return { name, value: roundTrips(needed), unit: "", target: ["at most", 3], note };
}

/** The real server against a real Gitea on loopback, with no delay added. Both share the cores. */
export const gitea: Section = async function* (setting) {
  if (!hasGitea()) return console.log("  Not measured: gitea is not on the path.");
  await using stage = await openGiteaStage(setting);
  const short = await stage.createRepo(SHORT, 3 + 2 * ROUNDS);
  const long = await stage.createRepo(LONG, 1 + ROUNDS);

  const { pull: model, opened, approved } = await recordCalls(stage, short);
  yield trips("round trips to a new pull request's status, warm cache", opened);
  yield trips("round trips to the status after its approval", approved);

  /** The gate's own calls for a new pull request, made for each of these at once. */
  async function timeBare(pulls: StagedPull[]): Promise<number> {
    const rewordFor = (pull: StagedPull) => (text: string) =>
      text
        .replaceAll(model.head, pull.head)
        .replaceAll(model.base, pull.base)
        .replaceAll(`/${model.owner}/`, `/${pull.owner}/`)
        .replaceAll(encodeURIComponent(model.branch), encodeURIComponent(pull.branch))
        .replace(new RegExp(`(?<=/(?:pulls|issues)/)${model.number}\\b`), String(pull.number));
    const started = performance.now();
    await Promise.all(pulls.map((pull) => replay(stage.url, untilStatus(opened), rewordFor(pull))));
    return performance.now() - started;
  }

  await using gate = await stage.serve(stage.url);
  const timeNew = (pulls: StagedPull[]): Promise<number> =>
    timeAnswers(
      gate,
      pulls.map((pull) => pull.opened),
      "waiting",
    );
  const cold = [await timeNew([take(short)]), await timeNew([take(long)])];
  let last = model;
  const samples = await byTurns(ROUNDS, {
    bare: () => timeBare([take(short)]),
    opened: () => timeNew([(last = take(short))]),
    approved: async () => timeAnswers(gate, [await last.approve()], "passed"),
    long: () => timeNew([take(long)]),
  });
  const [bare, usual] = [median(samples.bare), median(samples.opened)];
  yield { name: "the gate's own calls, replayed by a bare client", value: bare, unit: "ms" };
  const note = `${rounded(usual / bare)} times the bare calls`;
  yield { name: "webhook to status, for a new pull request, median", value: usual, unit: "ms", note };
  yield { name: "webhook to status, for its approval, median", value: median(samples.approved), unit: "ms" };
  yield {
    name: `a history of ${rounded(LONG)} commits over one of ${SHORT}`,
    value: median(samples.long) / usual,
    unit: "times",
    target: ["at most", 1.25],
    note: `with an empty cache, ${cold.toReversed().map(rounded).join(" ms and ")} ms`,
  };

  const crowd = await stage.createRepo(SHORT, 1 + 2 * BURST);
  await timeNew([take(crowd)]);
  const bareBurst = await timeBare(crowd.splice(0, BURST));
  const burst = await timeNew(crowd);
  yield { name: `the calls for ${BURST} at once, from a bare client`, value: bareBurst / 1000, unit: "s" };
  const rate = `${rounded((1000 * BURST) / burst)} a second, ${rounded(burst / bareBurst)} times the bare calls`;
  yield { name: `${BURST} new pull requests at once`, value: burst / 1000, unit: "s", note: rate };
};
