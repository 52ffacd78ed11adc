import { unlessDeleted } from "../../model/account.ts";
import type { Pull } from "../../model/pull.ts";
import type { Review } from "../../model/review.ts";
import { connection, type Page } from "../connection.ts";
import { fields, type Resolvers } from "../resolver.ts";
import { objectView } from "../views.ts";

export const reviews: Resolvers = {
  PullRequest: fields<Pull>({
    reviews(pull, args: Page & { states?: string[] | null; author?: string | null }, { token }) {
      const chosen = pull.reviews
        .filter(({ state, author }) => state !== "PENDING" || author === token.account)
        .filter(({ state }) => args.states?.includes(state) ?? true)
        .filter(({ author }) => !args.author || author.login === args.author);
      return connection(chosen, args);
    },
    reviewRequests: ({ requested }, page: Page) =>
      connection([...requested], page, (account) => ({ requestedReviewer: unlessDeleted(account) })),
  }),
  PullRequestReview: fields<Review>({
    pullRequest: ({ pull }) => pull,
    fullDatabaseId: ({ databaseId }) => String(databaseId),
    author: ({ author }) => unlessDeleted(author),
    authorCanPushToRepository: ({ pull, author }) => !author.deleted && pull.repo.canPush(author.login),
    commit: ({ pull, commit }) => objectView(pull.repo, commit),
    lastEditedAt: ({ edits }) => edits.at(-1)?.editedAt ?? null,
    editor: ({ edits }) => unlessDeleted(edits.at(-1)?.editor ?? null),
    includesCreatedEdit: ({ edits }) => edits.length > 0,
    userContentEdits: ({ edits }, page: Page) =>
      connection(edits.toReversed(), page, (edit) => ({
        ...edit,
        editor: unlessDeleted(edit.editor),
        deletedAt: null,
      })),
  }),
};
