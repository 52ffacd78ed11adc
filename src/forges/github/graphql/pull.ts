import type { Change, Pull, Retarget, Review, Rewrite } from "../../../model/facts.ts";
import { MAX_COMMITS } from "../../../model/size-limits.ts";
import type { Connection } from "../api/client.ts";
import { PAGE_INFO, PAGE_SIZE, queryField, wholeList, type Page } from "../api/query.ts";
import { onPull } from "../api/selection.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "./account.ts";
import { commitFields, commitOf, type CommitNode } from "./commit.ts";

const REVIEW_STATES = {
  APPROVED: "approved",
  CHANGES_REQUESTED: "changes-requested",
  COMMENTED: "commented",
  DISMISSED: "dismissed",
} as const;

interface ReviewNode {
  id: string;
  author: ActorNode | null;
  authorCanPushToRepository: boolean;
  state: keyof typeof REVIEW_STATES;
  submittedAt: string;
  lastEditedAt: string | null;
  commit: { oid: string } | null;
  body: string;
}

type EventNode =
  | {
      __typename: "HeadRefForcePushedEvent" | "BaseRefForcePushedEvent";
      createdAt: string;
      beforeCommit: { oid: string } | null;
      afterCommit: { oid: string } | null;
    }
  | ({ __typename: "BaseRefChangedEvent" | "AutomaticBaseChangeSucceededEvent" } & RetargetNode)
  | { __typename: "ReopenedEvent"; createdAt: string }
  | { __typename: "ReviewRequestedEvent"; createdAt: string; requestedReviewer: ActorNode | null }
  | {
      __typename: "ReviewDismissedEvent";
      createdAt: string;
      actor: ActorNode | null;
      previousReviewState: keyof typeof REVIEW_STATES;
      review: { id: string } | null;
    };

interface ChangeNode {
  path: string;
  changeType: string;
  additions: number;
  deletions: number;
}

interface Lists {
  commits: { commit: CommitNode };
  reviews: ReviewNode;
  timelineItems: EventNode;
}

export type PullNode = { [List in keyof Lists]: Page<Lists[List]> } & {
  number: number;
  title: string;
  body: string;
  url: string;
  isDraft: boolean;
  createdAt: string;
  state: "OPEN" | "CLOSED" | "MERGED";
  author: ActorNode | null;
  isCrossRepository: boolean;
  headRefName: string;
  headRefOid: string;
  baseRefName: string;
  baseRefOid: string;
  baseRef: { target: { oid: string } } | null;
  changedFiles: number;
  files: { nodes: ChangeNode[] } | null;
  reviewRequests: { nodes: ({ requestedReviewer: ActorNode | null } | null)[] } | null;
  commits: { totalCount: number };
};

/** A team's name is not asked for, since a token that can't read teams would have the whole query refused. */
const REQUESTED_FIELD = `requestedReviewer { ... on Actor { ${ACTOR_FIELDS} } }`;

function listFields(list: keyof Lists, range: string, places: string[]): string {
  const rewrite = "createdAt beforeCommit { oid } afterCommit { oid }";
  switch (list) {
    case "commits":
      return `commits(${range}) { totalCount ${PAGE_INFO} nodes { commit { ${commitFields(places)} } } }`;
    case "reviews":
      return `reviews(${range}, states: [${Object.keys(REVIEW_STATES).join(", ")}]) { ${PAGE_INFO} nodes {
        id author { ${ACTOR_FIELDS} } authorCanPushToRepository state submittedAt lastEditedAt commit { oid } body } }`;
    case "timelineItems":
      return `timelineItems(${range}, itemTypes: [${EVENT_TYPES}]) { ${PAGE_INFO} nodes {
        __typename
        ... on HeadRefForcePushedEvent { ${rewrite} }
        ... on BaseRefForcePushedEvent { ${rewrite} }
        ${RETARGET_FIELDS}
        ... on ReopenedEvent { createdAt }
        ... on ReviewRequestedEvent { createdAt ${REQUESTED_FIELD} }
        ... on ReviewDismissedEvent { createdAt actor { ${ACTOR_FIELDS} } previousReviewState review { id } } } }`;
  }
}

/** All that the gate reads of a pull request, with the first page of each list. Each slot for a commit costs points. */
export function pullFields(places: string[], commits = PAGE_SIZE, size = PAGE_SIZE): string {
  const lists = (["commits", "reviews", "timelineItems"] as const).map((list) =>
    listFields(list, `first: ${list === "commits" ? Math.min(commits, size) : size}`, places),
  );
  return `number title body url isDraft createdAt state author { ${ACTOR_FIELDS} } isCrossRepository
    headRefName headRefOid baseRefName baseRefOid baseRef { target { oid } }
    changedFiles files(first: ${size}) { nodes { path changeType additions deletions } }
    reviewRequests(first: 100) { nodes { ${REQUESTED_FIELD} } }
    ${lists.join(" ")}`;
}

function readList<List extends keyof Lists>(
  connection: Connection,
  node: PullNode,
  list: List,
  places: string[],
): Promise<Lists[List][] | undefined> {
  async function readPage(range: string): Promise<Page<Lists[List]>> {
    const field = onPull(node.number, `headRefOid ${listFields(list, range, places)}`);
    const now = await queryField<PullNode>(connection, "PullPage", field);
    if (now?.headRefOid !== node.headRefOid) throw new Error("The pull request moved while it was being read.");
    return now[list] as Page<Lists[List]>;
  }
  return wholeList(readPage, node[list] as Page<Lists[List]>);
}

