import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import colors from "picocolors";
import { buildToScratch } from "../scripts/build.ts";
import type { Pull } from "../stand-in/model/pull.ts";
import { Rejection } from "../stand-in/model/rejection.ts";
import { startServe } from "../stand-in/serve-process.ts";
import { StandIn } from "../stand-in/stand-in.ts";

const BRANCH = "fix/retry-budget";
const ORDER_PATH = `.orders/${BRANCH}.md`;
const POLICY = "order:\n  coordinators: [coordinator]\ntitle: sync\n";

function order(base?: string): string {
  return `# ORDER — retry-budget

- repo: mail-relay
- branch: ${BRANCH}
${base ? `- base: ${base}\n` : ""}- task: Stop retrying a send after three failures
- reason: one bad address keeps a worker busy for hours
- model: big-1
- backend: codex
- cap-usd: 4
- wall: 60m
- review: named
`;
}

function step(text: string): void {
  console.log(`\n${colors.bold(text)}\n`);
}

function show(text: string): void {
  console.log(text.trimEnd().replace(/^(?=.)/gm, "    "));
}

function showCheck(pull: Pull, whole = false): void {
  const { conclusion, title, summary, text } = pull.check() ?? {};
  const paint = conclusion === "success" ? colors.green : conclusion === "failure" ? colors.red : colors.yellow;
  const markdown = [summary, ...(whole ? [text] : [])].join("\n\n");
  show(paint(`check "ordergate": ${conclusion} · ${title}`));
  show(`\n${markdown.replace(/\[(`[\w-]+`)\]\(<.*?>\)/g, "$1").replace(/\*\*|\\$/gm, "")}`);
}

function tryToMerge(pull: Pull): void {
  try {
    pull.merge({ by: "agent" });
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    show(`\n${colors.red("The agent tries to merge, and GitHub refuses:")} ${error.message}`);
    return;
  }
  throw new Error("The merge should have been refused.");
}

async function tellStory(github: StandIn, cli: string): Promise<void> {
  const repo = github.createRepo("acme/mail-relay", {
    private: false,
    files: { ".github/ordergate.yml": POLICY, "src/send.ts": "export const tries = Infinity;\n" },
    collaborators: { coordinator: "write", reviewer: "write" },
    requiredChecks: [{ context: "ordergate", appId: github.app.id }],
  });
  const app = await startServe(github, { cli });
  const run = async (account: string, ...args: string[]): Promise<void> => {
    show(colors.dim(`${account}$ ordergate ${args.join(" ")}`));
    const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken(account) };
    show(`${(await promisify(execFile)(process.execPath, [cli, ...args], { env })).stdout}`);
    await app.idle();
  };

  try {
    console.log(`"ordergate serve" is running at ${app.url}, against a stand-in for GitHub on this machine.`);

    step(`1. An agent opens a pull request. Its order has no "base".`);
    const files = { [ORDER_PATH]: order(), "src/send.ts": "export const tries = 3;\n" };
    const pull = repo.open(BRANCH, { title: "wip", files });
    await app.idle();
    showCheck(pull);
    tryToMerge(pull);

    step(`2. The agent adds the base. No coordinator has signed the order, so it is still held.`);
    pull.commit({ [ORDER_PATH]: order(`main @ ${repo.tip().oid.slice(0, 7)}`) });
    await app.idle();
    showCheck(pull);
    tryToMerge(pull);

    step(`3. The coordinator reads the order and signs it. "review: named" still owes a verdict.`);
    await run("coordinator", "sign", `${repo.fullName}#${pull.number}`, "--yes");
    console.log();
    showCheck(pull);
    tryToMerge(pull);

    step("4. A reviewer approves.");
    pull.approve("reviewer");
    await app.idle();
    showCheck(pull, true);

    step("5. It is merged, and the task is the merge commit's subject.");
    await run("maintainer", "merge", `${repo.fullName}#${pull.number}`);
    show(`\nmain now ends with: ${repo.tip().message.split("\n")[0]}`);
    show(`\n${colors.green(`check "ordergate merged": ${repo.check("main", "ordergate merged")?.title}`)}`);

    step("6. The App draws the repository's badge.");
    const path = `/badge/${repo.fullName}.svg`;
    const svg = await (await fetch(app.url + path)).text();
    show(`${colors.dim(`GET ${path}`)}\n[ ${/<title>(.*?)<\/title>/.exec(svg)?.[1]} ]`);

    step("7. Anyone can audit it later.");
    await run("maintainer", "audit", repo.fullName);
  } finally {
    await app.stop();
  }
}

const bundle = await buildToScratch();
const github = new StandIn();
try {
  await github.listen();
  await tellStory(github, join(bundle, "cli.js"));
} finally {
  await github.close();
  await rm(bundle, { recursive: true, force: true });
}
