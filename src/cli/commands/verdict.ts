import { Option } from "commander";
import { settle } from "../../engine/evaluate/settle.ts";
import { findOpenPull, readFacts, submitReview } from "../../engine/judge-pull.ts";
import { sameAccount } from "../../gate/accounts.ts";
import type { Verdict } from "../../model/decision.ts";
import type { Review } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { shortOid } from "../../model/finding.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { readStatusFile, VERDICTS, type VerdictWord } from "../../order/read-status-file.ts";
import type { OpenPull } from "../../platform/facts.ts";
import type { Platform } from "../../platform/platform.ts";
import { inert } from "../../report/escape.ts";
import { prose } from "../../report/markdown.ts";
import { openPull } from "../connect.ts";
import { fullObjectId, readInput } from "../read-input.ts";
import { refuse } from "../refuse.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

interface Options {
  sha: string;
  verdict?: VerdictWord;
  file?: string;
  abstract?: string;
}

export const verdict: Subcommand<Options> = {
  description: "Submit a verdict on one commit of a pull request, as a review by the token's own account.",
  examples: [
    'ordergate verdict acme/widgets#12 --sha "$(git rev-parse HEAD)" --verdict accept',
    'ordergate verdict 12 --sha "$REVIEWED" --verdict reject --abstract "The retry loop has no bound."',
    'ordergate verdict 12 --sha "$REVIEWED" --file _REVIEW_STATUS.md',
  ],
  exits: {
    0: "submitted, a rejection too, whether or not it counts",
    1: "not submitted, as the head is another commit",
  },
  configure: (command) =>
    command
      .argument("<pull>", "owner/repo#12, a URL, or in a clone a number")
      .requiredOption("--sha <commit>", "the full id of the commit that was reviewed (required)")
      .addOption(new Option("--verdict <word>", "the verdict").choices(VERDICTS).conflicts("file"))
      .option("--file <path>", "a status file that gives the verdict and an abstract; - is standard input")
      .option("--abstract <text>", "the review's summary, in place of the file's"),

  async run([reference = ""], options, output) {
    const commit = fullObjectId("--sha", options.sha, "commit", "git rev-parse HEAD");
    const { verdict, abstract } = await readVerdict(options);
    const { platform, number, name } = await openPull(reference);
    const result = { pull: name, verdict, commit };
    const pull = await findOpenPull(platform, number);
    if (pull.head !== commit) {
      const message = `The head of ${name} is ${shortOid(pull.head)}, not ${shortOid(commit)}, so no verdict was submitted.`;
      const next = "review the present head, and give its id as --sha.";
      return refuse(output, { ...result, submitted: false, head: pull.head }, { message, next });
    }

    const state = verdict === "reject" ? "changes-requested" : "approved";
    const body = reviewBody(verdict, options.abstract ?? abstract);
    const { id, reviewer, url } = await submitReview(platform, number, { commit, state, body });
    // The review stands, so a failure to read it back must not look like a failure to submit it.
    const { counted, why } = (await weigh(platform, pull, id).catch(() => undefined)) ?? {};
    output.print({ ...result, submitted: true, reviewer, url, counted, why }, (colors) => [
      `Submitted ${colors.bold(verdict)} on ${name} at ${shortOid(commit)}${reviewer ? ` as ${inert(reviewer)}` : ""}.`,
      counted === undefined && "Whether it counts could not be read. `ordergate check` will say.",
      counted === false && colors.yellow(inert(`It does not count: ${why}.`)),
      inert(url),
    ]);
    return EXIT.passed;
  },
};

/** What the gate makes of one review. It looks only into approvals that it needs, so here one is owed and no other is given. */
async function weigh(platform: Platform, pull: OpenPull, id: string): Promise<Verdict | undefined> {
  const facts = await readFacts(platform, pull);
  const author = facts.pull.reviews.find((review) => review.id === id)?.author;
  // Other approvals stay as comments, since one may carry a signature.
  const reviews = facts.pull.reviews.map((review): Review =>
    review.id !== id && review.state === "approved" ? { ...review, state: "commented" } : review,
  );
  const { policy: inForce } = facts.policy;
  const policy = inForce
    ? { source: facts.policy.source, policy: { ...inForce, review: { ...inForce.review, minimum: 1 } } }
    : facts.policy;
  const { verdicts } = await settle({ ...facts, policy, pull: { ...facts.pull, reviews } }, platform.facts);
  return verdicts.find(({ reviewer }) => sameAccount(reviewer, author));
}

/** The abstract stays on one line and is escaped, so it can add no bullet and mention nobody. */
function reviewBody(verdict: VerdictWord, abstract = ""): string {
  const text = prose(abstract.replace(/\s+/g, " ").trim());
  return `- verdict: ${verdict}\n${text && `- abstract: ${text}\n`}`;
}

async function readVerdict({ verdict, file }: Options): Promise<{ verdict: VerdictWord; abstract?: string }> {
  if (verdict) return { verdict };
  if (file === undefined) throw new Failure("No verdict was given.", "pass --verdict or --file.");
  const status = readStatusFile(await readInput(file, MAX_ORDER_BYTES));
  if (status.verdict) return { verdict: status.verdict, abstract: status.abstract };
  const [finding] = status.findings;
  throw new Failure(`${file}${finding?.line ? `:${finding.line}` : ""}: ${finding?.message}`, finding?.next);
}
