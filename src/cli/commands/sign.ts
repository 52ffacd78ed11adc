import { settle } from "../../engine/evaluate/settle.ts";
import { sameAccount } from "../../gate/accounts.ts";
import { signatureLine, type Decision, type JudgedOrder } from "../../model/decision.ts";
import type { Facts, Login, Review } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { named } from "../../model/finding.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings, renderRecord } from "../../report/terminal.ts";
import { openPull } from "../connect.ts";
import { EXIT } from "../exit-code.ts";
import { findOpenPull, fullObjectId, readFacts } from "../judge-reference.ts";
import { colorsFor } from "../output.ts";
import { confirm } from "../prompt.ts";
import { pullName } from "../reference.ts";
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

    const review = { commit: pull.head, state: "commented", body: `${signatureLine(blob)}\n` } as const;
    const signed = withReview(facts, { ...review, author: account.login, canPush: account.canPush });
    const after = await settle(signed, platform.facts);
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

function orderIn({ order, refusals: [refusal], unsettled }: Decision, name: string): JudgedOrder {
  if (order && !unsettled) return order;
  const cause = refusal ? ` ${refusal.message}` : "";
  throw new Failure(`${name} has no order that can be signed.${cause}`, refusal?.next);
}

/** The facts as they will be once a review is submitted. */
function withReview(facts: Facts, review: Omit<Review, "id" | "at" | "edited">): Facts {
  const { reviews, headRewrites } = facts.pull;
  const at = Math.max(Date.now(), ...[...reviews, ...headRewrites].map((event) => event.at + 1000));
  return { ...facts, pull: { ...facts.pull, reviews: [...reviews, { ...review, id: "", at, edited: false }] } };
}

/** What the signature will do, from the gate's decisions without it and with it. */
function effectOf(
  { policy: { policy } }: Facts,
  { login, canPush }: { login: Login; canPush: boolean },
  before: Decision,
  after: Decision,
): { counted?: boolean; secondParty?: boolean; warnings: string[] } {
  const released = inheritedRejecters(before).filter((reviewer) => !inheritedRejecters(after).includes(reviewer));
  const warnings =
    released.length > 0
      ? [`It releases the request for changes by ${named(released)} on an earlier pull request.`]
      : [];
  const signature = after.order?.signature;
  if (signature && sameAccount(signature.by, login)) {
    const own = `@${login} opened this pull request or asked for it, so the signature is no second party's, and "review.unsigned" still applies.`;
    return { counted: true, secondParty: signature.secondParty, warnings: signature.secondParty ? warnings : [own] };
  }
  // A decision names only the best signature, which leaves the worth of this one open.
  if (signature?.secondParty) return { warnings: [`The order is already signed by @${signature.by}.`, ...warnings] };
  const coordinators = policy?.order.coordinators ?? [];
  const why =
    coordinators.length === 0
      ? `the policy lists nobody in "order.coordinators"`
      : `it takes one of ${named(coordinators)}${canPush ? "" : ", who can push"}`;
  return { counted: false, secondParty: false, warnings: [`A signature by @${login} will not count: ${why}.`] };
}

function inheritedRejecters({ verdicts }: Decision): Login[] {
  return verdicts.filter(({ pull, counted }) => pull !== undefined && counted).map(({ reviewer }) => reviewer);
}
