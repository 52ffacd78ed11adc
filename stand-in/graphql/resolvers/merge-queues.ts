import type { MergeQueue, QueueEntry } from "../../model/merge-queue.ts";
import type { Pull } from "../../model/pull.ts";
import type { Repository } from "../../model/repository.ts";
import { forbidden } from "../../model/token.ts";
import { connection, type Page } from "../connection.ts";
import { fields, type Resolvers } from "../resolver.ts";
import { objectView } from "../views.ts";

export const mergeQueues: Resolvers = {
  Repository: fields<Repository>({
    mergeQueue(repo, { branch }: { branch?: string | null }, { github, token }) {
      if (github.quirks.queueDenied && token.kind === "job") throw forbidden(token);
      return repo.queues.get(branch ?? repo.defaultBranch) ?? null;
    },
  }),
  PullRequest: fields<Pull>({
    isInMergeQueue: ({ queueEntry }) => queueEntry !== undefined,
    isMergeQueueEnabled: ({ repo, trunk }) => repo.queues.has(trunk),
    mergeQueue: ({ repo, trunk }) => repo.queues.get(trunk) ?? null,
    mergeQueueEntry: ({ queueEntry }) => queueEntry ?? null,
  }),
  MergeQueue: fields<MergeQueue>({
    id: ({ repo, branch }) => `MQ_${repo.databaseId}_${branch}`,
    url: ({ repo, branch }) => `${repo.url}/queue/${branch}`,
    entries: ({ entries }, page: Page) => connection(entries, page),
  }),
  MergeQueueEntry: fields<QueueEntry>({
    id: ({ pull }) => `MQE_${pull.databaseId}`,
    position: (entry) => entry.pull.repo.queue(entry.pull.trunk).entries.indexOf(entry) + 1,
    state: () => "AWAITING_CHECKS",
    pullRequest: ({ pull }) => pull,
    headCommit: ({ pull, head }) => objectView(pull.repo, head),
    baseCommit: ({ pull, base }) => objectView(pull.repo, base),
  }),
};
