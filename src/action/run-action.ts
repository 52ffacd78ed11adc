import { getOctokit } from "@actions/github";
import type { Host } from "../engine/reconcile/retry.ts";
import { withMeter, type Meter } from "../forges/github/api/meter.ts";
import { readViewer } from "../forges/github/facts/forge.ts";
import { gatePlatform } from "../forges/github/gate-platform.ts";
import { WORKFLOWS_APP } from "../forges/github/results/result-names.ts";
import type { Posted } from "../model/target.ts";
import { runnerLog } from "../report/escape.ts";
import { conclude } from "./conclude.ts";
import { gateTargets } from "./gate-targets.ts";
import { pickTarget } from "./pick-target.ts";
import { recordMerges } from "./record-merges.ts";
import { readPullNumber, readToken, type Runner } from "./runner.ts";
import { maySweep, sweep } from "./sweep.ts";

const REQUEST_TIMEOUT_MS = 30_000;

/** In milliseconds. A job is billed by the minute, and the schedule repairs what these don't. */
const PAUSES = [250, 750, 2000];

/** Judges what the runner's event names. It never rejects: a failure fails the job. */
export async function runAction(runner: Runner): Promise<void> {
  const { core, context } = runner;
  try {
    const { token, posts } = readToken(runner);
    const pull = readPullNumber(runner);
    const { apiUrl, repo, eventName } = context;
    const http = { timeoutMs: REQUEST_TIMEOUT_MS, proxy: runner.proxyFor(apiUrl) };
    const octokit = getOctokit(token, { baseUrl: apiUrl, userAgent: "ordergate" });
    const meter = withMeter(octokit, http);
    const connection = { octokit, owner: repo.owner, name: repo.repo };
    const self = posts === "check" ? await readViewer(connection).catch(() => undefined) : { slug: WORKFLOWS_APP };
    const platform = gatePlatform(connection, { self, posts });
    const run = { ...runner, platform, meter, posts, host: hostOn(runner, meter) };

    const picked = await pickTarget(platform.facts, context, pull);
    if (picked.sweeps) {
      const { results, deferred } = await sweep(run, picked.sweeps);
      await conclude(run, picked, results, deferred);
      if (eventName !== "push" && (await maySweep(run))) await recordMerges(run, picked);
    } else {
      await conclude(run, picked, await gateTargets(run, picked.target ? [picked.target] : []));
      if (picked.closed) await recordMerges(run, picked);
    }
  } catch (error) {
    core.setFailed(runnerLog((error as Error).message));
  }
}

function hostOn({ core, context: { serverUrl, repo, runId }, env }: Runner, meter: Meter): Host {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  const written = new Map<string, Posted>();
  return {
    docsUrl: repository && ref ? `${serverUrl}/${repository}/blob/${encodeURI(ref)}/docs/refusals.md` : undefined,
    detailsUrl: runId ? `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}` : undefined,
    pauses: PAUSES,
    waitMs: () => meter.waitMs(),
    written: {
      get: (commit) => Promise.resolve(written.get(commit)),
      set: (commit, posted) => Promise.resolve(written.set(commit, posted)),
    },
    warn: (message) => core.warning(runnerLog(message)),
  };
}
