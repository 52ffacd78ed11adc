import type { PolicyFacts } from "../../../model/facts.ts";
import { digestOf } from "../../../model/target.ts";
import { readBullets } from "../../../order/read-bullets.ts";
import { HEAD_FIELDS, type HeadNode } from "../results/read.ts";

interface Listed<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean };
}

interface ReviewNode {
  id: string;
  state: string;
  lastEditedAt: string | null;
  authorCanPushToRepository: boolean;
}

export interface MarkNode extends HeadNode {
  updatedAt?: string;
  baseRefName: string;
  reviews: Listed<ReviewNode>;
}

export interface InputsNode extends MarkNode {
  reviews: Listed<ReviewNode & { body: string }>;
  body: string;
  isDraft: boolean;
  commits: { totalCount: number };
  timelineItems: Listed<{ __typename: string }>;
}

function fieldsWith(ofReview: string): string {
  return `${HEAD_FIELDS} updatedAt baseRefName
    reviews(first: 100, states: [APPROVED, CHANGES_REQUESTED, COMMENTED, DISMISSED]) {
      pageInfo { hasNextPage } nodes { id state lastEditedAt authorCanPushToRepository ${ofReview} } }`;
}

/** It has one list, so that GitHub counts 100 pull requests as one point. */
export const MARK_FIELDS = fieldsWith("");

/** `itemTypes` are the events that the gate reads. */
export function inputsFields(itemTypes: string): string {
  return `${fieldsWith("body")} body isDraft commits(first: 1) { totalCount }
    timelineItems(first: 100, itemTypes: [${itemTypes}]) { pageInfo { hasNextPage } nodes { __typename } }`;
}

function digest(node: MarkNode, reviews: ReviewNode[], { location, blob }: PolicyFacts, more: unknown[]): string {
  const states = reviews.map((one) => [one.id, one.state, one.lastEditedAt, one.authorCanPushToRepository]);
  const { number, headRefName, headRefOid, baseRefName } = node;
  return digestOf(JSON.stringify([number, headRefName, headRefOid, baseRefName, states, location, blob, more]));
}

/** A digest that changes whenever the pull request or the policy is touched. Absent when its reviews don't fit a page. */
export function markOf(node: MarkNode, policy: PolicyFacts): string | undefined {
  return node.reviews.pageInfo.hasNextPage
    ? undefined
    : digest(node, node.reviews.nodes, policy, [node.state, node.updatedAt]);
}

/**
 * A digest of what an answer is made from, as far as the pull request and the policy show it. It leaves out requests for
 * review and comments that neither sign nor override, since a result records it and would be written again for each.
 */
export function inputsOf(node: InputsNode, policy: PolicyFacts, defaultBranch?: string): string | undefined {
  const { reviews, commits, timelineItems } = node;
  if (reviews.pageInfo.hasNextPage || timelineItems.pageInfo.hasNextPage) return undefined;
  const counting = reviews.nodes.filter(
    ({ state, lastEditedAt, body }) =>
      state !== "COMMENTED" || lastEditedAt !== null || readBullets(body, ["order", "override"]).length > 0,
  );
  const moves = timelineItems.nodes.filter(({ __typename }) => __typename !== "ReviewRequestedEvent");
  return digest(node, counting, policy, [node.body, node.isDraft, commits.totalCount, moves.length, defaultBranch]);
}
