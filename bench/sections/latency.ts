import { request } from "undici";
import type { LoggedRequest } from "../../stand-in/http/request-log.ts";
import type { StandIn } from "../../stand-in/stand-in.ts";
import { openAppStage } from "../app-stage.ts";
import { rounded } from "../figure.ts";
import { byTurns, median, quantile } from "../samples.ts";
import type { Section } from "../section.ts";
import { openStage } from "../stage.ts";

type Call = Pick<LoggedRequest, "path" | "body">;

const TRIVIAL: Call = { path: "/graphql", body: { query: "{ __typename }" } };
const ROUNDS = 51;

/** Makes calls one after another from a bare client. Like the App's time, this ends when the last takes effect. */
async function timeCalls(github: StandIn, token: string, calls: Call[]): Promise<number> {
  const started = performance.now();
  for (const { path, body } of calls) {
    const headers = { authorization: `token ${token}` };
    await (await request(github.url + path, { method: "POST", headers, body: JSON.stringify(body) })).body.dump();
  }
  return (github.log.requests.at(-1)?.endedAt ?? NaN) - started;
}

/** One usual pull request at a time, from sending its webhook to its check run. */
export const latency: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  await stage.warmUp();
  const repo = await stage.warmRepo();
  const token = github.installationToken(repo);

  const { pull, event } = stage.stage(repo);
  await stage.timeToGreen([pull], [event]);
  const calls = [...github.log.requests];
  yield { name: "calls for a usual evaluation", value: calls.length, unit: "", target: ["at most", 2], policyBot: 4 };
  github.log.clear();
  await stage.deliver(event);
  await stage.app.idle();
  yield { name: "calls for an unchanged answer", value: github.log.requests.length, unit: "", target: ["at most", 1] };
  yield { name: "cost of the read, by GitHub's formula", value: calls[0]?.cost ?? NaN, unit: "points" };

  const samples = await byTurns(ROUNDS, {
    floor: () => timeCalls(github, token, [TRIVIAL, TRIVIAL]),
    replay: () => timeCalls(github, token, calls),
    app: () => stage.timeNew(repo),
  });
  const [floor, app] = [median(samples.floor), median(samples.app)];
  yield { name: "floor: two empty calls, with no webhook", value: floor, unit: "ms" };
  yield { name: "the App's own two calls, replayed by a bare client", value: median(samples.replay), unit: "ms" };
  const note = `95th percentile ${rounded(quantile(samples.app, 0.95))}`;
  yield { name: "webhook to posted result, median", value: app, unit: "ms", note, policyBot: 204 };
  yield { name: "that median over the floor", value: app / floor, unit: "times", target: ["at most", 1.1] };
};
