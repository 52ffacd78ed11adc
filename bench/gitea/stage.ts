import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { accountsOn } from "../../stand-in/gitea/accounts.ts";
import { type GiteaGate, serveOn } from "../../stand-in/gitea/gate.ts";
import { GITEA_ADMIN, startGitea } from "../../stand-in/gitea/process.ts";
import { deliver, type Delivery, WebhookTap } from "../../stand-in/gitea/webhooks.ts";
import { times } from "../samples.ts";
import type { Setting } from "../section.ts";
import { orderText, POLICY, TASK } from "../usual-texts.ts";

const GATE = "gate";
const PATIENCE_MS = 300_000;

export interface StagedPull {
  owner: string;
  number: number;
  branch: string;
  head: string;
  base: string;
  /** Its real webhook, which has not been delivered. */
  opened: Delivery;
  /** Resolves to the approval's webhook. */
  approve(): Promise<Delivery>;
}

export interface GiteaStage extends AsyncDisposable {
  url: string;
  /** A protected repository with this many commits on `main`, and this many of the usual pull request. */
  createRepo(commits: number, pulls: number): Promise<StagedPull[]>;
  /** The real `ordergate serve`, with no sweep, which reaches Gitea at `url`. */
  serve(url: string): Promise<GiteaGate & AsyncDisposable>;
}

/** In seconds. Git walks a history by date, so each commit is a minute after the last. */
let clock = Date.UTC(2025, 0) / 1000;

/** One commit, as `git fast-import` reads it. */
function commitText(branch: string, login: string, files: Record<string, string>, from?: string): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const edits = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`);
  const committer = `committer ${login} <${login}@example.com> ${(clock += 60)} +0000\n`;
  return `commit refs/heads/${branch}\n${committer}${data("Work")}${from ? `from ${from}\n` : ""}${edits.join("")}\n`;
}

/** An order of 8 KB, three commits and five files. */
function usualBranch(branch: string, forkPoint: string): string {
  const work = Object.fromEntries(times(4, (index) => [`src/part-${index}/new.ts`, `// ${branch}\n`]));
  const first = commitText(
    branch,
    "agent",
    { [`.orders/${branch}.md`]: orderText({ branch, forkPoint }), ...work },
    forkPoint,
  );
  return (
    first + times(2, (step) => commitText(branch, "agent", { "src/part-0/new.ts": `// ${branch}, ${step}\n` })).join("")
  );
}

/** A new Gitea on loopback. Its webhooks are kept, for the measurement to deliver. */
export async function openGiteaStage({ cli, scratch }: Setting): Promise<GiteaStage> {
  const gitea = await startGitea({ quickHooks: true });
  const account = accountsOn(gitea.url);
  const [admin, agent, rita, gate] = [
    await account(GITEA_ADMIN),
    await account("agent"),
    await account("rita"),
    await account(GATE),
  ];
  const webhooks = new WebhookTap();
  const hookUrl = await webhooks.listen();
  let owners = 0;

  async function createRepo(commits: number, count: number): Promise<StagedPull[]> {
    const owner = `owner${++owners}`;
    const [name, folder] = [`${owner}/widgets`, join(scratch, owner)];
    await admin.api("POST", "/orgs", { username: owner });
    const { id } = await admin.api<{ id: number }>("POST", `/orgs/${owner}/repos`, { name: "widgets", private: true });
    for (const { login } of [agent, rita])
      await admin.api("PUT", `/repos/${name}/collaborators/${login}`, { permission: "write" });

    const git = (args: string[], input?: string): string =>
      execFileSync("git", ["--git-dir", folder, ...args], { input, encoding: "utf8" }).trim();
    const run = (file: string, args: string[], env = {}): Promise<unknown> =>
      promisify(execFile)(file, args, { env: { PATH: process.env.PATH, ...env } });
    git(["init", "--quiet", "--bare"]);
    const history = times(commits, (index) =>
      commitText(
        "main",
        "rita",
        index === 0 ? { ".gitea/ordergate.yml": POLICY } : { [`src/part-${index % 3}/old.ts`]: `// ${index}\n` },
      ),
    );
    git(["fast-import", "--quiet"], history.join(""));
    const branches = times(count, (index) => `fix/retry-${1001 + index}`);
    const tip = git(["rev-parse", "main"]);
    git(["fast-import", "--quiet"], branches.map((branch) => usualBranch(branch, tip)).join(""));
    for (const refs of [["main"], branches])
      await run("git", ["--git-dir", folder, "push", "--quiet", agent.remote(name), ...refs]);
    const env = {
      GITEA_URL: gitea.url,
      GITEA_TOKEN: admin.token,
      WEBHOOK_SECRET: webhooks.secret,
      ORDERGATE_CACHE_DIR: join(scratch, "cache"),
    };
    await run(process.execPath, [cli, "protect", name, "--gate-user", GATE, "--webhook-url", hookUrl, "--yes"], env);

    const heard = (wanted: string, number: number): Promise<Delivery> =>
      webhooks.until(
        ({ type, payload }) =>
          type === wanted && payload.repository?.id === id && payload.pull_request?.number === number,
      );
    for (const head of branches) await agent.api("POST", `/repos/${name}/pulls`, { head, base: "main", title: TASK });
    const staged = branches.map(async (branch, index): Promise<StagedPull> => {
      const [number, head] = [index + 1, git(["rev-parse", branch])];
      async function approve(): Promise<Delivery> {
        await rita.api("POST", `/repos/${name}/pulls/${number}/reviews`, { event: "APPROVED", commit_id: head });
        return heard("pull_request_review_approved", number);
      }
      return { owner, number, branch, head, base: tip, approve, opened: await heard("pull_request", number) };
    });
    return Promise.all(staged);
  }

  return {
    url: gitea.url,
    createRepo,
    async serve(url) {
      const server = await serveOn(url, gate, { cli, env: { ORDERGATE_SWEEP_SECONDS: "0" } });
      return { ...server, [Symbol.asyncDispose]: async () => void (await server.stop("SIGKILL")) };
    },
    async [Symbol.asyncDispose]() {
      webhooks.close();
      await gitea.stop();
    },
  };
}

/** Delivers the webhooks at once, and gives the milliseconds until the gate has written `state` for each. */
export async function timeAnswers(gate: GiteaGate, deliveries: Delivery[], state: string): Promise<number> {
  const known = gate.lines.length;
  const answers = (): GiteaGate["lines"] => gate.lines.slice(known).filter(({ msg }) => msg === "decision");
  const started = performance.now();
  await Promise.all(deliveries.map((delivery) => deliver(delivery, gate.webhookUrl)));
  while (answers().length < deliveries.length) {
    assert.ok(performance.now() - started < PATIENCE_MS, `The gate is silent: ${JSON.stringify(gate.lines.slice(-3))}`);
    await sleep(deliveries.length > 1 ? 10 : 1);
  }
  const ms = performance.now() - started;
  for (const answer of answers())
    assert.deepEqual([answer.state, answer.result], [state, "written"], JSON.stringify(answer));
  await gate.idle(PATIENCE_MS);
  return ms;
}
