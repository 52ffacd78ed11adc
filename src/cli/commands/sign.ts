import { findOpenPull, submitReview } from "../../engine/judge-pull.ts";
import { otherOrder, trySigning, type Signing } from "../../engine/sign-order.ts";
import { sameAccount } from "../../gate/accounts.ts";
import { named } from "../../model/finding.ts";
import type { Account } from "../../platform/pulls.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings, renderRecord } from "../../report/terminal.ts";
import { openPull } from "../connect.ts";
import { colorsFor } from "../output.ts";
import { confirm } from "../prompt.ts";
import { fullObjectId } from "../read-input.ts";
import { refuse } from "../refuse.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

export const sign: Subcommand<{ blob?: string; yes?: boolean }> = {
  description: "Show a pull request's order, and sign it with a review by the token's own account.",
  examples: [
    "ordergate sign acme/widgets#12",
    'ordergate sign 12 --yes --blob "$(git hash-object .orders/fix/retry.md)"',
  ],
  exits: { 0: "submitted, whether or not it counts", 1: "not submitted: declined, or the order is another blob" },
  configure: (command) =>
    command
      .argument("<pull>", "owner/repo#12, a URL, or in a clone a number")
      .option("--blob <id>", "the full blob id of the order that you read; no other is signed")
      .option("-y, --yes", "sign without asking"),

  async run([reference = ""], options, output) {
    const pinned =
      options.blob === undefined ? undefined : fullObjectId("--blob", options.blob, "blob", "git hash-object ORDER");
    const { platform, number, name } = await openPull(reference);
    const [pull, account] = await Promise.all([findOpenPull(platform, number), platform.reviews.account()]);
    const signing = await trySigning(platform, account, pull);
    const { order, review, counted, secondParty, decision } = signing;
    const { path, blob, record } = order;
    const result = { pull: name, path, blob, record, signer: account.login, submitted: false };
    if (pinned !== undefined && pinned !== blob) {
      const { message } = otherOrder(name, order, pinned);
      return refuse(output, result, { message, next: "read the present order, and give its id as --blob." });
    }

    const warnings = [...doubtsAbout(signing, account), ...signing.warnings];
    if (!output.json || !options.yes) {
      const colors = colorsFor(process.stderr);
      const faults = decision.refusals.filter((refusal) => refusal.path === path && refusal.code !== "order-unsigned");
      const parts = [
        `${colors.bold(inert(path))} in ${name}, blob ${blob}\n${renderRecord(record, colors)}`,
        renderFindings(faults, colors),
        ...warnings.map((warning) => colors.yellow(inert(warning))),
      ];
      output.note(`${parts.filter(Boolean).join("\n\n")}\n\n`);
    }
    if (!options.yes && !(await confirm(`Sign this order as ${inert(account.login)}?`))) {
      return refuse(output, result, { message: "Nothing was signed.", next: "run the command again to sign." });
    }

    const { url } = await submitReview(platform, number, review);
    output.print({ ...result, submitted: true, url, counted, secondParty, warnings }, () => [
      `Signed the order of ${name} as ${inert(account.login)}${counted ? "" : ", which does not count"}.`,
      inert(url),
    ]);
    return EXIT.passed;
  },
};

/** Why the signature will do less than its signer may expect. */
function doubtsAbout({ facts, decision, counted, secondParty }: Signing, { login, canPush }: Account): string[] {
  const best = decision.order?.signature;
  if (best?.secondParty && !sameAccount(best.by, login)) return [`The order is already signed by @${best.by}.`];
  if (secondParty) return [];
  if (counted) {
    return [
      `@${login} opened this pull request or asked for it, so the signature is no second party's, and "review.unsigned" still applies.`,
    ];
  }
  const coordinators = facts.policy.policy?.order.coordinators ?? [];
  const why =
    coordinators.length === 0
      ? `the policy lists nobody in "order.coordinators"`
      : `it takes one of ${named(coordinators)}${canPush ? "" : ", who can push"}`;
  return [`A signature by @${login} will not count: ${why}.`];
}
