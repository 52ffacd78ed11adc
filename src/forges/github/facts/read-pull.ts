import type { Forge } from "../../../platform/facts.ts";
import type { PullHint } from "../../../model/target.ts";
import type { Facts, PolicyFacts } from "../../../model/facts.ts";
import { kindOf } from "../../../model/forge-error.ts";
import { placePaths } from "../../../policy/order-paths.ts";
import { NO_POLICY_FILE } from "../../../policy/choose-policy.ts";
import type { Connection } from "../api/client.ts";
import { askForLess, PAGE_SIZE, type Page } from "../api/query.ts";
import { onCommit, onPull, variable } from "../api/selection.ts";
import type { ForgeCache, MarkedRead, ReadWrites } from "./forge-cache.ts";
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
import { inputsOf, markOf } from "../graphql/inputs.ts";
import { lastPolicy, queryWithPolicy, type PolicyNode } from "../graphql/policy.ts";
import { hasOutgrown, pullFields, pullOf, type PullNode } from "../graphql/pull.ts";
import {
  commitReadOf,
  HEADS_FIELDS,
  openPullOf,
  resultsFields,
  type HeadsNode,
  type Poster,
  type ResultsNode,
} from "../results/read.ts";
import { readAhead, trailOf, type AheadNode } from "./read-ahead.ts";
import { reviewedAtHand } from "../reviewed/answer.ts";

const MAX_GUESSES = 3;

export interface ReadOptions extends Poster {
  cache: ForgeCache;
  /** For a host that sweeps more than once with one cache. */
  readWrites?: ReadWrites;
  /** A policy to try in place of the one in force. */
  policy?: PolicyFacts;
}

/** All that is read of a pull request itself, whether it is open or merged. */
export function wholePullFields(places: string[], commits: number, size: number): string {
  return `isInMergeQueue updatedAt ${ORIGIN_FIELDS} ${START_FIELDS} ${pullFields(places, commits, size)}`;
}

export type WholePullNode = PullNode & StartNode & OriginNode & { isInMergeQueue: boolean };

/** The pull request, and the answers that came with it. `orders` are its head's, and `earlier` its branch's pull requests. */
export async function pullAndAnswers(
  connection: Connection,
  { node, orders, earlier }: { node: WholePullNode; orders: OrdersNode; earlier: Page<EarlierNode> | null },
  places: string[],
): Promise<Pick<Facts, "pull" | "answers">> {
  const { number, headRefName: branch, headRefOid: head } = node;
  const [pull, atPlaces] = await Promise.all([
    pullOf(connection, node, places),
    answersAtPlaces(connection, orders, head, places),
  ]);
  const ofEarlier = earlier && answerFromFirstPage(earlier, node, { number, branch, places });
  return { pull, answers: { ...atPlaces, ...answersAtStart(node), ...ofEarlier } };
}

type Heads = Parameters<Forge["readPull"]>[1];

interface Reply extends AheadNode {
  head: (ResultsNode & OrdersNode) | null;
  previous?: ResultsNode | null;
  sameBranch: HeadsNode;
  earlier: Page<EarlierNode>;
  pullRequest: WholePullNode | null;
}

type Guess = Heads & { number: number; branch: string; places: string[] };

function fieldsFor({ number, head, previous, branch, places }: Guess, poster: Poster, size: number): string {
  const results = resultsFields(poster);
  return `head: ${onCommit(head, `${results} ${ordersFields(places)}`)}
    ${previous === undefined ? "" : `previous: ${onCommit(previous, results)}`}
    sameBranch: pullRequests(first: 100, states: OPEN, headRefName: ${variable(branch)}) { ${HEADS_FIELDS} }
    earlier: ${earlierPullsFields({ branch, places })}
    ${onPull(number, wholePullFields(places, size, size))}`;
}

async function factsOf(
  connection: Connection,
  reply: Reply & PolicyNode,
  places: string[],
  policy: PolicyFacts,
): Promise<Facts> {
  const { name, defaultBranchRef, head: orders, pullRequest: node, earlier } = reply;
  if (!orders || !node || !defaultBranchRef)
    throw new Error("GitHub does not show the pull request's head commit yet.");
  const { pull, answers } = await pullAndAnswers(connection, { node, orders, earlier }, places);
  const repository = { owner: connection.owner, name, defaultBranch: defaultBranchRef.name };
  return { conventions: GITHUB, repository, policy, pull, answers: { ...answers, ...reviewedAtHand(pull, answers) } };
}

/** Whether the API has yet to show a push. One that returns to an earlier head shows only by the head that it left. */
function isBehind(node: PullNode, { head, previous }: Heads): boolean {
  return node.headRefOid !== head && (node.headRefOid === previous || !hasOutgrown(node, head));
}

/**
 * The usual evaluation's one read. The order's paths depend on the policy and the branch, which the same read fetches,
 * so it is built from the last policy and the event's branch, and made again if either has changed.
 */
export async function readPull(
  connection: Connection,
  options: ReadOptions,
  hint: PullHint,
  heads: Heads,
): Promise<MarkedRead> {
  const { cache, policy: trialPolicy, ...poster } = options;
  const key = `${connection.owner}/${connection.name} ${hint.number}`;
  let branch = hint.branch ?? "HEAD";
  for (let attempt = 0; attempt < MAX_GUESSES; attempt++) {
    const places = placePaths(trialPolicy ?? lastPolicy(connection, cache) ?? NO_POLICY_FILE, branch);
    const guess = { ...heads, number: hint.number, branch, places };
    const trail = cache.trails.get(key);
    const ahead = readAhead(trail, guess);
    const ask = (size: number, more = ""): ReturnType<typeof queryWithPolicy<Reply>> =>
      queryWithPolicy(connection, "Pull", `${fieldsFor(guess, poster, size)} ${more}`, cache);
    const withAhead =
      ahead &&
      (await ask(PAGE_SIZE, ahead.fields).catch((error: unknown) => {
        if (kindOf(error) === "limited") throw error;
        // The failure may lie in what was only a guess, so this read and any retry go without it.
        cache.trails.delete(key);
      }));
    const read = withAhead ?? (await askForLess(PAGE_SIZE, ask));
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
    const policy = trialPolicy ?? read.policy;
    if (node.headRefName === branch && placePaths(policy, branch).join("\0") === places.join("\0")) {
      const facts = await factsOf(connection, reply, places, policy);
      Object.assign(facts.answers, ahead?.answers(reply));
      cache.trails.set(key, trailOf(facts.pull, trail));
      return {
        ...basics,
        facts,
        inputs: inputsOf(node, policy, facts.repository.defaultBranch),
        mark: markOf(node, policy),
      };
    }
    branch = node.headRefName;
  }
  throw new Error("The policy keeps changing while the pull request is read.");
}
