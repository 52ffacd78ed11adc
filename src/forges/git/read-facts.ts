import type { FactSource } from "../../platform/facts.ts";
import { boundaryOf } from "../../gate/changes.ts";
import type { Change, Facts, PolicyFacts, Pull } from "../../model/facts.ts";
import { placePaths } from "../../policy/order-paths.ts";
import { MAX_COMMITS } from "../../model/size-limits.ts";
import { GITHUB } from "../pick-platform.ts";
import type { Branch } from "./branches.ts";
import type { Checkout } from "./checkout.ts";
import { forkPoint } from "./choose-branches.ts";
import { diffCommits } from "./diff-commits.ts";
import { createGitSource } from "./git-source.ts";
import { describeCommit, readCommits } from "./history.ts";
import type { Edits } from "./object-store.ts";

/** The pull request that a checkout would make. */
export interface Proposal {
  branch: string;
  base: Branch;
  defaultBranch: string;
  policy: PolicyFacts;
  /** The uncommitted files whose content the gate may read. */
  edits: Edits;
}

/** Uncommitted work counts as one more commit, so that earlier versions of the order still bind. */
export async function readFacts(checkout: Checkout, proposal: Proposal): Promise<{ facts: Facts; source: FactSource }> {
  const { head, objects, uncommitted } = checkout;
  const { branch, base, defaultBranch, policy, edits } = proposal;
  const places = placePaths(policy, branch);
  const commits = await readCommits(checkout, base.oid, head, places);
  const pull: Pull = {
    fromFork: false,
    head: { branch, oid: head },
    base: { branch: base.branch, oid: base.oid },
    commits,
    changes: [],
    changeCount: 0,
    reviews: [],
    headRewrites: [],
    baseRewrites: [],
    retargets: [],
    overflowing: commits.length > MAX_COMMITS ? ["commits"] : [],
  };
  const [only, ...others] = boundaryOf(pull);
  const fork = only && others.length === 0 ? only : await forkPoint(checkout, head, base);
  const changes = await changesSince(checkout, fork, edits);

  const working = { oid: "0".repeat(head.length), paths: [...new Set([...uncommitted.keys(), ...edits.keys()])] };
  if (working.paths.length > 0) {
    await objects.imagine(working.oid, head, edits);
    commits.push(await describeCommit(checkout, working.oid, [head], places));
    pull.head.oid = working.oid;
  }

  const facts: Facts = {
    conventions: GITHUB,
    repository: { ...checkout.repository, defaultBranch },
    policy,
    pull: { ...pull, changes, changeCount: changes.length },
    checkout: checkout.root,
    answers: {},
  };
  const touched = changes.map(({ path }) => path);
  return { facts, source: createGitSource(checkout, working, touched) };
}

async function changesSince(checkout: Checkout, fork: string, edits: Edits): Promise<Change[]> {
  const { head, objects, uncommitted } = checkout;
  const committed = await diffCommits(objects, fork, head);
  const kinds = new Map([...committed.map(({ path, kind }) => [path, kind] as const), ...uncommitted]);
  for (const [path, file] of edits) {
    const original = await objects.entry(fork, path);
    if (original?.oid === file?.oid) kinds.delete(path);
    else kinds.set(path, file ? "changed" : "deleted");
  }
  return Array.from(kinds, ([path, kind]) => ({ path, kind }));
}
