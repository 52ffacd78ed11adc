import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { expect, test } from "@jest/globals";
import { parse } from "yaml";
import { confirmManifest } from "../../stand-in/rest/routes/manifests.ts";
import { startServe } from "../../stand-in/serve-process.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { relayed, runAction } from "../support/run-action.ts";
import { CLI, ordergate } from "../support/run.ts";
import { emptyClone, startSetup, workflows } from "./support.ts";

const page = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), "utf8");
const GUIDE = page("install").split("## Install it by hand")[1] + page("app");

/** The arguments of the guide's first command line that starts so. */
function fromGuide(start) {
  const line = GUIDE.split("\n").find((each) => each.startsWith(`ordergate ${start}`));
  return [...line.matchAll(/"(.*?)"|\S+/g)].slice(1).map(([word, inQuotes]) => inQuotes ?? word);
}

/** Follows the guide from `init` on. `answer` lets the host deal with the newest event of a kind. */
async function walk({ repo, env }, init, answer) {
  const clone = emptyClone();
  async function run(args) {
    const { code, stdout, stderr } = await ordergate(args, { cwd: clone.root, env: env() });
    expect({ code, stdout, stderr }).toMatchObject({ code: 0 });
    return stdout;
  }
  function push(branch) {
    clone.commit();
    const paths = clone.git("ls-files").split("\n");
    return repo.commit(branch, Object.fromEntries(paths.map((path) => [path, clone.read(path)])));
  }

  await run(fromGuide(init));
  const { oid } = push("main");
  const local = clone.git("rev-parse", "HEAD");
  expect((await ordergate(["protect", "--yes"], { cwd: clone.root, env: env() })).code).toBe(1);

  clone.git("switch", "-q", "-c", "first-order");
  await run(fromGuide("new"));
  // The stand-in takes files rather than git's objects, so its id for the same commit differs.
  const path = ".orders/first-order.md";
  clone.write({ [path]: clone.read(path).replace(new RegExp(`${local.slice(0, 7)}[0-9a-f]*`, "g"), oid) });
  push("first-order");
  const pull = repo.open("first-order", { title: "wip" });
  await answer("pull_request");

  await run([...fromGuide("protect"), "--yes"]);
  const report = await run(fromGuide("doctor"));
  expect(() => pull.merge()).toThrow('Required status check "ordergate" is failing');

  pull.approve("mona");
  await answer("pull_request_review");
  pull.merge({ method: "squash" });
  expect(repo.tip().message).toMatch(/^Try the gate/);
  return [...report.matchAll(/^(?:warning|unknown|failed) +(\w+)/gm)].map(([, check]) => check);
}

const EMPTY = { asWritten: true, files: null, collaborators: { mona: "write" } };

test.each([false, true])("by Action, on a repository with private: %s", async (isPrivate) => {
  const stage = await gatedRepo({ ...EMPTY, private: isPrivate, installed: false });
  const { github, repo, last } = stage;
  github.createRepo("acme/ordergate", { installed: false });

  const warnings = await walk(stage, "init --action", (kind) => {
    const [gate, relay] = ["ordergate", "ordergate-relay"].map((name) =>
      parse(repo.read(`.github/workflows/${name}.yml`)),
    );
    const name = [kind, `${kind}_target`].find((each) => each in gate.on || each in relay.on);
    const event = { name, payload: last(kind).payload };
    const granted = Object.entries(gate.jobs.judge.permissions).map(([scope, level]) => [
      scope.replace("-", "_"),
      level,
    ]);
    const token = github.jobToken(repo, { permissions: Object.fromEntries(granted) });
    return runAction(repo, name in gate.on ? event : relayed(event), { token });
  });
  expect(warnings).toEqual(["pinned"]);
});

test("Copilot's pull request, whose own runs wait, is judged when a person marks it ready", async () => {
  const { repo, open, last } = await gatedRepo();
  const pull = open("copilot/fix", {}, { author: "copilot-swe-agent[bot]", draft: true });
  const payload = { ...last("pull_request").payload, action: "ready_for_review" };
  expect(parse(Object.values(workflows())[1]).on.pull_request.types).toContain(payload.action);
  const { outputs } = await runAction(repo, relayed({ name: "pull_request", payload }));
  expect(JSON.parse(outputs.results)).toMatchObject([{ number: pull.number, commit: pull.head.oid }]);
});

test("by App, where a forged status does not open the gate", async () => {
  const stage = await gatedRepo({ ...EMPTY, installed: false });
  const { github, repo } = stage;
  const { cwd, done, formUrl, manifest } = await startSetup(github, fromGuide("setup").slice(1));
  await fetch(confirmManifest(github, formUrl, manifest), { redirect: "manual" });
  await done;
  // The stand-in delivers webhooks to one App only.
  Object.assign(github.app, github.apps.pop());
  github.install(repo);

  const app = await startServe(github, { cli: CLI, env: parseEnv(readFileSync(join(cwd, ".env"), "utf8")) });
  const warnings = await walk(stage, "init --app", () => app.idle()).finally(() => app.stop());
  expect(warnings).toEqual([]);

  const forger = repo.open("forged", { files: { "src/a.ts": "" } });
  const forged = await fetch(`${github.url}/repos/acme/widgets/statuses/${forger.head.oid}`, {
    method: "POST",
    headers: { authorization: `token ${github.userToken("agent")}` },
    body: JSON.stringify({ context: "ordergate", state: "success" }),
  });
  expect(forged.status).toBe(201);
  expect(() => forger.merge()).toThrow("is expected");
});
