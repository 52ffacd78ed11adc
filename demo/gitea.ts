import { once } from "node:events";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildToScratch } from "../scripts/build.ts";
import { type Accounts, accountsOn } from "../stand-in/gitea/accounts.ts";
import { type GiteaGate, serveOn } from "../stand-in/gitea/gate.ts";
import { GITEA_ADMIN, GITEA_PASSWORD, type GiteaProcess, hasGitea, startGitea } from "../stand-in/gitea/process.ts";
import {
  BEFORE,
  BRANCH,
  order,
  ORDER_PATH,
  POLICY,
  REPOSITORY,
  show,
  showAnswer,
  showCommand,
  showRefusedMerge,
  step,
  STEPS,
  WORK,
} from "./story.ts";

const GATE = "ordergate";
const PULL = `${REPOSITORY}#1`;
const ROLES = { maintainer: "admin", agent: "write", coordinator: "write", reviewer: "write" };
const PATIENCE_MS = 30_000;

interface Committed {
  commit: { sha: string };
  files: { path: string; sha: string }[];
}

async function tellStory(
  { url, folder }: GiteaProcess,
  account: Accounts,
  gate: GiteaGate,
  cli: string,
): Promise<void> {
  const call = async <T>(login: string, method: string, path: string, body?: unknown): Promise<T> =>
    (await account(login)).api<T>(method, `/repos/${REPOSITORY}${path}`, body);

  const blobs = new Map<string, string>();
  async function commit(login: string, message: string, texts: Record<string, string>, where = {}): Promise<string> {
    const files = Object.entries(texts).map(([path, text]) => {
      const sha = blobs.get(path);
      return { operation: sha ? "update" : "create", path, sha, content: Buffer.from(text).toString("base64") };
    });
    const made = await call<Committed>(login, "POST", "/contents", { message, files, ...where });
    for (const { path, sha } of made.files) blobs.set(path, sha);
    return made.commit.sha;
  }

  async function run(login: string, ...args: string[]): Promise<void> {
    const access = { GITEA_URL: url, GITEA_TOKEN: (await account(login)).token, WEBHOOK_SECRET: gate.webhooks.secret };
    await showCommand(
      cli,
      login,
      { ...access, PATH: process.env.PATH, ORDERGATE_CACHE_DIR: join(folder, "cache") },
      args,
    );
  }

  let answers = 0;
  /** Waits for the gate's next answer on this head. */
  async function showStatus(head: string): Promise<void> {
    type Status = Partial<Record<"status" | "description", string>>;
    const deadline = Date.now() + PATIENCE_MS;
    const written = (): number => gate.lines.filter(({ result }) => result === "written").length;
    while (written() === answers && Date.now() < deadline) await sleep(50);
    if (written() === answers) throw new Error("The gate gave no answer.");
    await gate.idle();
    answers = written();
    const { statuses } = await call<{ statuses: Status[] }>("agent", "GET", `/commits/${head}/status`);
    const [comment] = await call<{ body: string }[]>("agent", "GET", "/issues/1/comments");
    const { status, description } = statuses[0] ?? {};
    const summary = comment?.body.split(/^### .*\n+/m)[1] ?? "";
    showAnswer(status, `status "ordergate": ${status} · ${description}`, summary);
  }

  async function tryToMerge(): Promise<void> {
    const refusal = await call("agent", "POST", "/pulls/1/merge", { Do: "merge" }).then(
      () => undefined,
      ({ message }: Error) => /"message":"(.*?)"/.exec(message)?.[1] ?? message,
    );
    if (!refusal) throw new Error("The merge should have been refused.");
    showRefusedMerge("Gitea", refusal);
  }

  const [owner, name] = REPOSITORY.split("/");
  const admin = await account(GITEA_ADMIN);
  await admin.api("POST", "/orgs", { username: owner });
  await admin.api("POST", `/orgs/${owner}/repos`, { name });
  for (const [login, permission] of Object.entries(ROLES)) {
    await account(login);
    await call(GITEA_ADMIN, "PUT", `/collaborators/${login}`, { permission });
  }
  const start = await commit("maintainer", "Start", { ".gitea/ordergate.yml": POLICY, ...BEFORE });
  console.log(`Gitea is running at ${url}, and "ordergate serve" at ${gate.url}.`);

  step("A maintainer protects the branch. From here on, only the gate can change it.");
  await run("maintainer", "protect", REPOSITORY, "--gate-user", GATE, "--webhook-url", gate.hookUrl, "--yes");

  step(STEPS.open);
  const first = await commit("agent", "Cap the retries", { [ORDER_PATH]: order(), ...WORK }, { new_branch: BRANCH });
  await call("agent", "POST", "/pulls", { head: BRANCH, base: "main", title: "wip" });
  await showStatus(first);
  await tryToMerge();

  step(STEPS.mend);
  const mended = { [ORDER_PATH]: order(`main @ ${start.slice(0, 7)}`) };
  const head = await commit("agent", "Name the order's base", mended, { branch: BRANCH });
  await showStatus(head);

  step(STEPS.sign);
  await run("coordinator", "sign", PULL, "--yes");
  console.log();
  await showStatus(head);

  step(STEPS.approve);
  await call("reviewer", "POST", "/pulls/1/reviews", { event: "APPROVED", commit_id: head });
  await showStatus(head);
  await tryToMerge();

  step("The agent asks the gate to merge it, and the task is the merge commit's subject.");
  await run("agent", "merge", PULL);
  const main = await call<{ commit: { message: string } }>("agent", "GET", "/branches/main");
  show(`\nmain now ends with: ${main.commit.message.split("\n")[0]}`);
  await gate.idle();

  step(STEPS.audit);
  await run("maintainer", "audit", REPOSITORY);
}

if (!hasGitea()) {
  console.error("This demo needs gitea on the path. conda-forge has it, and so does https://dl.gitea.com.");
  process.exit(2);
}

// Ctrl-C reaches the two servers as well, so whatever is under way fails, and all is cleared away.
const interrupted = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
const bundle = await buildToScratch();
const cli = join(bundle, "cli.js");
let gitea: GiteaProcess | undefined;
let gate: GiteaGate | undefined;
try {
  gitea = await startGitea();
  const account = accountsOn(gitea.url);
  gate = await serveOn(gitea.url, await account(GATE), { cli });
  const told = tellStory(gitea, account, gate, cli).then(() => {
    console.log(`\nThe pull request is at ${gitea?.url}/${REPOSITORY}/pulls/1`);
    console.log(`Sign in as ${Object.keys(ROLES).join(", ")}, with the password ${GITEA_PASSWORD}.`);
    console.log("Ctrl-C stops the servers and deletes their files.");
    return interrupted;
  });
  await Promise.race([told, interrupted]);
} finally {
  await gate?.stop();
  await gitea?.stop();
  await rm(bundle, { recursive: true, force: true });
}
