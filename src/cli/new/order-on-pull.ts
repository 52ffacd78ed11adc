import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withCheckout, type Checkout } from "../../forges/git/checkout/checkout.ts";
import { readRemote } from "../../forges/git/remote.ts";
import { runGit, tryGit } from "../../forges/git/run-git.ts";
import { sameAccount } from "../../gate/accounts.ts";
import type { Facts } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import type { Finding } from "../../model/finding.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { locateRepository, openPull } from "../connect.ts";
import { isCommitted } from "../dispatch/commit-order.ts";
import { findOpenPull, readFacts } from "../judge-reference.ts";
import { NO_HOOKS, pushCommit, runGitOnline } from "../push-branch.ts";
import { pullName } from "../reference.ts";
import { draftOrder, judgeDraft, lackingFlags, type Draft, type DraftOptions } from "./draft-order.ts";

export interface OrderOnPull {
  draft: Draft;
  facts: Facts;
  /** With any, nothing was committed. */
  refusals: Finding[];
  commit?: string;
}

async function readOwnPull(reference: string): Promise<Facts> {
  const [here, { platform, number }] = await Promise.all([locateRepository(), openPull(reference)]);
  const { owner, name } = platform.repository;
  const named = pullName(platform.repository, number);
  if (!sameAccount(`${here.owner}/${here.name}`, `${owner}/${name}`))
    throw new Failure(`${named} is not of this clone's repository.`, `run this in a clone of ${owner}/${name}.`);
  const facts = await readFacts(platform, await findOpenPull(platform, number));
  if (!facts.pull.fromFork) return facts;
  throw new Failure(`${named} comes from a fork.`, "check its branch out, run `ordergate new` there, and push.");
}

/** Commits the order on the head, signed if the user's commits are. It touches no worktree, index or branch. */
async function commitOn({ folder, head }: Checkout, { path, text }: Draft): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), "ordergate-"));
  const where = { folder, env: { ...process.env, GIT_INDEX_FILE: join(scratch, "index") } };
  const git = async (args: string[], input?: string): Promise<string> =>
    (await runGit(where, [...NO_HOOKS, ...args], input)).trim();
  try {
    await git(["read-tree", head]);
    await git([
      "update-index",
      "--add",
      "--cacheinfo",
      "100644",
      await git(["hash-object", "-w", "--stdin"], text),
      path,
    ]);
    const signs = (await tryGit(folder, ["config", "--bool", "commit.gpgsign"])).stdout.toString().trim() === "true";
    const tree = await git(["write-tree", "--missing-ok"]);
    return await git(
      ["commit-tree", ...(signs ? ["-S"] : []), "-p", head, tree],
      `Order: ${parseOrder(text).record.task}\n`,
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Writes the order for an open pull request, and pushes it to that branch. Run again, it finds the order there. */
export async function orderOnPull(reference: string, options: DraftOptions): Promise<OrderOnPull> {
  const facts = await readOwnPull(reference);
  const { pull, repository, conventions } = facts;
  const { name: remote = "origin" } = (await readRemote(process.cwd())) ?? {};
  const branches = new Set([pull.head.branch, pull.base.branch, repository.defaultBranch]);
  const refspecs = Array.from(branches, (branch) => `+refs/heads/${branch}:refs/remotes/${remote}/${branch}`);
  await runGitOnline(process.cwd(), ["fetch", "--quiet", "--no-tags", "--", remote, ...refspecs]);

  return withCheckout(process.cwd(), async (checkout) => {
    const { branch, oid: head } = pull.head;
    if (checkout.branches.find(branch)?.oid !== head)
      throw new Failure(`The branch of #${pull.number} moved while it was being read.`, "try again.");
    const atHead = { ...checkout, head, uncommitted: new Map() };
    const draft = await draftOrder(atHead, conventions, { ...options, branch, base: pull.base.branch }, facts.policy);
    const refusals = [...(await judgeDraft(atHead, draft)).refusals, ...lackingFlags(draft)];
    if (refusals.length > 0) return { draft, facts, refusals };
    if (await isCommitted(atHead, draft)) return { draft, facts, refusals, commit: head };
    const commit = await commitOn(atHead, draft);
    await pushCommit(checkout.folder, { remote, branch }, commit);
    return { draft, facts, refusals, commit };
  });
}
