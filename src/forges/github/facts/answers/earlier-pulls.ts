import type { Facts } from "../../../../model/facts.ts";
import { keyOf, type EarlierPull, type Question } from "../../../../model/question.ts";
import { notShown } from "../../api/failures.ts";
import { askForLess, PAGE_INFO, PAGE_SIZE, wholeList, type Page } from "../../api/query.ts";
import { onPull, variable } from "../../api/selection.ts";
import type { Answerers } from "../fact-source.ts";
import {
  listedHead,
  placeFields,
  placeOidsOf,
  withHead,
  type LastCommit,
  type PlaceNodes,
} from "../../graphql/commit.ts";
import { pullFields, pullOf, type PullNode } from "../../graphql/pull.ts";

/** How many the first read lists. With any more, the read that follows a push would cost a second point. */
const IN_FIRST_READ = 4;

/** Of a pull request: the repository that it comes from. An account has at most one fork of a repository. */
export const ORIGIN_FIELDS = "isCrossRepository headRepositoryOwner { login }";

export interface OriginNode {
  isCrossRepository: boolean;
  headRepositoryOwner: { login: string } | null;
}

export interface EarlierNode extends OriginNode {
  number: number;
  merged: boolean;
  closedAt: string;
  baseRefName: string;
  headRefOid: string;
  reviews: { totalCount: number } | null;
  last: LastCommit<PlaceNodes>;
}

type Asked = Question<"earlier-pulls">;

export function earlierPullsFields(
  { branch, places }: Pick<Asked, "branch" | "places">,
  range = `first: ${IN_FIRST_READ}`,
): string {
  return `pullRequests(${range}, states: [CLOSED, MERGED], headRefName: ${variable(branch)}, orderBy: { field: CREATED_AT, direction: DESC }) {
    ${PAGE_INFO} nodes { number merged closedAt baseRefName headRefOid ${ORIGIN_FIELDS}
      reviews(states: [CHANGES_REQUESTED, DISMISSED]) { totalCount }
      last: commits(last: 1) { nodes { commit { ${placeFields(places)} } } } } }`;
}

function earlierPullsOf(nodes: EarlierNode[], own: OriginNode, { number, places }: Asked): EarlierPull[] {
  return nodes.flatMap((node) => {
    const sameRepository =
      node.isCrossRepository === own.isCrossRepository &&
      node.headRepositoryOwner?.login === own.headRepositoryOwner?.login;
    if (node.number === number || !(sameRepository || node.merged)) return [];
    return {
      number: node.number,
      merged: node.merged,
      closedAt: Date.parse(node.closedAt),
      base: node.baseRefName,
      head: node.headRefOid,
      places: placeOidsOf(listedHead(node), places),
      maybeRejected: sameRepository && node.reviews?.totalCount !== 0,
    };
  });
}

/** Answers the question from the first read, where that shows the whole answer. */
export function answerFromFirstPage(
  { nodes, pageInfo }: Page<EarlierNode>,
  own: OriginNode,
  asked: Omit<Asked, "kind">,
): Facts["answers"] {
  if (pageInfo.hasNextPage || !nodes.every(listedHead)) return {};
  const question = { kind: "earlier-pulls", ...asked } as const;
  return { [keyOf(question)]: { known: earlierPullsOf(nodes, own, question) } };
}

/** Questions about the pull requests that a branch has had before. */
export const EARLIER_PULL_ANSWERS: Answerers<"earlier-pulls" | "earlier-pull"> = {
  async "earlier-pulls"({ lookUp }, question) {
    const [own, listed] = await Promise.all([
      lookUp<OriginNode>(onPull(question.number, ORIGIN_FIELDS)),
      wholeList((range, size) => lookUp<Page<EarlierNode>>(earlierPullsFields(question, range), size)),
    ]);
    if (!own) throw notShown(question.number);
    if (!listed) return { unknowable: "the branch has had more than 10,000 pull requests" };
    const nodes = listed.map((node) => withHead(lookUp, node, placeFields(question.places)));
    return { known: earlierPullsOf(await Promise.all(nodes), own, question) };
  },

  async "earlier-pull"({ connection, lookUp }, { number, places }) {
    const node = await askForLess(PAGE_SIZE, (size) =>
      lookUp<PullNode>(onPull(number, pullFields(places, size, size)), size),
    );
    if (!node) throw notShown(number);
    return { known: await pullOf(connection, node, places) };
  },
};
