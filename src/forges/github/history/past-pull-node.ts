import type { ListedMerge, PastPull } from "../../../platform/history.ts";
import type { Pull, Review } from "../../../model/facts.ts";
import type { Connection } from "../api/connection.ts";
import type { Variables } from "../api/variables.ts";
import { answersAtStart, START_FIELDS, type StartNode } from "../nodes/merges-node.ts";
import { answersAtPlaces, ordersFields, type OrdersNode } from "../nodes/orders-node.ts";
import { pullFields, pullOf, type PullNode } from "../nodes/pull-node.ts";

export interface PastRequest {
  merge: ListedMerge;
  places: string[];
}

type PastNode = PullNode & StartNode & { laterDismissals: { nodes: { review: { id: string } | null }[] } };

/** A reply to several `pastFields`, each under its own index. */
export type PastNodes = Record<`pull${number}`, PastNode | null> & Record<`head${number}`, OrdersNode | null>;

export function pastFields({ merge, places }: PastRequest, index: number, variables: Variables): string {
  const later = variables.of(new Date(merge.at + 1000).toISOString(), "DateTime");
  return `pull${index}: pullRequest(number: ${variables.of(merge.number, "Int!")}) {
      ${pullFields(places, variables, Math.min(Math.max(merge.commitCount, 1), 100))}
      ${START_FIELDS}
      laterDismissals: timelineItems(first: 100, since: ${later}, itemTypes: [REVIEW_DISMISSED_EVENT]) {
        nodes { ... on ReviewDismissedEvent { review { id } } } } }
    head${index}: object(oid: ${variables.oid(merge.head)}) { ... on Commit { oid ${ordersFields(places, variables)} } }`;
}

/** Takes back what has happened to a pull request since its merge, as far as that can be done. */
function rewound(pull: Pull, node: PastNode, { at: mergedAt }: ListedMerge): Pick<PastPull, "pull" | "doubts"> {
  const dismissedLater = new Set(node.laterDismissals.nodes.map(({ review }) => review?.id));
  const editedAt = new Map(node.reviews.nodes.map(({ id, lastEditedAt }) => [id, Date.parse(lastEditedAt ?? "")]));
  const editedLater = ({ id, edited }: Review): boolean => edited && (editedAt.get(id) ?? Infinity) >= mergedAt;
  const given = pull.reviews.filter(({ at }) => at < mergedAt);
  const reviews = given.map((review): Review => {
    const restored = dismissedLater.has(review.id) && review.dismissal;
    return {
      ...review,
      ...(restored && { state: restored.was, dismissal: undefined }),
      ...(editedLater(review) && { body: "" }),
    };
  });
  const doubts = {
    "a review was edited after the merge": given.some(editedLater),
    "a review was given in the very second of the merge": pull.reviews.some(({ at }) => at === mergedAt),
    "an account has been deleted": [pull, ...given].some(({ author }) => author === undefined),
    "GitHub has dropped an earlier commit":
      given.some(({ commit }) => commit === undefined) ||
      [...pull.headRewrites, ...pull.baseRewrites].some(({ before, after }) => !before || !after),
  };
  return {
    pull: { ...pull, reviews },
    doubts: Object.entries(doubts).flatMap(([doubt, applies]) => (applies ? [doubt] : [])),
  };
}

export async function pastPullOf(
  connection: Connection,
  nodes: PastNodes,
  { merge, places }: PastRequest,
  index: number,
): Promise<PastPull> {
  const [node, orders] = [nodes[`pull${index}`], nodes[`head${index}`]];
  if (!node || !orders) throw new Error("GitHub no longer shows it, or its head commit.");
  const answers = await answersAtPlaces(connection, orders, merge.head, places);
  return { ...rewound(await pullOf(connection, node, places), node, merge), answers, landings: answersAtStart(node) };
}
