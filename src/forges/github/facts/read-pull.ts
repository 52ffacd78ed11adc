import type { PullRead } from "../../../platform/facts.ts";
import type { PullHint } from "../../../model/target.ts";
import type { Facts, PolicyFacts } from "../../../model/facts.ts";
import { placePaths } from "../../../policy/order-paths.ts";
import { NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import type { Connection } from "../api/connection.ts";
import { askForLess, PAGE_SIZE, type Page } from "../api/query.ts";
import { onCommit, onPull, variable } from "../api/selection.ts";
import { GITHUB } from "../conventions.ts";
import {
  answerFromFirstPage,
  earlierPullsFields,
  ORIGIN_FIELDS,
  type EarlierNode,
  type OriginNode,
} from "./answers/earlier-pulls.ts";
import { answersAtPlaces, ordersFields, type OrdersNode } from "../graphql/file.ts";
import { answersAtStart, START_FIELDS, type StartNode } from "../graphql/first-commits.ts";
import { queryWithPolicy, type PolicyNode } from "../graphql/policy.ts";
import { hasOutgrown, pullFields, pullOf, type PullNode } from "../graphql/pull.ts";
import {
  commitReadOf,
  HEADS_FIELDS,
  openPullOf,
  resultsFields,
  type HeadsNode,
  type Poster,
  type ResultsNode,
} from "../graphql/results.ts";
import { reviewedAtHand } from "../reviewed/answer.ts";

const MAX_GUESSES = 3;

/** One repository as one host reads it. */
export interface Reader {
  connection: Connection;
  poster: Poster;
  /** The policy that was in force at the last read. */
  lastPolicy: { get(): PolicyFacts | undefined; set(policy: PolicyFacts): void };
  /** A policy to try in place of the one in force. */
  trialPolicy?: PolicyFacts;
}

interface Guess {
  number: number;
  head: string;
  previous?: string;
  branch: string;
  places: string[];
}

interface Reply {
  head: (ResultsNode & OrdersNode) | null;
  previous?: ResultsNode | null;
  sameBranch: HeadsNode;
  earlier: Page<EarlierNode>;
  pullRequest: (PullNode & StartNode & OriginNode & { isInMergeQueue: boolean }) | null;
}

function fieldsFor({ number, head, previous, branch, places }: Guess, poster: Poster, size: number): string {
  const results = resultsFields(poster);
  return `head: ${onCommit(head, `${results} ${ordersFields(places)}`)}
    ${previous === undefined ? "" : `previous: ${onCommit(previous, results)}`}
    sameBranch: pullRequests(first: 100, states: OPEN, headRefName: ${variable(branch)}) { ${HEADS_FIELDS} }
    earlier: ${earlierPullsFields({ branch, places })}
    ${onPull(number, `isInMergeQueue ${ORIGIN_FIELDS} ${START_FIELDS} ${pullFields(places, size, size)}`)}`;
}

async function factsOf(
  connection: Connection,
  reply: Reply & PolicyNode,
  guess: Guess,
  policy: PolicyFacts,
): Promise<Facts> {
  const { number, branch, places } = guess;
  const { name, defaultBranchRef, head, pullRequest } = reply;
  if (!head || !pullRequest || !defaultBranchRef)
    throw new Error("GitHub does not show the pull request's head commit yet.");
  const [pull, answers] = await Promise.all([
    pullOf(connection, pullRequest, places),
    answersAtPlaces(connection, head, guess.head, places),
  ]);
  return {
    conventions: GITHUB,
    repository: { owner: connection.owner, name, defaultBranch: defaultBranchRef.name },
    policy,
    pull,
    answers: {
      ...answers,
      ...answersAtStart(pullRequest),
      ...reviewedAtHand(pull, answersAtStart(pullRequest)),
      ...answerFromFirstPage(reply.earlier, pullRequest, { number, branch, places }),
    },
  };
}

/** Whether the API has yet to show a push. One that returns to an earlier head shows only by the head that it left. */
function isBehind(node: PullNode, { head, previous }: { head: string; previous?: string }): boolean {
  return node.headRefOid !== head && (node.headRefOid === previous || !hasOutgrown(node, head));
}

/**
 * The usual evaluation's one read. The order's paths depend on the policy and the branch, which the same read fetches,
 * so it is built from the last policy and the event's branch, and made again if either has changed.
 */
export async function readPull(
  reader: Reader,
  hint: PullHint,
  heads: { head: string; previous?: string },
): Promise<PullRead> {
  const { connection, poster, lastPolicy, trialPolicy } = reader;
  let branch = hint.branch ?? "HEAD";
  let known = lastPolicy.get();
  for (let attempt = 0; attempt < MAX_GUESSES; attempt++) {
    const places = placePaths(trialPolicy ?? known ?? NO_POLICY_FILE, branch);
    const guess = { ...heads, number: hint.number, branch, places };
    const read = await askForLess(PAGE_SIZE, (size) =>
      queryWithPolicy<Reply>(connection, "Pull", fieldsFor(guess, poster, size), known),
    );
    lastPolicy.set((known = read.policy));

    const { repository: reply } = read;
    const node = reply.pullRequest;
    const open = node?.state === "OPEN" ? openPullOf(node) : undefined;
    const basics = {
      open,
      unseen: !node || (!!open && isBehind(node, heads)),
      queued: node?.isInMergeQueue ?? false,
      commit: commitReadOf(heads.head, reply.head, poster, reply.sameBranch),
      previous: heads.previous === undefined ? undefined : commitReadOf(heads.previous, reply.previous ?? null, poster),
    };
    if (!node || open?.head !== heads.head) return basics;
    const policy = trialPolicy ?? known;
    if (node.headRefName === branch && placePaths(policy, branch).join("\0") === guess.places.join("\0")) {
      return { ...basics, facts: await factsOf(connection, reply, guess, policy) };
    }
    branch = node.headRefName;
  }
  throw new Error("The policy keeps changing while the pull request is read.");
}
