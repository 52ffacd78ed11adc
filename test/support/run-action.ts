import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { RELAY_TITLE } from "../../src/action/relay-title.ts";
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
export async function runAction(repo, event, { token = undefined, inputs = {}, env = {}, node = undefined } = {}) {
  const { name, payload = { repository: { id: repo.databaseId, default_branch: repo.defaultBranch } } } =
    typeof event === "string" ? { name: event } : event;
  const folder = scratch();
  const file = (base, text = "") => {
    writeFileSync(join(folder, base), text);
    return join(folder, base);
  };
  const files = { GITHUB_OUTPUT: file("output"), GITHUB_STEP_SUMMARY: file("summary") };
  const defaults = Object.entries(ACTION_YML.inputs).map(([input, declared]) => [input, declared.default ?? ""]);
  const given = { ...Object.fromEntries(defaults), "github-token": token ?? repo.github.jobToken(repo), ...inputs };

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
      ...Object.fromEntries(Object.entries(given).map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value])),
      ...env,
    },
  });
  const written = readFileSync(files.GITHUB_OUTPUT, "utf8").matchAll(/^(.+?)<<(.+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, output, , value]) => [output, value]));
  return { code, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8"), log: stdout + stderr };
}

/** The `workflow_run` event that follows the relay's run for an event. As for a fork, it lists no pull request. */
export function relayed({ name, payload }) {
  const { pull_request: pull, merge_group: group, repository } = payload;
  const values = [pull ? `#${pull.number}` : "merge group", payload.action, payload.before ?? ""];
  const run = {
    event: name,
    head_sha: pull?.head.sha ?? group.head_sha,
    head_branch: pull?.head.ref ?? group.head_ref.replace("refs/heads/", ""),
    display_title: RELAY_TITLE.replace(/\$\{\{.*?\}\}/g, () => values.shift()).trim(),
    pull_requests: [],
  };
  return { name: "workflow_run", payload: { action: "completed", workflow_run: run, repository } };
}
