import { commitsBetween, mergeBase } from "../../git/ancestry.ts";
import { changes } from "../../git/changes.ts";
import type { Commit } from "../../git/objects.ts";
import { MOST_LISTED } from "../../model/pull.ts";
import { found, validate } from "../../model/rejection.ts";
import type { Repository } from "../../model/repository.ts";
import { repoOf, type Routes } from "../call.ts";
import { commitJson, fileJson } from "../json.ts";
import { paged, perPage } from "../paged.ts";

const MOST_FILES = 300;

/** A side of a comparison may be `owner:branch`, in a fork. */
function side(repo: Repository, name: string): Commit {
  const [, owner, revision = name] = /^([^:]+):(.+)$/.exec(name) ?? [];
  const holder = owner ? repo.github.repos.get(`${owner}/${repo.name}`.toLowerCase()) : repo;
  return found(holder?.find(revision));
}

export const commits: Routes = {
  "GET /repos/{owner}/{repo}/compare/{range+}"(call) {
    const repo = repoOf(call, "contents");
    const [from = "", to] = call.param("range").split("...");
    const [base, head] = [side(repo, from), side(repo, found(to))];
    const common = found(mergeBase(base, head), `No common ancestor between ${from} and ${to}.`);
    const ahead = commitsBetween(base, head);
    const behind = commitsBetween(head, base).length;
    const render = (listed: Commit[], page: number): object => ({
      status: ahead.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical",
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      base_commit: commitJson(repo, base),
      merge_base_commit: commitJson(repo, common),
      commits: listed.map((commit) => commitJson(repo, commit)),
      files: page === 1 ? repo.listable(changes(common.tree, head.tree)).slice(0, MOST_FILES).map(fileJson) : undefined,
    });
    const paging = call.query.has("page") || call.query.has("per_page");
    return paging ? paged(call, ahead, render) : render(ahead.slice(-MOST_LISTED.commits), 1);
  },

  "GET /repos/{owner}/{repo}/commits/{ref}"(call) {
    const repo = repoOf(call, "contents");
    const commit = repo.find(call.param("ref"));
    validate(commit, `No commit found for SHA: ${call.param("ref")}`);
    const files = repo.listable(changes(commit.parents[0]?.tree, commit.tree));
    const size = call.query.has("per_page") ? perPage(call) : MOST_FILES;
    return paged(call, files, (page) => ({ ...commitJson(repo, commit), files: page.map(fileJson) }), size);
  },

  "GET /repos/{owner}/{repo}/git/blobs/{sha}"(call) {
    const object = repoOf(call, "contents").store.all.get(call.param("sha"));
    const { oid, bytes } = found(object?.kind === "blob" ? object : undefined);
    const content = bytes.toString("base64").replace(/.{1,60}/g, "$&\n");
    return { sha: oid, size: bytes.length, encoding: "base64", content };
  },
};
