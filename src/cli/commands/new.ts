import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { Option } from "commander";
import { findOpenPull, readFacts } from "../../engine/judge-pull.ts";
import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { isIgnored } from "../../forges/git/checkout/working-files.ts";
import { sameAccount } from "../../gate/accounts.ts";
import { Failure } from "../../model/failure.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings } from "../../report/terminal.ts";
import { locateRepository, openPull } from "../connect.ts";
import { fetchRemote, online, pushCommit } from "../git.ts";
import { ignoredNotice } from "../offline/offline-findings.ts";
import { commitOrder } from "../order/commit-order.ts";
import { alreadyOrdered, draftOrder, orderOptions, type Draft, type DraftOptions } from "../order/draft-order.ts";
import type { Output } from "../output.ts";
import { refuse } from "../refuse.ts";
import { EXIT, type ExitCode, type Subcommand } from "../subcommand.ts";

const NOT_WRITTEN = "Nothing was written, since the gate would refuse the order.";

export { newOrder as new };

const newOrder: Subcommand<DraftOptions & { pull?: string }> = {
  description:
    "Write an order for a branch, at the policy's per-branch path. The repository, base, fork point and worktree come from git. It never overwrites a file.",
  examples: [
    'ordergate new --task "Cap retries at three" --review named --cap-usd 4 --wall 1h',
    'ordergate new --task "Backport the retry cap" --base release/2.4 --review "named @mona" --cap-usd 2 --wall 30m',
    'ordergate new --pull 12 --task "Cache the lookups" --review named --cap-usd 4 --wall 1h',
  ],
  exits: { 0: "written", 1: "not written, as the gate would refuse it" },
  configure: (command) =>
    orderOptions(command)
      .option("--branch <name>", "the work's branch (default: the current one)")
      .option("--worktree <path>", "the absolute path at which the agent works (default: this worktree)")
      .addOption(
        new Option("--pull <pull>", "write the order for an open pull request, and push it to that branch").conflicts([
          "branch",
          "base",
        ]),
      ),

  run(_, { pull, ...options }, output) {
    if (pull !== undefined) return onPull(pull, options, output);
    return withCheckout(process.cwd(), (checkout) => onDisk(checkout, options, output));
  },
};

function resultOf({ path, record, lacking, refusals }: Draft): object {
  return { written: refusals.length === 0, path, record, lacking, refusals };
}

async function onDisk(checkout: Checkout, options: DraftOptions, output: Output): Promise<ExitCode> {
  const draft = await draftOrder(checkout, { worktree: checkout.folder, ...options });
  const { path, text, lacking, refusals } = draft;
  const file = join(checkout.folder, path);
  if (await lstat(file).catch(() => false)) throw alreadyOrdered(path);
  const notices = (await isIgnored(checkout, path)) ? [ignoredNotice(checkout, path)] : [];
  const result = { ...resultOf(draft), notices };
  if (refusals.length > 0) return refuse(output, result, { message: NOT_WRITTEN, refusals });

  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text, { flag: "wx" });
  output.print(result, (colors) => [
    `Wrote ${colors.bold(inert(relative(process.cwd(), file)))}`,
    renderFindings(notices, colors),
    lacking.length > 0 && colors.yellow(`The gate will refuse it until you fill in: ${lacking.join(", ")}.`),
    "Next: add your claims and what done means, commit it, and run `ordergate check`. The agent is not to edit it.",
  ]);
  return EXIT.passed;
}

/** Run again, it finds the order on the branch. */
async function onPull(reference: string, options: DraftOptions, output: Output): Promise<ExitCode> {
  const [here, { platform, number, name }] = await Promise.all([locateRepository(), openPull(reference)]);
  const there = `${platform.repository.owner}/${platform.repository.name}`;
  if (!sameAccount(`${here.owner}/${here.name}`, there)) {
    throw new Failure(`${name} is not of this clone's repository.`, `run this in a clone of ${there}.`);
  }
  const { pull, repository, policy } = await readFacts(platform, await findOpenPull(platform, number));
  if (pull.fromFork) {
    throw new Failure(`${name} comes from a fork.`, "check its branch out, run `ordergate new` there, and push.");
  }
  const { branch, oid: head } = pull.head;
  const remote = await fetchRemote([branch, pull.base.branch, repository.defaultBranch]);

  return withCheckout(process.cwd(), async (checkout) => {
    if (checkout.branches.find(branch)?.oid !== head) {
      throw new Failure(`The branch of #${number} moved while it was being read.`, "try again.");
    }
    const draft = await draftOrder(checkout, { ...options, branch, base: pull.base.branch }, { head, policy });
    const result = { ...resultOf(draft), notices: [], pull: number };
    if (draft.refusals.length > 0) return refuse(output, result, { message: NOT_WRITTEN, refusals: draft.refusals });

    const commit = await commitOrder(draft);
    if (commit !== head) await pushCommit(online(checkout.folder), { remote, branch }, commit);
    output.print({ ...result, commit }, (colors) => [
      `Committed ${colors.bold(inert(draft.path))} to ${inert(branch)}, the branch of #${number}.`,
      `Next: ordergate ${draft.policy.order.coordinators.length > 0 ? "sign" : "check"} ${number}`,
    ]);
    return EXIT.passed;
  });
}
