import { signAsCoordinator, type Signing } from "../../engine/sign-order.ts";
import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { chooseBranches, shellWord } from "../../forges/git/checkout/branches.ts";
import { sameAccount } from "../../gate/accounts.ts";
import type { Decision } from "../../model/decision.ts";
import { Failure } from "../../model/failure.ts";
import type { Finding } from "../../model/finding.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Account, BranchPull } from "../../platform/pulls.ts";
import { describeOwed } from "../../report/describe-decision.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings } from "../../report/terminal.ts";
import { openRepository } from "../connect.ts";
import { explainError } from "../explain-error.ts";
import { fetchRemote, git, online, pullAt, pushCommit, pushTarget } from "../git.ts";
import { checkOut, commitOrder, placeWorktree } from "../order/commit-order.ts";
import { draftOrder, orderOptions, type Draft, type DraftOptions } from "../order/draft-order.ts";
import type { Output } from "../output.ts";
import { refuse } from "../refuse.ts";
import { EXIT, type ExitCode, type Subcommand } from "../subcommand.ts";

type Options = DraftOptions & { branch: string; pull: boolean };

interface Forge {
  platform: Platform;
  account: Account;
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
    return withCheckout(process.cwd(), (checkout) => dispatchFrom(checkout, options, output, forge));
  },
};

/** The work starts from the base as the forge has it, and under its present policy. */
async function reachForge(): Promise<Forge> {
  const platform = await openRepository();
  const [account] = await Promise.all([platform.reviews.account(), fetchRemote()]);
  return { platform, account };
}

async function dispatchFrom(checkout: Checkout, options: Options, output: Output, forge?: Forge): Promise<ExitCode> {
  const { branch, defaultBranch, base = defaultBranch } = chooseBranches(checkout, options);
  const place = await placeWorktree(checkout, branch, options.worktree);
  const worktree = place.folder;
  const head = checkout.branches.local(branch) ?? (checkout.branches.find(branch) ?? base).oid;
  const draft = await draftOrder(checkout, { ...options, worktree }, { head });
  const { path, record } = draft;
  const refusals = [...draft.refusals, ...selfReview(draft, forge?.account)];
  if (refusals.length > 0) {
    const message = "Nothing was made, since the gate would refuse the order.";
    return refuse(output, { dispatched: false, path, record }, { message, refusals });
  }

  const commit = await commitOrder(draft);
  await checkOut(draft, place, commit);
  const blob = await git(checkout, ["rev-parse", `${commit}:${path}`]);
  const opened =
    forge &&
    (await openPull(forge, draft, commit, blob).catch((error: unknown) => {
      const { message, next = "mend that." } = explainError(error);
      throw new Failure(
        `The order is committed in ${worktree}. ${message}`,
        `${next} Then run the same command again.`,
      );
    }));

  const { pull, counted: signed = false, decision = draft.decision, warnings = [] } = opened ?? {};
  const held = opened?.decision.refusals.filter(({ code }) => !/^(review-verdict-missing|return-)/.test(code)) ?? [];
  const made = { dispatched: true, branch, worktree, path, blob, commit, record, refusals };
  output.print({ ...made, pull, signed, owed: decision.owed, warnings }, (colors) => [
    `Committed ${colors.bold(inert(path))} in ${inert(worktree)}`,
    pull && `Opened ${inert(pull.url)}${pull.draft ? " as a draft" : ""}${signed ? ", and signed the order" : ""}.`,
    inert(whatIsOwed(decision, pull)),
    ...warnings.map((warning) => colors.yellow(inert(warning))),
    held.length > 0 && `\n${renderFindings(held, colors)}\n`,
    `Next: cd ${inert(shellWord(worktree))} && ordergate run${pull ? " --push" : ""}`,
  ]);
  return EXIT.passed;
}

/** A clone can't tell who will open the pull request. */
function selfReview({ record: { review } }: Draft, caller: Account | undefined): Finding[] {
  if (!review?.reviewers.length || !review.reviewers.every((name) => sameAccount(name, caller?.login))) return [];
  const message = `The order names only @${caller?.login} as reviewer, and whoever opens a pull request can't approve it.`;
  return [{ code: "review-reviewer-ineligible", message, next: "name another reviewer in --review, or none." }];
}

async function openPull(
  { platform, account }: Forge,
  { checkout, branch, base, path, record }: Draft,
  commit: string,
  blob: string,
): Promise<Signing & { pull: BranchPull }> {
  const target = await pushTarget(checkout, branch);
  await pushCommit(online(checkout.folder), target, commit);
  await git(checkout, ["config", "--", `branch.${branch}.remote`, target.remote]);
  await git(checkout, ["config", "--", `branch.${branch}.merge`, `refs/heads/${branch}`]);
  const title = [...(record.task ?? branch)].slice(0, TITLE_CHARACTERS).join("");
  const pull =
    (await pullAt(platform, target, base.branch, commit)) ??
    (await platform.pulls.openDraft(target, { base: base.branch, title, body: `The order is \`\` ${path} \`\`.` }));
  return { pull, ...(await signAsCoordinator(platform, account, pull, { order: blob })) };
}

function whatIsOwed(decision: Decision, pull: BranchPull | undefined): string {
  const opener = pull?.author ? `@${pull.author} opened the pull request, so` : "Whoever opens the pull request";
  const party = decision.order?.signature?.secondParty ? "" : ", and is no second party to it";
  return `${describeOwed(decision) ?? ""} ${opener} can't approve it${party}.`.trim();
}
