import { settle } from "../../engine/evaluate/settle.ts";
import { Failure } from "../../model/failure.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings, renderRecord } from "../../report/terminal.ts";
import { openPull } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { findOpenPull, fullObjectId, readFacts } from "../judge-reference.ts";
import { colorsFor } from "../output.ts";
import { confirm } from "../prompt.ts";
import { pullName } from "../reference.ts";
import { effectOf, orderIn, signingReview, withReview } from "../signing.ts";
import type { Subcommand } from "../subcommand.ts";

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
    const { platform, number } = await openPull(reference);
    const name = pullName(platform.repository, number);
    const [pull, account] = await Promise.all([findOpenPull(platform, number), platform.reviews.account()]);
    const facts = await readFacts(platform, pull);
    const before = await settle(facts, platform.facts);
    const { path, blob, record } = orderIn(before, name);
    const subject = { schema: 1, pull: name, path, blob, record, signer: account.login };
    const stop = (message: string, next: string): typeof EXIT.refused => {
      output.print({ ...subject, submitted: false, message, next }, () => `${inert(message)}\n  Next: ${next}`);
      return EXIT.refused;
    };
    if (pinned !== undefined && pinned !== blob) {
      return stop(
        `The order of ${name} is the blob ${blob}, not ${pinned}, so nothing was signed.`,
        "read the present order, and give its id as --blob.",
      );
    }

    const review = signingReview(pull.head, blob);
    const after = await settle(withReview(facts, account, review), platform.facts);
    orderIn(after, name);
    const { counted, secondParty, warnings } = effectOf(facts, account, before, after);
    if (!output.json || !options.yes) {
      const colors = colorsFor(process.stderr);
      const faults = after.refusals.filter((refusal) => refusal.path === path && refusal.code !== "order-unsigned");
      const parts = [
        `${colors.bold(inert(path))} in ${name}, blob ${blob}\n${renderRecord(record, colors)}`,
        renderFindings(faults, colors),
        ...warnings.map((warning) => colors.yellow(inert(warning))),
      ];
      output.note(`${parts.filter(Boolean).join("\n\n")}\n\n`);
    }
    if (!options.yes && !(await confirm(`Sign this order as ${inert(account.login)}?`))) {
      return stop("Nothing was signed.", "run the command again to sign.");
    }

    const submitted = await platform.reviews.submit(number, review);
    if (submitted === "own-pull")
      throw new Failure(`${platform.conventions.name} takes no review of ${name} from its author.`);
    output.print(
      { ...subject, submitted: true, url: submitted.url, counted, secondParty, warnings },
      () =>
        `Signed the order of ${name} as ${inert(account.login)}${counted === false ? ", which does not count" : ""}.\n${inert(submitted.url)}`,
    );
    return EXIT.passed;
  },
};
