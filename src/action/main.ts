import { setFailed, warning } from "@actions/core";
import { context, getOctokit } from "@actions/github";
import { getProxyUrl } from "@actions/http-client";
import { judgeCommit } from "../engine/evaluate/judge-commit.ts";
import { createSend } from "../forges/http.ts";
import { withTransport } from "../forges/github/api/client.ts";
import { createForgeCache } from "../forges/github/facts/forge-cache.ts";
import { createForge } from "../forges/github/facts/forge.ts";
import { publish } from "../forges/github/results/publish.ts";
import { WORKFLOWS_APP } from "../forges/github/results/result-names.ts";
import { runnerLog } from "../report/runner-log.ts";
import { conclude } from "./conclude.ts";
import type { Gate } from "./gate-commit.ts";
import { gateTargets } from "./gate-targets.ts";
import { readInputs } from "./inputs.ts";
import { pickTargets, type RunnerEvent } from "./pick-targets.ts";
import { recordMerges } from "./record-merges.ts";

const REQUEST_TIMEOUT_MS = 30_000;

function refusalsPage(): string | undefined {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
  return repository && ref ? `${context.serverUrl}/${repository}/blob/${encodeURI(ref)}/docs/refusals.md` : undefined;
}

async function run(): Promise<void> {
  const { token, as, pull } = readInputs();
  const { owner, repo: name } = context.repo;
  const send = createSend(context.apiUrl, { timeoutMs: REQUEST_TIMEOUT_MS, proxy: getProxyUrl(context.apiUrl) });
  const octokit = withTransport(getOctokit(token), send);

  const connection = { octokit, owner, name };
  const self = as === "check" ? "viewer" : { slug: WORKFLOWS_APP };
  const forge = createForge(connection, { self, posts: as, cache: createForgeCache() });
  const docsUrl = refusalsPage();
  const detailsUrl = context.runId ? `${context.serverUrl}/${owner}/${name}/actions/runs/${context.runId}` : undefined;
  const warn = (message: string): void => warning(runnerLog(message));
  const gate: Gate = {
    judge: (target) => judgeCommit(forge, target),
    publish: (outcome) => publish(connection, outcome, { as, docsUrl, detailsUrl, warn }),
  };

  const event = { name: context.eventName, payload: context.payload } as RunnerEvent;
  const picked = await pickTargets(forge, event, pull);
  await conclude(picked, await gateTargets(gate, picked.targets), { as, docsUrl });
  await recordMerges(connection, event, picked, { self, posts: as, docsUrl, detailsUrl });
}

run().catch((error: Error) => setFailed(runnerLog(error.message)));
