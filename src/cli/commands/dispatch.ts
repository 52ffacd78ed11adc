import type { Colors } from "picocolors/types.js";
import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { chooseBranches, shellWord } from "../../forges/git/checkout/choose-branches.ts";
import { readRemote } from "../../forges/git/remote.ts";
import { runGit } from "../../forges/git/run-git.ts";
import { siteOfRemote } from "../../forges/pick-platform.ts";
import { sameAccount } from "../../gate/accounts.ts";
import type { Decision } from "../../model/decision.ts";
import type { Login } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import type { Finding } from "../../model/finding.ts";
import type { OrderRecord } from "../../model/record.ts";
import { parseOrder } from "../../order/parse-order.ts";
import type { Platform } from "../../platform/platform.ts";
import type { BranchPull } from "../../platform/pulls.ts";
import { describeOwed } from "../../report/describe-decision.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings } from "../../report/terminal.ts";
import { openRepository } from "../connect.ts";
import { addWorktree, commitOrder, isCommitted, placeWorktree } from "../dispatch/commit-order.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { explainError } from "../explain-error.ts";
import { draftOrder, judgeDraft, lackingFlags, type Draft, type DraftOptions } from "../new/draft-order.ts";
import { orderOptions } from "../new/order-options.ts";
import type { Output } from "../output.ts";
import { pullAt, pushCommit, pushTarget, runGitOnline } from "../push-branch.ts";
import { signAsCoordinator, type Account } from "../signing.ts";
import type { Subcommand } from "../subcommand.ts";

type Options = DraftOptions & { branch: string; pull: boolean };

interface Forge {
  platform: Platform;
  account: Account;
}

interface Dispatched {
  worktree: string;
  path: string;
  pull?: BranchPull;
  signed: boolean;
  decision: Decision;
  warnings: string[];
}

/** Both forges refuse a longer title, and one of them needs room for a prefix. */
const TITLE_CHARACTERS = 250;

export const dispatch: Subcommand<Options> = {
  description:
    "Make a branch and its worktree, commit an order there, push, open a draft pull request, and sign the order if you are a coordinator. After a failure, run it again: it skips what is done.",
  examples: [
    'ordergate dispatch --branch fix/retry --task "Cap retries at three" --review named --cap-usd 4 --wall 1h --backend claude-code --done "npm test passes"',
    'ordergate dispatch --branch fix/retry --task "Cap retries at three" --review none --cap-usd 2 --wall 30m --file brief.md --no-pull',
  ],
  exits: { 0: "dispatched", 1: "nothing was made, as the gate would refuse the order" },
  configure: (command) =>
    orderOptions(command)
      .requiredOption("--branch <name>", "the work's branch, which starts at the base unless it exists")
      .option("--worktree <path>", "where the agent works (default: beside the main worktree)")
      .option("--no-pull", "stop after the commit, and reach no forge"),

  async run(_, options, output) {
    const forge = options.pull ? await reachForge() : undefined;
    return withCheckout(process.cwd(), (checkout) => dispatchFrom(checkout, options, forge, output));
  },
};

/** The work starts from the base as the forge has it, and under its present policy. */
async function reachForge(): Promise<Forge> {
  const platform = await openRepository();
  const { name = "origin" } = (await readRemote(process.cwd())) ?? {};
  const [account] = await Promise.all([
    platform.reviews.account(),
    runGitOnline(process.cwd(), ["fetch", "--quiet", "--", name]),
  ]);
  return { platform, account };
}