function byTime<T extends { at: number }>(items: T[]): T[] {
  return items.sort((one, other) => one.at - other.at);
}

function reviewsOf(nodes: ReviewNode[], events: EventNode[]): Review[] {
  const dismissals = new Map<string | undefined, Review["dismissal"]>();
  for (const event of events) {
    if (event.__typename !== "ReviewDismissedEvent") continue;
    dismissals.set(event.review?.id, {
      by: loginOf(event.actor),
      at: Date.parse(event.createdAt),
      was: REVIEW_STATES[event.previousReviewState],
    });
  }
  return byTime(
    nodes.map((node) => ({
      id: node.id,
      author: loginOf(node.author),
      canPush: node.authorCanPushToRepository,
      state: REVIEW_STATES[node.state],
      at: Date.parse(node.submittedAt),
      commit: node.commit?.oid,
      body: node.body,
      edited: node.lastEditedAt !== null,
      editedAt: node.lastEditedAt === null ? undefined : Date.parse(node.lastEditedAt),
      dismissal: dismissals.get(node.id),
    })),
  );
}

function rewritesOf(events: EventNode[], type: EventNode["__typename"]): Rewrite[] {
  return byTime(
    events.flatMap((event) =>
      event.__typename === type && "beforeCommit" in event
        ? [{ at: Date.parse(event.createdAt), before: event.beforeCommit?.oid, after: event.afterCommit?.oid }]
        : [],
    ),
  );
}

function retargetsOf(events: EventNode[]): Retarget[] {
  return byTime(events.flatMap((event) => ("from" in event ? [retargetOf(event)] : [])));
}

function changeOf({ path, changeType, additions: added, deletions: deleted }: ChangeNode): Change {
  const kind = changeType === "DELETED" ? "deleted" : changeType === "RENAMED" ? "renamed" : "changed";
  return { path, kind, lines: { added, deleted } };
}

/** The pull request as the gate sees it, with each list read to its end or named as overflowing. */
export async function pullOf(connection: Connection, node: PullNode, places: string[]): Promise<Pull> {
  const { totalCount } = node.commits;
  const [listed = [], reviews, events] = await Promise.all([
    totalCount > MAX_COMMITS ? node.commits.nodes : readList(connection, node, "commits", places),
    readList(connection, node, "reviews", places),
    readList(connection, node, "timelineItems", places),
  ]);
  const commits = listed.map(({ commit }) => commitOf(commit, places));
  const whole =
    commits.length >= totalCount && (totalCount === 0 || commits.some(({ oid }) => oid === node.headRefOid));
  if (!whole && totalCount < MAX_COMMITS && node.state !== "CLOSED")
    throw new Error("GitHub does not list the pull request's newest commits yet.");
  const reopening = events?.findLast(({ __typename }) => __typename === "ReopenedEvent");
  const lists = { commits: whole, reviews, "timeline events": events };
  return {
    number: node.number,
    title: node.title,
    body: node.body,
    url: node.url,
    draft: node.isDraft,
    openedAt: Date.parse(node.createdAt),
    author: loginOf(node.author),
    fromFork: node.isCrossRepository,
    head: { branch: node.headRefName, oid: node.headRefOid },
    base: { branch: node.baseRefName, oid: node.baseRef?.target.oid ?? node.baseRefOid },
    commits,
    changes: node.files?.nodes.map(changeOf) ?? [],
    // With no list at all, the count can't be relied on either.
    changeCount: node.files ? node.changedFiles : Infinity,
    reviews: reviewsOf(reviews ?? [], events ?? []),
    reviewRequests: node.reviewRequests?.nodes.flatMap((request) => loginOf(request?.requestedReviewer) ?? []) ?? [],
    requestsMade: (events ?? []).flatMap((event) =>
      event.__typename === "ReviewRequestedEvent"
        ? [{ at: Date.parse(event.createdAt), of: loginOf(event.requestedReviewer) }]
        : [],
    ),
    headRewrites: rewritesOf(events ?? [], "HeadRefForcePushedEvent"),
    baseRewrites: rewritesOf(events ?? [], "BaseRefForcePushedEvent"),
    retargets: retargetsOf(events ?? []),
    reopenedAt: reopening && Date.parse(reopening.createdAt),
    overflowing: Object.entries(lists).flatMap(([list, read]) => (read ? [] : [list])),
  };
}

/** Whether the first pages show that the pull request has moved past a commit. */
export function hasOutgrown(node: PullNode, oid: string): boolean {
  const rewrites = rewritesOf(node.timelineItems.nodes, "HeadRefForcePushedEvent");
  return (
    node.commits.nodes.some(({ commit }) => commit.oid === oid) ||
    rewrites.some(({ before, after }) => before === oid || after === oid)
  );
}

/** GitHub records a change of target under another type when it makes the change itself, as after a base is merged. */
export const RETARGET_TYPES = "BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT";

/** The events that the gate reads. */
export const EVENT_TYPES = `HEAD_REF_FORCE_PUSHED_EVENT, BASE_REF_FORCE_PUSHED_EVENT,
  ${RETARGET_TYPES}, REVIEW_DISMISSED_EVENT, REVIEW_REQUESTED_EVENT, REOPENED_EVENT`;

export const RETARGET_FIELDS = `... on BaseRefChangedEvent { createdAt from: previousRefName }
  ... on AutomaticBaseChangeSucceededEvent { createdAt from: oldBase }`;

export interface RetargetNode {
  createdAt: string;
  from: string;
}

export function retargetOf({ createdAt, from }: RetargetNode): Retarget {
  return { at: Date.parse(createdAt), from };
}
