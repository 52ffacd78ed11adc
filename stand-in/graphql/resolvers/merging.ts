import { Pull } from "../../model/pull.ts";
import { validate } from "../../model/rejection.ts";
import type { Repository } from "../../model/repository.ts";
import { demand } from "../../model/token.ts";
import { fields, resolved, type Resolvers } from "../resolver.ts";

export const merging: Resolvers = {
  Repository: fields<Repository>({
    mergeCommitAllowed: ({ settings }) => settings.allow_merge_commit,
    squashMergeAllowed: ({ settings }) => settings.allow_squash_merge,
  }),
  Mutation: fields<undefined>({
    enqueuePullRequest(
      _,
      { input }: { input: { pullRequestId: string; expectedHeadOid?: string } },
      { github, token },
    ) {
      const node = github.nodes.get(input.pullRequestId);
      const pull = resolved(node instanceof Pull ? node : undefined, `to a node with the id '${input.pullRequestId}'`);
      demand(token, pull.repo, "contents", "write");
      validate(pull.repo.queues.has(pull.trunk), "Merge queues are not enabled");
      validate(!pull.stack, "A stacked pull request can't be queued through this mutation");
      validate((input.expectedHeadOid ?? pull.head.oid) === pull.head.oid, "The expected head is not the present one");
      return { mergeQueueEntry: pull.enqueue({ by: token.account.login }) };
    },
  }),
};
