import type { Entry } from "../../../model/facts.ts";
import type { BranchCommit } from "../../../platform/history.ts";
import type { Repository } from "../../git/repository.ts";
import { runGit, tryGit } from "../../git/run-git.ts";
import { GITEA } from "../conventions.ts";

const GATE_FILES = GITEA.policyPaths.flat();

export async function listOids(repository: Repository, ...args: string[]): Promise<string[]> {
  return (await runGit(repository, ["rev-list", ...args, "--"])).split("\n").filter(Boolean);
}

/** A commit and its first parents, `count` at most. */
export async function readLine(
  repository: Repository,
  start: string,
  count: number,
): Promise<(Omit<BranchCommit, "broughtBy"> & { email: string })[]> {
  const { objects } = repository;
  const options = ["-z", "--first-parent", `--max-count=${count}`, "--format=%H%n%ae%n%s"];
  const records = (await runGit(repository, ["log", ...options, start, "--"])).split("\0").filter(Boolean);
  return Promise.all(
    records.map(async (record) => {
      const [oid = "", email = "", subject = ""] = record.split("\n");
      const { tree, parents } = await objects.commit(oid);
      const gateFiles: Record<string, Entry> = {};
      for (const path of GATE_FILES) {
        const entry = await objects.entry(oid, path);
        if (entry) gateFiles[path] = entry;
      }
      const addsNothing = parents[1] !== undefined && (await objects.commit(parents[1])).tree === tree;
      return { oid, parents, subject, email, addsNothing, gateFiles };
    }),
  );
}

export async function everHadGateFiles(repository: Repository, oid: string): Promise<boolean> {
  return (await runGit(repository, ["rev-list", "--max-count=1", "--full-history", oid, "--", ...GATE_FILES])) !== "";
}

/**
 * The commits that merging `head` made, if `commit` holds just what that merge gives. Gitea also calls a pull request
 * merged by any commit that is named by hand, at the time and in the name that its author chose.
 */
export async function madeByMerge(
  repository: Repository,
  commit: string,
  head: string,
  own: string[],
): Promise<string[] | undefined> {
  if (commit === head) return own;
  const { objects } = repository;
  const { tree, parents } = await objects.commit(commit);
  const plain = (await Promise.all(own.map((oid) => objects.commit(oid)))).filter((one) => one.parents.length === 1);
  // A rebase makes a commit for each plain one, and any other method makes one in all.
  const depths = parents.length === 1 && plain.length > 1 ? [plain.length, 1] : [1];
  const line = await listOids(repository, "--first-parent", `--max-count=${plain.length + 2}`, commit);
  for (const depth of depths) {
    const onto = line[depth];
    const merged = onto && (await tryGit(repository, ["merge-tree", "--write-tree", "--no-messages", onto, head]));
    if (merged && merged.code === 0 && merged.stdout.toString().trim() === tree) return line.slice(0, depth);
  }
  return undefined;
}
