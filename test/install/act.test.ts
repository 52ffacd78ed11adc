import { execFile, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "@jest/globals";
import { GITHUB } from "../../src/forges/github/conventions.ts";
import { environmentsOf } from "../../stand-in/rest/routes/environments.ts";
import { relayed } from "../support/run-action.ts";
import { scratch } from "../support/run.ts";
import { newcomer } from "./runner.ts";
import { emptyClone } from "./support.ts";

const found = spawnSync("sh", ["-c", "command -v act"]).status === 0;
const withAct = found || process.env.ORDERGATE_TEST_TOOLS === "1" ? test : test.skip;

/** The Actions of GitHub's that the workflows use, each with a stand-in, as `act` may fetch nothing. */
const BORROWED = ["checkout@v5", "create-github-app-token@v3"].map((uses) => {
  const folder = fileURLToPath(new URL(`actions/${uses.replace(/@.*/, "")}`, import.meta.url));
  return `--local-repository=actions/${uses}=${folder}`;
});

/** Runs the default branch's workflows for an event, on this machine. Resolves to the log, and rejects if a job fails. */
async function act({ github, repo }, { name, payload }) {
  const [clone, home] = [emptyClone(), scratch()];
  // act ignores environments, and its schema lacks this one key of them.
  const read = (path) => repo.read(path).replace(/^ +deployment: false\n/m, "");
  clone.commit(Object.fromEntries(GITHUB.gateFiles.map((path) => [path, read(path)])));
  writeFileSync(join(home, "event.json"), JSON.stringify(payload));
  const { variables, secrets } = environmentsOf(repo).get("ordergate");
  const args = [
    name,
    `--eventpath=${join(home, "event.json")}`,
    "--platform=ubuntu-latest=-self-hosted",
    "--container-daemon-socket=-",
    "--action-offline-mode",
    "--no-skip-checkout",
    "--no-cache-server",
    "--cache-server-addr=127.0.0.1",
    "--artifact-server-addr=127.0.0.1",
    ...BORROWED,
    `--env=GITHUB_API_URL=${github.url}`,
    `--env=DEFAULT_BRANCH_FILES=${clone.root}`,
    `--var=APP_ID=${variables.APP_ID}`,
    "--secret=PRIVATE_KEY",
    `--secret=GITHUB_TOKEN=${github.jobToken(repo, { readOnly: true })}`,
  ];
  const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;
  const env = { PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: "1", PRIVATE_KEY: secrets.PRIVATE_KEY };
  const { stdout } = await promisify(execFile)("act", args, { cwd: clone.root, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

withAct.each([
  ["private", (stage, payload) => act(stage, { name: "pull_request_target", payload })],
  [
    "public",
    async (stage, payload) => {
      const event = { name: "pull_request", payload };
      expect(await act(stage, event)).toMatch(/Relay\] .*Job succeeded/);
      return act(stage, relayed(event));
    },
  ],
])(
  "the workflows that install writes in a %s repository answer its probe",
  async (visibility, run) => {
    const stage = await newcomer({ private: visibility === "private" });
    stage.job = (payload) => run(stage, payload);
    const { code, doctor } = await stage.install(["--wait", "30"]);
    expect([code, doctor.status]).toEqual([0, "ok"]);
    expect(stage.repo.check(stage.repo.pulls[0].head).suite.app).toBe(stage.github.apps.at(-1));
  },
  60_000,
);
