import { entryAt } from "../../git/tree.ts";
import type { Repository } from "../../model/repository.ts";
import { demand } from "../../model/token.ts";
import { fields, QueryError, resolved, type Resolvers } from "../resolver.ts";
import { objectView, type RefView, refView } from "../views.ts";
import { pullConnection, type PullFilter } from "./pulls.ts";

function objectAt(repo: Repository, expression: string): unknown {
  const colon = expression.indexOf(":");
  if (colon < 0) return objectView(repo, repo.find(expression) ?? repo.store.find(expression));
  const path = expression.slice(colon + 1);
  return objectView(repo, entryAt(repo.find(expression.slice(0, colon))?.tree, path)?.object, path);
}

export const repositories: Resolvers = {
  Repository: fields<Repository>({
    id: ({ databaseId }) => `R_${databaseId}`,
    nameWithOwner: ({ fullName }) => fullName,
    visibility: ({ isPrivate }) => (isPrivate ? "PRIVATE" : "PUBLIC"),
    isFork: ({ parent }) => parent !== undefined,
    isArchived: ({ settings }) => settings.archived,
    isEmpty: ({ branches }) => branches.size === 0,
    parent: ({ parent }) => parent ?? null,
    viewerPermission(repo, _, { token }) {
      const role = repo.permission(token.account.login);
      return token.kind === "user" ? (role === "none" ? "read" : role).toUpperCase() : null;
    },
    defaultBranchRef: (repo) => refView(repo, repo.defaultBranch),
    ref: (repo, { qualifiedName }: { qualifiedName: string }) =>
      refView(repo, qualifiedName.replace(/^refs\/heads\//, "")),
    object(repo, { oid, expression }: { oid?: string | null; expression?: string | null }, { token }) {
      demand(token, repo, "contents");
      if (typeof oid !== "string") return expression ? objectAt(repo, expression) : null;
      if (/^[0-9a-f]{40}$/i.test(oid)) return objectView(repo, repo.store.find(oid));
      throw new QueryError("INVALID_ARGUMENT", `Could not coerce value "${oid}" to GitObjectID`);
    },
    pullRequest(repo, { number }: { number: number }, { token }) {
      demand(token, repo, "pull_requests");
      return resolved(repo.pulls[number - 1], `to a PullRequest with the number of ${number}`);
    },
    pullRequests(repo, args: PullFilter, { token }) {
      demand(token, repo, "pull_requests");
      return pullConnection(repo.pulls, args);
    },
  }),
  Ref: fields<RefView>({
    prefix: () => "refs/heads/",
    target: ({ repository, name }) => objectView(repository, repository.branches.get(name)),
    associatedPullRequests: ({ repository, name }, args: PullFilter) =>
      pullConnection(
        [...repository.pulls, ...(repository.parent?.pulls ?? [])].filter((pull) => pull.headRepo === repository),
        { ...args, headRefName: name },
      ),
  }),
};
