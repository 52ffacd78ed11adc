import * as z from "zod";
import { isAncestor } from "../../git/ancestry.ts";
import type { Tree } from "../../git/objects.ts";
import { editTree, entryAt } from "../../git/tree.ts";
import { Reply } from "../../http/reply.ts";
import { authorship } from "../../model/authorship.ts";
import { found, Rejection, validate } from "../../model/rejection.ts";
import type { Repository } from "../../model/repository.ts";
import { isProtected } from "../../model/ruleset.ts";
import { holds } from "../../model/token.ts";
import { type Call, repoOf, type Routes } from "../call.ts";
import { parseBody } from "../parse-body.ts";

const entry = { path: z.string(), mode: z.literal("100644"), type: z.literal("blob") };
const newTree = z.object({
  base_tree: z.string(),
  tree: z.array(
    z.union([z.strictObject({ ...entry, content: z.string() }), z.strictObject({ ...entry, sha: z.null() })]),
  ),
});

function treeNamed(repo: Repository, oid: string): Tree {
  const object = repo.store.all.get(oid);
  validate(object?.kind === "tree", "Tree SHA does not exist");
  return object;
}

function branchOf(repo: Repository, call: Call): string {
  const branch = call.param("branch").replace(/^heads\//, "");
  validate(repo.branches.has(branch), "Reference does not exist");
  return branch;
}

export const gitDatabase: Routes = {
  "POST /repos/{owner}/{repo}/git/trees"(call) {
    const repo = repoOf(call, "contents", "write");
    const { base_tree, tree } = parseBody(call, newTree);
    const base = treeNamed(repo, base_tree);
    if (tree.some(({ path }) => path.startsWith(".github/workflows/")) && !holds(call.token, "workflows", "write"))
      throw new Rejection(404, "Not Found");
    const files = tree.map((one) => [one.path, "content" in one ? one.content : null] as const);
    validate(
      files.every(([path, text]) => text !== null || entryAt(base, path)),
      "GitRPC::BadObjectState",
    );
    return new Reply(201, { sha: editTree(repo.store, base, Object.fromEntries(files)).oid });
  },

  "POST /repos/{owner}/{repo}/git/commits"(call) {
    const repo = repoOf(call, "contents", "write");
    const shape = z.object({ message: z.string(), tree: z.string(), parents: z.array(z.string()) });
    const { message, tree, parents } = parseBody(call, shape);
    const { oid } = repo.store.commit({
      message,
      tree: treeNamed(repo, tree),
      parents: parents.map((parent) => repo.tip(parent)),
      ...authorship({ author: call.token.account.login }, call.github.clock.now),
    });
    return new Reply(201, { sha: oid });
  },

  "POST /repos/{owner}/{repo}/git/refs"(call) {
    const repo = repoOf(call, "contents", "write");
    const { ref, sha } = parseBody(call, z.object({ ref: z.string(), sha: z.string() }));
    const branch = found(/^refs\/heads\/(.+)/.exec(ref)?.[1]);
    validate(!repo.branches.has(branch), "Reference already exists");
    validate(![...repo.branches.keys()].some((name) => branch.startsWith(`${name}/`)), "Reference update failed");
    repo.push(branch, sha, { by: call.token.account.login });
    return new Reply(201, { ref, object: { sha } });
  },

  "PATCH /repos/{owner}/{repo}/git/refs/{branch+}"(call) {
    const repo = repoOf(call, "contents", "write");
    const [branch, { sha }] = [branchOf(repo, call), parseBody(call, z.strictObject({ sha: z.string() }))];
    validate(isAncestor(repo.tip(branch), repo.tip(sha)), "Update is not a fast forward");
    validate(!isProtected(repo, branch), "Repository rule violations found");
    repo.push(branch, sha, { by: call.token.account.login });
    return { ref: `refs/heads/${branch}`, object: { sha } };
  },

  "DELETE /repos/{owner}/{repo}/git/refs/{branch+}"(call) {
    const repo = repoOf(call, "contents", "write");
    repo.deleteBranch(branchOf(repo, call), { by: call.token.account.login });
    return new Reply(204, undefined);
  },
};
