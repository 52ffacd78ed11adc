import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { Option } from "commander";
import { withCheckout } from "../../forges/git/checkout/checkout.ts";
import { isIgnored } from "../../forges/git/checkout/working-files.ts";
import { siteOfRemote } from "../../forges/pick-platform.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings } from "../../report/terminal.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { alreadyOrdered, draftOrder, judgeDraft, type DraftOptions } from "../new/draft-order.ts";
import { orderOptions } from "../new/order-options.ts";
import { ignoredNotice } from "../offline/offline-findings.ts";
import { orderOnPull } from "../new/order-on-pull.ts";
import type { Output } from "../output.ts";
import type { Subcommand } from "../subcommand.ts";

const NOT_WRITTEN = "Nothing was written, since the gate would refuse the order.";

export const newOrder: Subcommand<DraftOptions & { pull?: string }> = {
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

  run: (_, { pull, ...options }, output) =>
    pull !== undefined
      ? onPull(pull, options, output)
      : withCheckout(process.cwd(), async (checkout) => {
          const draft = await draftOrder(checkout, (await siteOfRemote(checkout.server)).conventions, options);
          const { path, text, lacking } = draft;
          const file = join(checkout.folder, path);
          if (await lstat(file).catch(() => false)) throw alreadyOrdered(path);

          const [{ refusals }, ignored] = await Promise.all([judgeDraft(checkout, draft), isIgnored(checkout, path)]);
          const notices = ignored ? [ignoredNotice(checkout, path)] : [];
          const written = refusals.length === 0;
          if (written) {
            await mkdir(dirname(file), { recursive: true });
            await writeFile(file, text, { flag: "wx" });
          }

          const result = { schema: 1, written, path, record: parseOrder(text).record, lacking, refusals, notices };
          output.print(result, (colors) => {
            if (!written) return `${NOT_WRITTEN}\n\n${renderFindings(refusals, colors)}`;
            return [
              `Wrote ${colors.bold(inert(relative(process.cwd(), file)))}`,
              notices.length > 0 && renderFindings(notices, colors),
              lacking.length > 0 && colors.yellow(`The gate will refuse it until you fill in: ${lacking.join(", ")}.`),
              "Next: add your claims and what done means, commit it, and run `ordergate check`. The agent is not to edit it.",
            ]
              .filter(Boolean)
              .join("\n");
          });
          return written ? EXIT.passed : EXIT.refused;
        }),
};

async function onPull(reference: string, options: DraftOptions, output: Output): Promise<ExitCode> {
  const { draft, facts, refusals, commit } = await orderOnPull(reference, options);
  const { path, text, lacking, branch, policy } = draft;
  const { number: pull } = facts.pull;
  const written = commit !== undefined;
  const result = {
    schema: 1,
    written,
    path,
    record: parseOrder(text).record,
    lacking,
    refusals,
    notices: [],
    pull,
    commit,
  };
  output.print(result, (colors) => {
    if (!written) return `${NOT_WRITTEN}\n\n${renderFindings(refusals, colors)}`;
    const next = policy.policy?.order.coordinators.length ? "sign" : "check";
    return `Committed ${colors.bold(inert(path))} to ${inert(branch)}, the branch of #${pull}.\nNext: ordergate ${next} ${pull}`;
  });
  return written ? EXIT.passed : EXIT.refused;
}
