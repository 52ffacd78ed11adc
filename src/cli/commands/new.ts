import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { isIgnored, unhashed } from "../../forges/git/checkout/working-files.ts";
import { MODE } from "../../forges/git/object-store.ts";
import { siteOfRemote } from "../../forges/pick-platform.ts";
import { Failure } from "../../model/failure.ts";
import type { Finding } from "../../model/finding.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings } from "../../report/terminal.ts";
import { EXIT } from "../exit-code.ts";
import { draftOrder, type Draft, type DraftOptions } from "../new/draft-order.ts";
import { judgeCheckout } from "../offline/judge-checkout.ts";
import { ignoredNotice } from "../offline/offline-findings.ts";
import type { Subcommand } from "../subcommand.ts";

/** What the flags alone decide. The other refusals may be gone by the time the work starts. */
const HOPELESS = /^(doc-|task-unsafe|order-ambiguous|review-class-unknown)|-(exceeded|not-allowed)$/;

export const newOrder: Subcommand<DraftOptions> = {
  description:
    "Write an order for a branch, at the policy's per-branch path. The repository, base, fork point and worktree come from git. It never overwrites a file.",
  examples: [
    'ordergate new --task "Cap retries at three" --review named --cap-usd 4 --wall 1h',
    'ordergate new --task "Backport the retry cap" --base release/2.4 --review "named @mona" --cap-usd 2 --wall 30m',
  ],
  exits: { 0: "written", 1: "not written, as the gate would refuse it" },
  configure: (command) =>
    command
      .option("--task <text>", "what is to be done; it becomes the merge commit's subject")
      .option("--reason <text>", "why the work is authorised")
      .option("--review <class>", 'a review class, and any reviewers: none, named, "twice @mona @acme/core"')
      .option("--cap-usd <amount>", "the most that the agent may spend")
      .option("--wall <time>", "the longest that it may run: 90m, 1h30m")
      .option("--model <name>", "the agent's model")
      .option("--backend <name>", "the program that runs it")
      .option("--capabilities <list>", "what it may use, separated by commas, or none", addNames)
      .option("--base <branch>", "the branch to merge into (default: the default branch)")
      .option("--branch <name>", "the work's branch (default: the current one)")
      .option("--worktree <path>", "the absolute path at which the agent works (default: this worktree)")
      .option("--policy <file>", "follow this policy in place of the default branch's"),

  run: (_, options, output) =>
    withCheckout(process.cwd(), async (checkout) => {
      const draft = await draftOrder(checkout, (await siteOfRemote(checkout.server)).conventions, options);
      const { path, text, lacking } = draft;
      const file = join(checkout.folder, path);
      if (await lstat(file).catch(() => false)) throw alreadyOrdered(path);

      const [refusals, ignored] = await Promise.all([refusalsOf(checkout, draft), isIgnored(checkout, path)]);
      const notices = ignored ? [ignoredNotice(checkout, path)] : [];
      const written = refusals.length === 0;
      if (written) {
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, text, { flag: "wx" });
      }

      const result = { schema: 1, written, path, record: parseOrder(text).record, lacking, refusals, notices };
      output.print(result, (colors) => {
        if (!written)
          return `Nothing was written, since the gate would refuse the order.\n\n${renderFindings(refusals, colors)}`;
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

function addNames(list: string, earlier: string[] = []): string[] {
  return [...new Set([...earlier, ...list.split(",").map((name) => name.trim())])].filter(Boolean);
}

function alreadyOrdered(path: string): Failure {
  return new Failure(
    `${path} exists already, and an order is never overwritten.`,
    "have the coordinator change that file.",
  );
}

async function refusalsOf(checkout: Checkout, draft: Draft): Promise<Finding[]> {
  const { path, text } = draft;
  const drafts = new Map([[path, unhashed(path, { mode: MODE.file, size: Buffer.byteLength(text), data: text })]]);
  const { order, refusals } = await judgeCheckout(checkout, draft, drafts);
  if (order && order.path !== path) throw alreadyOrdered(order.path);
  return refusals.filter(({ code }) => HOPELESS.test(code)).map(({ code, message, next }) => ({ code, message, next }));
}
