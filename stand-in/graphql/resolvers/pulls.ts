import type { Change } from "../../git/changes.ts";
import type { Commit } from "../../git/objects.ts";
import { patchOf } from "../../git/patch.ts";
import { unlessDeleted } from "../../model/account.ts";
import { MOST_LISTED, type Pull, type TimelineEvent } from "../../model/pull.ts";
import { connection, type Page } from "../connection.ts";
import { fields, type Resolvers } from "../resolver.ts";
import { objectView, refView } from "../views.ts";

export interface PullFilter extends Page {
  states?: string[] | null;
  headRefName?: string | null;
  baseRefName?: string | null;
  orderBy?: { field: string; direction: "ASC" | "DESC" } | null;
}

export function pullConnection(all: Pull[], args: PullFilter): object {
  const { states, headRefName, baseRefName, orderBy } = args;
  const chosen = all.filter(
    ({ branch, base, state }) =>
      (headRefName ?? branch) === branch && (baseRefName ?? base) === base && (states?.includes(state) ?? true),
  );
  if (orderBy?.field === "UPDATED_AT") chosen.sort((a, b) => Date.parse(a.updatedAt) - Date.parse(b.updatedAt));
  return connection(orderBy?.direction === "DESC" ? chosen.reverse() : chosen, args);
}

const itemType = ({ __typename }: TimelineEvent): string => __typename.replace(/\B[A-Z]/g, "_$&").toUpperCase();

const anyEvent = fields<TimelineEvent>({ actor: ({ actor }) => unlessDeleted(actor) });

const forcePush = fields<TimelineEvent & { before: Commit | null; after: Commit }>({
  ...anyEvent,
  beforeCommit: ({ pullRequest, before }) => objectView(pullRequest.repo, before),
  afterCommit: ({ pullRequest, after }) => objectView(pullRequest.repo, after),
});

export const pulls: Resolvers = {
  PullRequest: fields<Pull>({
    repository: ({ repo }) => repo,
    baseRepository: ({ repo }) => repo,
    author: ({ author }) => unlessDeleted(author),
    closed: ({ state }) => state !== "OPEN",
    isCrossRepository: ({ repo, headRepo }) => repo !== headRepo,
    headRepository: ({ headRepo }, _, { github }) =>
      github.repos.has(headRepo.fullName.toLowerCase()) ? headRepo : null,
    headRepositoryOwner: ({ headRepo }) => unlessDeleted(headRepo.owner),
    headRef: ({ headRepo, branch }) => refView(headRepo, branch),
    headRefName: ({ branch }) => branch,
    headRefOid: ({ head }) => head.oid,
    baseRef: ({ repo, base }) => refView(repo, base),
    baseRefName: ({ base }) => base,
    baseRefOid: ({ baseCommit }) => baseCommit.oid,
    merged: ({ state }) => state === "MERGED",
    mergedBy: ({ mergedBy }) => unlessDeleted(mergedBy),
    mergeCommit: ({ repo, mergeCommit }) => objectView(repo, mergeCommit),
    stackEntry: (pull) =>
      pull.stack && { stack: pull.stack, pullRequest: pull, position: pull.stack.pulls.indexOf(pull) + 1 },
    changedFiles: ({ changes }) => changes.length,
    files: ({ repo, changes }, page: Page) => ({
      ...connection(repo.listable(changes), page),
      totalCount: changes.length,
    }),
    commits: ({ repo, commits }, page: Page) => ({
      ...connection(commits.slice(0, MOST_LISTED.commits), page, (commit) => ({ commit: objectView(repo, commit) })),
      totalCount: commits.length,
    }),
    timelineItems({ timeline, commits, reviews }, args: Page & { itemTypes?: string[] | null; since?: string | null }) {
      const events = timeline
        .filter((event) => args.itemTypes?.includes(itemType(event)) ?? true)
        .filter(({ createdAt }) => !args.since || Date.parse(createdAt) >= Date.parse(args.since));
      // `totalCount` is that of the whole timeline, whatever the filter.
      const totalCount = timeline.length + commits.length + reviews.length;
      return { ...connection(events, args), totalCount, filteredCount: events.length };
    },
  }),
  PullRequestChangedFile: fields<Change>({
    changeType: ({ status }) => (status === "removed" ? "DELETED" : status.toUpperCase()),
    additions: (change) => patchOf(change).additions,
    deletions: (change) => patchOf(change).deletions,
  }),
  PullRequestStack: fields<NonNullable<Pull["stack"]>>({
    id: ({ number }) => `PRS_${number}`,
    size: (stack) => stack.pulls.length,
    entries: (stack, page: Page) =>
      connection(stack.pulls, page, (pullRequest, index) => ({ stack, pullRequest, position: index + 1 })),
  }),
  HeadRefForcePushedEvent: forcePush,
  BaseRefForcePushedEvent: forcePush,
  BaseRefChangedEvent: anyEvent,
  AutomaticBaseChangeSucceededEvent: anyEvent,
  ReviewDismissedEvent: anyEvent,
  ReopenedEvent: anyEvent,
};
