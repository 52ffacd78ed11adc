import type { Conventions } from "../../../model/conventions.ts";
import { pathsOf, type Change, type Facts, type PolicyFacts } from "../../../model/facts.ts";
import { MAX_COMMITS } from "../../../model/size-limits.ts";
import type { FactSource } from "../../../platform/facts.ts";
import { placePaths } from "../../../policy/order-paths.ts";
import { gitAnswerers, offlineSource, type Answerers } from "../answers.ts";
import { describeCommit, diffCommits, readCommits } from "../history.ts";
import { forkPoint, type Branch } from "./branches.ts";
import { isThisWorktree, type Checkout } from "./checkout.ts";
import { countChanges, readWorkingFiles, type WorkingFiles } from "./working-files.ts";

/** The pull request that a checkout would make. */
interface Proposal {
  conventions: Conventions;
  branch: string;
  base: Branch;
  defaultBranch: Branch;
  policy: PolicyFacts;
  /** The order's and the policy's files. */
  files: WorkingFiles;
}

/** Uncommitted work counts as one more commit, so that earlier versions of the order still bind. */
export async function readFacts(checkout: Checkout, proposal: Proposal): Promise<{ facts: Facts; source: FactSource }> {
  const { head, objects, branches } = checkout;
  const { conventions, branch, base, defaultBranch, policy, files } = proposal;
  const places = placePaths(policy, branch);
  const [commits, fork] = await Promise.all([
    readCommits(checkout, base.oid, head, places),
    forkPoint(checkout, head, base),
  ]);
  const overflowing = commits.length > MAX_COMMITS ? ["commits"] : [];

  // For the files that were read the content decides, since git also lists one whose line endings alone have changed.
  const unread = [...checkout.uncommitted].filter(([path]) => !files.paths.has(path));
  const unsaved = "0".repeat(head.length);
  const tip = unread.length + files.edits.size > 0 ? unsaved : head;
  if (tip === unsaved) {
    await objects.addUnsaved(unsaved, head, files.edits);
    commits.push(await describeCommit(checkout, unsaved, [head], places));
  }
  const read = (await diffCommits(checkout, fork, tip)).map(({ path, kind }) => [path, kind] as const);
  const changes = Array.from(new Map([...read, ...unread]), ([path, kind]): Change => ({ path, kind }));

  const facts: Facts = {
    conventions,
    repository: { ...checkout.repository, defaultBranch: defaultBranch.branch },
    policy,
    pull: {
      fromFork: false,
      head: { branch, oid: tip },
      base: { branch: base.branch, oid: base.oid },
      commits,
      changes,
      changeCount: changes.length,
      reviews: [],
      headRewrites: [],
      baseRewrites: [],
      retargets: [],
      overflowing,
    },
    checkout: checkout.folder,
    answers: {},
  };
  const answerers: Answerers = {
    ...gitAnswerers(checkout, (oid) => (oid === unsaved ? head : oid)),
    async file({ commit, path }) {
      const isUnread = commit === unsaved && !files.paths.has(path);
      const edited = isUnread ? (await readWorkingFiles(checkout, [{ path }])).edits.get(path) : undefined;
      return edited === undefined ? objects.file(commit, path) : edited;
    },
    "touched-paths": () => pathsOf(changes),
    changes: () => countChanges(checkout, fork),
    "branch-tip": (question) => branches.find(question.branch)?.oid ?? null,
    "is-checkout": ({ path }) => isThisWorktree(checkout, path),
  };
  return { facts, source: offlineSource(answerers, conventions.name) };
}
