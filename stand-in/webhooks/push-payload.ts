import { changedFiles } from "../git/changes.ts";
import { type Commit, type Identity, NO_COMMIT } from "../git/objects.ts";

const MOST_COMMITS = 2048;

interface Push {
  branch: string;
  before?: Commit;
  after?: Commit;
  forced: boolean;
  commits: Commit[];
  by: string;
}

const personJson = ({ name, email, login }: Identity): object => ({ name, email, username: login ?? undefined });

export const pushedCommitJson = (commit: Commit): object => ({
  id: commit.oid,
  tree_id: commit.tree.oid,
  message: commit.message,
  timestamp: commit.committer.date,
  author: personJson(commit.author),
  committer: personJson(commit.committer),
});

function withFiles(commit: Commit): object {
  const files = changedFiles(commit.parents[0]?.tree, commit.tree);
  const paths = (...statuses: string[]): string[] =>
    files.filter(({ status }) => statuses.includes(status)).map(({ path }) => path);
  const lists = { added: paths("added"), removed: paths("removed"), modified: paths("modified", "changed") };
  return { ...pushedCommitJson(commit), ...lists };
}

export function pushPayload({ branch, before, after, forced, commits, by }: Push): object {
  const listed = commits.slice(-MOST_COMMITS).map(withFiles);
  return {
    ref: `refs/heads/${branch}`,
    before: before?.oid ?? NO_COMMIT,
    after: after?.oid ?? NO_COMMIT,
    created: !before,
    deleted: !after,
    forced,
    commits: listed,
    head_commit: after ? (listed.at(-1) ?? withFiles(after)) : null,
    pusher: { name: by },
  };
}
