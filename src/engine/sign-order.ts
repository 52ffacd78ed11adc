import { sameAccount } from "../gate/accounts.ts";
import { signatureLine, type Decision, type JudgedOrder } from "../model/decision.ts";
import type { Facts, Login } from "../model/facts.ts";
import { Failure } from "../model/failure.ts";
import { named } from "../model/finding.ts";
import { attestationLine } from "../model/return.ts";
import type { OpenPull } from "../platform/facts.ts";
import type { Platform } from "../platform/platform.ts";
import type { Account, ReviewSubmission } from "../platform/pulls.ts";
import { settle } from "./evaluate/settle.ts";
import { pullName, readFacts, submitReview } from "./judge-pull.ts";

/** A signing review that is yet to be submitted, and what it will do. */
export interface Signing {
  facts: Facts;
  order: JudgedOrder;
  review: ReviewSubmission;
  counted: boolean;
  secondParty: boolean;
  /** The gate's decision once it is submitted. */
  decision: Decision;
  warnings: string[];
}

/** The lines of the review that signs an order's blob, and attests a return's. */
export function signingLines(order: string, returned?: string): string[] {
  return [signatureLine(order), ...(returned ? [attestationLine(returned)] : [])];
}

function orderIn({ order, refusals: [refusal], unsettled }: Decision, name: string): JudgedOrder {
  if (order && !unsettled) return order;
  throw new Failure(`${name} has no order that can be signed. ${refusal?.message ?? ""}`.trim(), refusal?.next);
}

function inheritedRejecters({ verdicts }: Decision): Login[] {
  return verdicts.filter(({ pull, counted }) => pull !== undefined && counted).map(({ reviewer }) => reviewer);
}

export async function trySigning(
  platform: Platform,
  { login: author, canPush }: Account,
  pull: OpenPull,
  returned?: string,
): Promise<Signing> {
  const name = pullName(platform.repository, pull.number);
  const facts = await readFacts(platform, pull);
  const before = await settle(facts, platform.facts);
  const order = orderIn(before, name);
  const body = `${signingLines(order.blob, returned).join("\n")}\n`;
  const review: ReviewSubmission = { commit: pull.head, state: "commented", body };

  const { reviews, commits, headRewrites } = facts.pull;
  const at = Math.max(Date.now(), ...[...reviews, ...headRewrites].map((event) => event.at + 1000));
  const given = { ...review, author, canPush, id: "", at, edited: false };
  const judge = (changes: Partial<Facts["pull"]>): Promise<Decision> =>
    settle({ ...facts, pull: { ...facts.pull, ...changes } }, platform.facts);
  // A decision names only the best signature, so this one is also tried as the only one.
  const alone = await judge({ reviews: [given], commits: commits.map((commit) => ({ ...commit, signer: undefined })) });
  const { signature } = orderIn(alone, name);
  const counted = sameAccount(signature?.by, author);
  const decision = counted ? await judge({ reviews: [...reviews, given] }) : before;
  orderIn(decision, name);

  const released = inheritedRejecters(before).filter((reviewer) => !inheritedRejecters(decision).includes(reviewer));
  const warning = `It releases the request for changes by ${named(released)} on an earlier pull request.`;
  const warnings = released.length > 0 ? [warning] : [];
  return { facts, order, review, counted, secondParty: counted && !!signature?.secondParty, decision, warnings };
}

/** Signs the order `blobs.order`, and no other, if the account is a coordinator and has not said just that before. */
export async function signAsCoordinator(
  platform: Platform,
  account: Account,
  pull: OpenPull,
  blobs: { order: string; return?: string },
): Promise<Signing> {
  const signing = await trySigning(platform, account, pull, blobs.return);
  const { facts, order, review, counted } = signing;
  if (order.blob !== blobs.order) throw otherOrder(pullName(platform.repository, pull.number), order, blobs.order);
  const isGiven = facts.pull.reviews.some(
    ({ author, body, state }) =>
      sameAccount(author, account.login) && state === review.state && body.trim() === review.body.trim(),
  );
  if (counted && !(isGiven && order.signature)) await submitReview(platform, pull.number, review);
  return signing;
}

export function otherOrder(name: string, { blob }: JudgedOrder, expected: string): Failure {
  return new Failure(`The order of ${name} is the blob ${blob}, not ${expected}, so nothing was signed.`);
}
