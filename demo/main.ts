import { rm } from "node:fs/promises";
import { join } from "node:path";
import colors from "picocolors";
import { buildToScratch } from "../scripts/build.ts";
import type { Pull } from "../stand-in/model/pull.ts";
import { Rejection } from "../stand-in/model/rejection.ts";
import { startServe } from "../stand-in/serve-process.ts";
import { StandIn } from "../stand-in/stand-in.ts";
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

function showCheck(pull: Pull, whole = false): void {
  const { conclusion, title, summary, text } = pull.check() ?? {};
  showAnswer(
    conclusion,
    `check "ordergate": ${conclusion} · ${title}`,
    [summary, ...(whole ? [text] : [])].join("\n\n"),
  );
}

function tryToMerge(pull: Pull): void {
  try {
    pull.merge({ by: "agent" });
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    showRefusedMerge("GitHub", error.message);
    return;
  }
  throw new Error("The merge should have been refused.");
}

async function tellStory(github: StandIn, cli: string): Promise<void> {
  const repo = github.createRepo(REPOSITORY, {
    private: false,
    files: { ".github/ordergate.yml": POLICY, ...BEFORE },
    collaborators: { coordinator: "write", reviewer: "write" },
    requiredChecks: [{ context: "ordergate", appId: github.app.id }],
  });
  const app = await startServe(github, { cli });
  const run = async (account: string, ...args: string[]): Promise<void> => {
    await showCommand(cli, account, { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken(account) }, args);
    await app.idle();
  };

  try {
    console.log(`"ordergate serve" is running at ${app.url}, against a stand-in for GitHub on this machine.`);

    step(STEPS.open);
    const files = { [ORDER_PATH]: order(), ...WORK };
    const pull = repo.open(BRANCH, { title: "wip", files });
    await app.idle();
    showCheck(pull);
    tryToMerge(pull);

    step(STEPS.mend);
    pull.commit({ [ORDER_PATH]: order(`main @ ${repo.tip().oid.slice(0, 7)}`) });
    await app.idle();
    showCheck(pull);
    tryToMerge(pull);

    step(STEPS.sign);
    await run("coordinator", "sign", `${repo.fullName}#${pull.number}`, "--yes");
    console.log();
    showCheck(pull);
    tryToMerge(pull);

    step(STEPS.approve);
    pull.approve("reviewer");
    await app.idle();
    showCheck(pull, true);

    step("It is merged, and the task is the merge commit's subject.");
    await run("maintainer", "merge", `${repo.fullName}#${pull.number}`);
    show(`\nmain now ends with: ${repo.tip().message.split("\n")[0]}`);
    show(`\n${colors.green(`check "ordergate merged": ${repo.check("main", "ordergate merged")?.title}`)}`);

    step("The App draws the repository's badge.");
    const path = `/badge/${repo.fullName}.svg`;
    const svg = await (await fetch(app.url + path)).text();
    show(`${colors.dim(`GET ${path}`)}\n[ ${/<title>(.*?)<\/title>/.exec(svg)?.[1]} ]`);

    step(STEPS.audit);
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
