import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach } from "@jest/globals";
import { workflowTexts } from "../../src/forges/github/install/workflow-texts.ts";
import { folder } from "../support/clone.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { CLI, ordergate, scratch } from "../support/run.ts";

export const ACTION = `acme/ordergate@${"a1".repeat(20)}`;

export const workflows = (choices = {}) =>
  workflowTexts({ uses: ACTION, isPrivate: false, runner: "ubuntu-latest", ...choices });

/** A clone of `acme/widgets` with no commit. */
export function emptyClone(remote = "https://github.com/acme/widgets.git") {
  const clone = folder(scratch());
  clone.git("init", "-q", "-b", "main");
  if (remote) clone.git("remote", "add", "origin", remote);
  return { ...clone, read: (path) => readFileSync(join(clone.root, path), "utf8") };
}

/** A repository on which the gate has reported, as "status" or as the App's "check". `run` is the command on it. */
export async function reportedRepo(as, options = {}) {
  const stage = await gatedRepo({ asWritten: true, ...options });
  const { github, repo } = stage;
  const pull = stage.open();
  async function report(token, path, body) {
    const headers = { authorization: `token ${token}`, "content-type": "application/json" };
    const url = `${github.url}/repos/acme/widgets/${path}`;
    const response = await github.fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
  }
  const postCheck = (token, head = pull.head) =>
    report(token, "check-runs", { name: "ordergate", head_sha: head.oid, conclusion: "failure" });
  const postStatus = (token, state = "failure", head = pull.head) =>
    report(token, `statuses/${head.oid}`, { context: "ordergate", state });
  if (as === "check") await postCheck(github.installationToken(repo));
  if (as === "status") await postStatus(github.jobToken(repo));

  const run = (command, args = [], token = undefined, env = {}) =>
    ordergate([command, "acme/widgets", ...args], { env: { ...stage.env(token), ...env } });
  return { ...stage, pull, postCheck, postStatus, run };
}

/** An admin's fine-grained token, to which check "suites" or "runs" come back null. */
export function fineGrained(github, nodes, permissions = undefined) {
  github.quirks.deniedCheckNodes = nodes;
  return github.userToken(undefined, { fineGrained: true, permissions });
}

/** An active ruleset that requires the gate on the default branch. */
export function ruleset({ pin = undefined, ...fields } = {}) {
  const checks = [{ context: "tests" }, { context: "ordergate", ...(pin && { integration_id: pin }) }];
  return {
    id: 7,
    name: "ordergate",
    enforcement: "active",
    conditions: { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } },
    rules: [
      {
        type: "required_status_checks",
        parameters: { strict_required_status_checks_policy: true, required_status_checks: checks },
      },
      { type: "deletion" },
    ],
    ...fields,
  };
}

const started = [];
afterEach(() => started.splice(0).forEach((child) => child.kill()));

/** Starts `ordergate setup` and opens its page. `done` resolves to the command's exit code and all that it printed. */
export async function startSetup(github, args, cwd = scratch()) {
  const env = { PATH: process.env.PATH, GITHUB_API_URL: `${github.url}/api/v3` };
  const child = spawn(process.execPath, [CLI, "setup", ...args], { cwd, env });
  started.push(child);
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const done = once(child, "close").then(([code]) => ({ code, printed }));
  await once(child.stderr, "data");
  const url = /http:\S+/.exec(printed)[0];
  return { cwd, url, done, ...(await readForm(url)) };
}

/** What the registration's page would post to GitHub. */
export async function readForm(url) {
  const page = await (await fetch(url)).text();
  const attribute = (name) =>
    new RegExp(`${name}="(.*?)"`, "s").exec(page)[1].replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  return { formUrl: attribute("action"), manifest: attribute("value") };
}
