import type { Facts } from "../../../../model/facts.ts";
import { keyOf, type EarlierPull, type Question } from "../../../../model/question.ts";
import { onCommit } from "../../api/look-up.ts";
import { askForLess, PAGE_INFO, PAGE_SIZE, wholeList, type Page } from "../../api/query.ts";
import type { Variables } from "../../api/variables.ts";
import { placeFields, placeOidsOf, type PlaceNodes } from "../../graphql/commit.ts";
import { pullFields, pullOf, type PullNode } from "../../graphql/pull.ts";
import type { Answerers } from "./answerer.ts";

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
  commits: { nodes: { commit: PlaceNodes }[] };
}

type Asked = Question<"earlier-pulls">;

export function earlierPullsFields(
  { branch, places }: Pick<Asked, "branch" | "places">,
  { of }: Variables,
  range = `first: ${IN_FIRST_READ}`,
): string {
  return `pullRequests(${range}, states: [CLOSED, MERGED], headRefName: ${of(branch)}, orderBy: { field: CREATED_AT, direction: DESC }) {
    ${PAGE_INFO} nodes { number merged closedAt baseRefName headRefOid ${ORIGIN_FIELDS}
      reviews(states: [CHANGES_REQUESTED, DISMISSED]) { totalCount }
      commits(last: 1) { nodes { commit { ${placeFields(places, of)} } } } } }`;
}

/** GitHub lists only 250 commits, so the last listed may not be the head. */
function listedHead({ commits, headRefOid }: EarlierNode): PlaceNodes | undefined {
  return commits.nodes.find(({ commit }) => commit.oid === headRefOid)?.commit;
}

function earlierPullsOf(nodes: EarlierNode[], own: OriginNode, { number, places }: Asked): EarlierPull[] {
  return nodes.flatMap((node) => {
    const sameRepository =
      node.isCrossRepository === own.isCrossRepository &&
      node.headRepositoryOwner?.login === own.headRepositoryOwner?.login;
    if (node.number === number || !(sameRepository || node.merged)) return [];
    const head = listedHead(node);
    return {
      number: node.number,
      merged: node.merged,
      closedAt: Date.parse(node.closedAt),
      base: node.baseRefName,
      head: node.headRefOid,
      places: head ? placeOidsOf(head, places) : {},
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
      lookUp<OriginNode>(({ of }) => `pullRequest(number: ${of(question.number, "Int!")}) { ${ORIGIN_FIELDS} }`),
      wholeList(undefined, (after, size) =>
        lookUp<Page<EarlierNode>>(
          (variables) =>
            earlierPullsFields(question, variables, `first: ${size}, after: ${variables.of(after, "String")}`),
          size,
        ),
      ),
    ]);
    if (!own) throw notShown(question.number);
    if (!listed) return { unknowable: "the branch has had more than 10,000 pull requests" };
    const nodes = listed.map(async (node) => {
      if (listedHead(node)) return node;
      const commit = await lookUp<PlaceNodes>(onCommit(node.headRefOid, ({ of }) => placeFields(question.places, of)));
      return { ...node, commits: { nodes: commit ? [{ commit }] : [] } };
    });
    return { known: earlierPullsOf(await Promise.all(nodes), own, question) };
  },

  async "earlier-pull"({ connection, lookUp }, { number, places }) {
    const node = await askForLess(PAGE_SIZE, (size) =>
      lookUp<PullNode>(
        (variables) =>
          `pullRequest(number: ${variables.of(number, "Int!")}) { ${pullFields(places, variables, size, size)} }`,
        size,
      ),
    );
    if (!node) throw notShown(number);
    return { known: await pullOf(connection, node, places) };
  },
};

function notShown(number: number | undefined): Error {
  return new Error(`GitHub doesn't show pull request #${number}.`);
}