async function dispatchFrom(
  checkout: Checkout,
  options: Options,
  forge: Forge | undefined,
  output: Output,
): Promise<ExitCode> {
  const { branches } = checkout;
  const { branch, defaultBranch, base = defaultBranch } = chooseBranches(checkout, options);
  const place = await placeWorktree(checkout, branch, options.worktree);
  // The order is drafted and judged as the branch's own worktree would show it, so that a refusal leaves nothing behind.
  const atTip = {
    ...checkout,
    head: branches.local(branch) ?? (branches.find(branch) ?? base).oid,
    uncommitted: new Map(),
  };
  const { conventions } = await siteOfRemote(checkout.server);
  const draft = await draftOrder(atTip, conventions, { ...options, worktree: place.folder });
  const { path } = draft;
  const { record } = parseOrder(draft.text);
  const decision = await judgeDraft(atTip, draft);
  const refusals = [...decision.refusals, ...ownRefusals(draft, record, forge?.account.login)];
  if (refusals.length > 0) {
    output.print(
      { schema: 1, dispatched: false, path, record, refusals },
      (colors) => `Nothing was made, since the gate would refuse the order.\n\n${renderFindings(refusals, colors)}`,
    );
    return EXIT.refused;
  }

  const committed = await isCommitted(atTip, draft);
  if (!place.exists) await addWorktree(atTip, place, branch);
  if (!committed) await commitOrder(place.folder, draft, record.task ?? branch);
  const ids = await runGit(place.folder, ["rev-parse", "HEAD", `HEAD:${path}`]);
  const [commit = "", blob = ""] = ids.split("\n");
  const opened = await (
    forge && openPull(forge, checkout, draft, { commit, blob, task: record.task ?? branch })
  )?.catch((error: unknown) => {
    const { message, next = "mend that." } = explainError(error);
    throw new Failure(
      `The order is committed in ${place.folder}. ${message}`,
      `${next} Then run the same command again.`,
    );
  });

  const result: Dispatched = { worktree: place.folder, path, signed: false, decision, warnings: [], ...opened };
  const {
    worktree,
    pull,
    signed,
    warnings,
    decision: { owed },
  } = result;
  const json = { branch, worktree, path, blob, commit, record, pull, signed, owed, warnings };
  output.print({ schema: 1, dispatched: true, ...json, refusals }, (colors) => describe(result, colors));
  return EXIT.passed;
}

/** `new` leaves a lacking key to be filled in, and doesn't know who will open the pull request. */
function ownRefusals(draft: Draft, { review }: OrderRecord, caller: Login | undefined): Finding[] {
  const refusals = lackingFlags(draft);
  if (!review?.reviewers.length || !review.reviewers.every((reviewer) => sameAccount(reviewer, caller)))
    return refusals;
  return refusals.concat({
    code: "review-reviewer-ineligible",
    message: `The order names only @${caller} as reviewer, and whoever opens a pull request can't approve it.`,
    next: "name another reviewer in --review, or none.",
  });
}

async function openPull(
  { platform, account }: Forge,
  checkout: Checkout,
  { branch, base, path }: Draft,
  { commit, blob, task }: { commit: string; blob: string; task: string },
): Promise<Omit<Dispatched, "worktree" | "path">> {
  const target = await pushTarget(checkout, branch);
  await pushCommit(checkout.folder, target, commit);
  for (const [key, value] of Object.entries({ remote: target.remote, merge: `refs/heads/${branch}` })) {
    await runGit(checkout, ["config", "--", `branch.${branch}.${key}`, value]);
  }
  const title = Array.from(task).slice(0, TITLE_CHARACTERS).join("");
  const pull =
    (await pullAt(platform, target, base.branch, commit)) ??
    (await platform.pulls.openDraft(target, { base: base.branch, title, body: `The order is \`\` ${path} \`\`.` }));
  return { pull, ...(await signAsCoordinator(platform, account, pull, { order: blob })) };
}

function describe({ worktree, path, pull, signed, decision, warnings }: Dispatched, colors: Colors): string {
  const held = pull
    ? decision.refusals.filter(({ code }) => code !== "review-verdict-missing" && !code.startsWith("return-"))
    : [];
  const opener = pull?.author ? `@${pull.author} opened the pull request, so` : "Whoever opens the pull request";
  const party = decision.order?.signature?.secondParty ? "" : ", and is no second party to it";
  return [
    `Committed ${colors.bold(inert(path))} in ${inert(worktree)}`,
    pull && `Opened ${inert(pull.url)}${pull.draft ? " as a draft" : ""}${signed ? ", and signed the order" : ""}.`,
    inert(`${describeOwed(decision) ?? ""} ${opener} can't approve it${party}.`.trim()),
    ...warnings.map((warning) => colors.yellow(inert(warning))),
    held.length > 0 && `\n${renderFindings(held, colors)}\n`,
    `Next: cd ${inert(shellWord(worktree))} && ordergate run${pull ? " --push" : ""}`,
  ]
    .filter(Boolean)
    .join("\n");
}
