import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { RELAY_TITLE } from "../../src/forges/github/install/relay-title.ts";
import { ACTION, runNode, scratch } from "./run.ts";

export const ACTION_YML = parse(readFileSync(new URL("../../action.yml", import.meta.url), "utf8"));

/**
 * Runs the Action's bundle as a runner would, against a stand-in that is listening.
 *
 *     await runAction(repo, github.webhooks.last("pull_request.opened"), { node, inputs: { "app-token": token } });
 *
 * `event` is `{ name, payload }`; a name alone, such as "schedule", has only the repository for a payload.
 * Resolves to `{ code, outputs, summary, log }`.
 */
export async function runAction(repo, event, { env = {}, node = undefined, ...options } = {}) {
  const { name, payload, variables } = jobFor(repo, event, options);
  const folder = scratch();
  const file = (base, text = "") => {
    writeFileSync(join(folder, base), text);
    return join(folder, base);
  };
  const files = { GITHUB_OUTPUT: file("output"), GITHUB_STEP_SUMMARY: file("summary") };

  const { code, stdout, stderr } = await runNode(ACTION, [], {
    node,
    cwd: folder,
    env: {
      GITHUB_ACTIONS: "true",
      GITHUB_API_URL: repo.github.url,
      GITHUB_SERVER_URL: "https://github.com",
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_RUN_ID: "77",
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: file("event.json", JSON.stringify(payload)),
      ...files,
      ...variables,
      ...env,
    },
  });
  const written = readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, output, , value]) => [output, value]));
  return { code, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"), log: stdout + stderr };
}

/** The same from source, with no process and no waiting. `pauses` has the milliseconds that it would have waited. */
export async function runActionInProcess(repo, event, { env = {}, ...options } = {}) {
  const { runAction: run } = await import("../../src/action/run-action.ts");
  const { name, payload, variables } = jobFor(repo, event, options);
  const result = { code: 0, outputs: {}, summary: "", log: "", pauses: [] };
  const say = (start) => (message) => void (result.log += `${start}${message}\n`);
  await run({
    core: {
      getInput: (input) => variables[`INPUT_${input.toUpperCase()}`].trim(),
      info: say(""),
      notice: say("::notice::"),
      warning: say("::warning::"),
      setFailed: (message) => (say("::error::")(message), (result.code = 1)),
      setOutput: (output, value) => (result.outputs[output] = value),
      summary: { addRaw: (text) => ({ write: async () => (result.summary += text) }) },
    },
    context: {
      eventName: name,
      payload: JSON.parse(JSON.stringify(payload)),
      repo: { owner: repo.owner.login, repo: repo.name },
      runId: 77,
      apiUrl: env.GITHUB_API_URL ?? repo.github.url,
      serverUrl: "https://github.com",
    },
    env: { ...variables, ...env },
    proxyFor: () => "",
    sleep: async (ms) => ms > 0 && result.pauses.push(ms),
  });
  return result;
}

function jobFor(repo, event, { token = repo.github.jobToken(repo), inputs = {} }) {
  const { name, payload = { repository: { id: repo.databaseId, default_branch: repo.defaultBranch } } } =
    typeof event === "string" ? { name: event } : event;
  const defaults = Object.entries(ACTION_YML.inputs).map(([input, declared]) => [input, declared.default ?? ""]);
  const given = Object.entries({ ...Object.fromEntries(defaults), "github-token": token, ...inputs });
  const variables = Object.fromEntries(given.map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value]));
  return { name, payload, variables };
}

/** The `workflow_run` event that follows the relay's run for an event. As for a fork, it lists no pull request. */
export function relayed({ name, payload }) {
  const { pull_request: pull, merge_group: group, repository } = payload;
  const detail = payload.review ? `review ${payload.review.node_id}` : (payload.before ?? "");
  const values = [pull ? `#${pull.number}` : "merge group", payload.action, detail];
  const run = {
    event: name,
    head_sha: pull?.head.sha ?? group.head_sha,
    head_branch: pull?.head.ref ?? group.head_ref.replace("refs/heads/", ""),
    display_title: RELAY_TITLE.replace(/\$\{\{.*? \}\}/g, () => values.shift()).trim(),
    pull_requests: [],
  };
  return { name: "workflow_run", payload: { action: "completed", workflow_run: run, repository } };
}
