import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterEach } from "@jest/globals";
import { environmentsOf } from "../../stand-in/rest/routes/environments.ts";
import { confirmManifest } from "../../stand-in/rest/routes/manifests.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { relayed, runActionInProcess } from "../support/run-action.ts";
import { CLI, ordergate, scratch } from "../support/run.ts";
import { emptyClone, readForm } from "./support.ts";

const started = [];
afterEach(() => started.splice(0).forEach((child) => child.kill()));

/** The gate's job, as the App whose key the environment holds if the workflow asks for that. It fails without the key. */
function judge({ github, repo }, payload) {
  const event = relayed({ name: "pull_request", payload });
  if (!repo.read(".github/workflows/ordergate.yml").includes("app-token")) return runActionInProcess(repo, event);
  const { variables, secrets } = environmentsOf(repo).get("ordergate");
  const app = github.apps.find(({ id }) => id === Number(variables.APP_ID));
  if (secrets.PRIVATE_KEY.replaceAll("\\n", "\n") !== app.privateKey.trim()) throw new Error("The key is another's.");
  const inputs = { "app-token": github.installationToken(repo, { app }) };
  return runActionInProcess(repo, event, { inputs });
}

/** An ungated repository and a clone of it. `stage.job` runs for each pull request that the command opens. */
export async function newcomer(options = {}) {
  const stage = await gatedRepo({ asWritten: true, installed: false, ...options });
  const { github, repo, last } = stage;
  const [clone, home] = [emptyClone(), scratch()];
  const env = { ...stage.env(), HOME: home };
  Object.assign(stage, { clone, home, job: (payload) => judge(stage, payload), jobs: [] });
  github.log.listeners.add(({ method, path }) => {
    if (method === "POST" && path.endsWith("/pulls") && repo.read(".github/workflows/ordergate.yml"))
      stage.jobs.push(stage.job?.(last("pull_request.opened").payload));
    // A job that fails ends the command, which would otherwise wait for it.
    stage.jobs.at(-1)?.catch(() => started.forEach((child) => child.kill()));
  });

  stage.run = async (...args) => {
    const { code, stdout, stderr } = await ordergate([...args, "--json"], { cwd: clone.root, env });
    return { ...(stdout && JSON.parse(stdout)), code, said: stdout + stderr };
  };

  /** Runs `install --yes`, and confirms the App as a person would in a browser. */
  stage.install = async (args = [], { installsApp = true } = {}) => {
    const options = { cwd: clone.root, env: { PATH: process.env.PATH, ...env } };
    const child = spawn(process.execPath, [CLI, "install", "--yes", "--json", ...args], options);
    started.push(child);
    const printed = { stdout: "", stderr: "" };
    let browsing;
    async function browse(url) {
      const { formUrl, manifest } = await readForm(url);
      Object.assign(stage, { formUrl, manifest: JSON.parse(manifest) });
      await fetch(confirmManifest(github, formUrl, manifest), { redirect: "manual" });
      if (installsApp) github.install(repo, github.apps.at(-1));
    }
    for (const name of ["stdout", "stderr"]) {
      child[name].on("data", (text) => {
        printed[name] += text;
        const url = /(http:\S+state=\S+)\n/.exec(printed.stderr)?.[1];
        if (url) browsing ??= browse(url);
      });
    }
    const [code] = await once(child, "close");
    await Promise.all([browsing, ...stage.jobs]);
    return { ...(printed.stdout && JSON.parse(printed.stdout)), code, said: printed.stdout + printed.stderr };
  };
  return stage;
}
