import type { Change } from "../git/changes.ts";
import type { Commit, Identity } from "../git/objects.ts";
import { patchOf } from "../git/patch.ts";
import { type Account, shownLogin } from "../model/account.ts";
import type { App } from "../model/app.ts";
import type { CheckRun, CheckSuite, Status } from "../model/checks.ts";
import type { Installation } from "../model/installation.ts";
import type { Pull } from "../model/pull.ts";
import type { Repository } from "../model/repository.ts";
import type { Review } from "../model/review.ts";

// The objects that REST replies and webhook payloads share.

export const accountJson = (account: Account | null): object | null =>
  account && !account.deleted
    ? { login: shownLogin(account.login), id: account.databaseId, type: account.__typename }
    : null;

export const repositoryJson = (repo: Repository): object => ({
  id: repo.databaseId,
  node_id: `R_${repo.databaseId}`,
  name: repo.name,
  full_name: repo.fullName,
  owner: accountJson(repo.owner),
  private: repo.isPrivate,
  visibility: repo.isPrivate ? "private" : "public",
  fork: repo.parent !== undefined,
  archived: repo.settings.archived,
  html_url: repo.url,
  default_branch: repo.defaultBranch,
});

export const appJson = ({ id, slug, permissions, events }: App): object => ({
  id,
  slug,
  name: slug,
  html_url: `https://github.com/apps/${slug}`,
  permissions,
  events,
});

export const installationJson = ({ id, app, account, permissions, createdAt }: Installation): object => ({
  id,
  app_id: app.id,
  app_slug: app.slug,
  account: accountJson(account),
  target_type: account.__typename,
  repository_selection: "selected",
  permissions,
  events: app.events,
  created_at: createdAt,
  suspended_at: null,
});

const sideJson = (repo: Repository, ref: string, { oid }: Commit): object => ({
  label: `${repo.owner.login}:${ref}`,
  ref,
  sha: oid,
  user: accountJson(repo.owner),
  repo: repositoryJson(repo),
});

export const pullJson = (pull: Pull): object => ({
  id: pull.databaseId,
  node_id: pull.id,
  number: pull.number,
  html_url: pull.url,
  state: pull.state === "OPEN" ? "open" : "closed",
  title: pull.title,
  body: pull.body || null,
  draft: pull.isDraft,
  user: accountJson(pull.author),
  head: sideJson(pull.headRepo, pull.branch, pull.head),
  base: sideJson(pull.repo, pull.base, pull.baseCommit),
  created_at: pull.createdAt,
  updated_at: pull.updatedAt,
  closed_at: pull.closedAt,
  merged: pull.state === "MERGED",
  merged_at: pull.mergedAt,
  merged_by: accountJson(pull.mergedBy),
  merge_commit_sha: pull.mergeCommit?.oid ?? null,
});

/** The state is in lower case, as in a webhook. */
export const reviewJson = (review: Review): object => ({
  id: review.databaseId,
  node_id: review.id,
  html_url: review.url,
  user: accountJson(review.author),
  state: review.state.toLowerCase(),
  body: review.body,
  commit_id: review.commit.oid,
  submitted_at: review.submittedAt,
});

export function commitJson(repo: Repository, commit: Commit): object {
  const person = ({ name, email, date }: Identity): object => ({ name, email, date });
  const user = ({ login }: Identity): object | null => accountJson(login ? repo.github.account(login) : null);
  const { signature } = commit;
  return {
    sha: commit.oid,
    html_url: `${repo.url}/commit/${commit.oid}`,
    commit: {
      message: commit.message,
      author: person(commit.author),
      committer: person(commit.committer),
      tree: { sha: commit.tree.oid },
      verification: {
        verified: signature?.valid ?? false,
        reason: signature ? (signature.valid ? "valid" : "invalid") : "unsigned",
      },
    },
    author: user(commit.author),
    committer: user(commit.committer),
    parents: commit.parents.map(({ oid }) => ({ sha: oid })),
  };
}

export function fileJson(change: Change): object {
  const patch = patchOf(change);
  return {
    sha: (change.after ?? change.before)?.oid,
    filename: change.path,
    previous_filename: change.previousPath,
    status: change.status,
    changes: patch.additions + patch.deletions,
    ...patch,
  };
}

/** Pull requests from forks are never listed. */
const checkedPulls = (repo: Repository, commit: Commit): object[] =>
  [...(repo.pullsByCommit.get(commit) ?? [])]
    .filter((pull) => pull.state === "OPEN" && pull.head === commit && pull.headRepo === repo)
    .map((pull) => ({
      id: pull.databaseId,
      number: pull.number,
      head: { ref: pull.branch, sha: commit.oid, repo: { id: repo.databaseId, name: repo.name } },
      base: { ref: pull.base, sha: pull.baseCommit.oid, repo: { id: repo.databaseId, name: repo.name } },
    }));

export const checkSuiteJson = (repo: Repository, suite: CheckSuite): object => ({
  id: suite.id,
  head_sha: suite.commit.oid,
  head_branch: suite.branch,
  app: appJson(suite.app),
  created_at: suite.createdAt,
  pull_requests: checkedPulls(repo, suite.commit),
});

export const checkRunJson = (repo: Repository, run: CheckRun): object => ({
  id: run.id,
  name: run.name,
  head_sha: run.suite.commit.oid,
  html_url: `${repo.url}/runs/${run.id}`,
  external_id: run.externalId ?? "",
  details_url: run.detailsUrl,
  status: run.status,
  conclusion: run.conclusion,
  started_at: run.startedAt,
  completed_at: run.completedAt,
  output: { title: run.title, summary: run.summary, text: run.text, annotations_count: run.annotations.length },
  app: appJson(run.suite.app),
  check_suite: checkSuiteJson(repo, run.suite),
  pull_requests: checkedPulls(repo, run.suite.commit),
});

export const statusJson = (status: Status): object => ({
  id: status.id,
  context: status.context,
  state: status.state,
  description: status.description,
  target_url: status.targetUrl,
  creator: accountJson(status.creator),
  created_at: status.createdAt,
});
