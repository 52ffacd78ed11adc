import { settle } from "../engine/evaluate/settle.ts";
import { sameAccount } from "../gate/accounts.ts";
import { signatureLine, type Decision, type JudgedOrder } from "../model/decision.ts";
import type { Facts, Login } from "../model/facts.ts";
import { Failure } from "../model/failure.ts";
import { named } from "../model/finding.ts";
import { attestationLine } from "../model/return.ts";
import type { Platform } from "../platform/platform.ts";
import type { ReviewSubmission } from "../platform/reviews.ts";
import { readFacts } from "./judge-reference.ts";
import { pullName } from "./reference.ts";

export interface Account {
  login: Login;
  canPush: boolean;
}

/** The review that signs an order's blob, and attests a return's. */
export function signingReview(commit: string, order: string, returned?: string): ReviewSubmission {
  const lines = [signatureLine(order), ...(returned ? [attestationLine(returned)] : [])];
  return { commit, state: "commented", body: `${lines.join("\n")}\n` };
}

export function orderIn({ order, refusals: [refusal], unsettled }: Decision, name: string): JudgedOrder {
  if (order && !unsettled) return order;
  const cause = refusal ? ` ${refusal.message}` : "";
  throw new Failure(`${name} has no order that can be signed.${cause}`, refusal?.next);
}

/** The facts as they will be once a review is submitted. */
export function withReview(facts: Facts, { login: author, canPush }: Account, review: ReviewSubmission): Facts {
  const { reviews, headRewrites } = facts.pull;
  const at = Math.max(Date.now(), ...[...reviews, ...headRewrites].map((event) => event.at + 1000));
  return {
    ...facts,
    pull: { ...facts.pull, reviews: [...reviews, { ...review, author, canPush, id: "", at, edited: false }] },
  };
}

/** What the signature will do, from the gate's decisions without it and with it. */
export function effectOf(
  { policy: { policy } }: Facts,
  { login, canPush }: Account,
  before: Decision,
  after: Decision,
): { counted?: boolean; secondParty?: boolean; warnings: string[] } {
  const warnings = releaseWarnings(before, after);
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

function releaseWarnings(before: Decision, after: Decision): string[] {
  const released = inheritedRejecters(before).filter((reviewer) => !inheritedRejecters(after).includes(reviewer));
  return released.length > 0
    ? [`It releases the request for changes by ${named(released)} on an earlier pull request.`]
    : [];
}

function inheritedRejecters({ verdicts }: Decision): Login[] {
  return verdicts.filter(({ pull, counted }) => pull !== undefined && counted).map(({ reviewer }) => reviewer);
}

/** A decision names only the best signature, so this one is tried as the only one. */
async function countsAlone(
  platform: Platform,
  facts: Facts,
  account: Account,
  review: ReviewSubmission,
): Promise<boolean> {
  const commits = facts.pull.commits.map((commit) => ({ ...commit, signer: undefined }));
  const bare = { ...facts, pull: { ...facts.pull, commits, reviews: [] } };
  const { order } = await settle(withReview(bare, account, review), platform.facts);
  return sameAccount(order?.signature?.by, account.login);
}

/** Signs the order `blobs.order`, and no other, if the account is a coordinator. It gives the decision that then stands. */
export async function signAsCoordinator(
  platform: Platform,
  account: Account,
  pull: { number: number; head: string },
  blobs: { order: string; return?: string },
): Promise<{ signed: boolean; decision: Decision; warnings: string[] }> {
  const name = pullName(platform.repository, pull.number);
  const facts = await readFacts(platform, pull);
  const before = await settle(facts, platform.facts);
  const { blob } = orderIn(before, name);
  if (blob !== blobs.order) {
    throw new Failure(`The order of ${name} is the blob ${blob}, not ${blobs.order}, so nothing was signed.`);
  }
  const review = signingReview(pull.head, blob, blobs.return);
  if (!(await countsAlone(platform, facts, account, review))) return { signed: false, decision: before, warnings: [] };

  const isGiven = facts.pull.reviews.some(
    ({ author, body, state }) =>
      sameAccount(author, account.login) && state === review.state && body.trim() === review.body.trim(),
  );
  if (isGiven && before.order?.signature) return { signed: true, decision: before, warnings: [] };
  const decision = await settle(withReview(facts, account, review), platform.facts);
  if ((await platform.reviews.submit(pull.number, review)) === "own-pull") {
    throw new Failure(`${platform.conventions.name} takes no review of ${name} from its author.`);
  }
  return { signed: true, decision, warnings: releaseWarnings(before, decision) };
}
