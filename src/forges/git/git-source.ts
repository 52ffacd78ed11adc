import { statSync } from "node:fs";
import { isAbsolute, normalize, parse } from "node:path";
import type { FactSource } from "../../platform/facts.ts";
import type { Fact } from "../../model/facts.ts";
import type { Answer, Question, QuestionKind } from "../../model/question.ts";
import { MAX_COMMITS } from "../../model/size-limits.ts";
import type { Checkout } from "./checkout.ts";
import { diffCommits } from "./diff-commits.ts";
import { mergeBase, readCommits } from "./history.ts";
import { runGit } from "./run-git.ts";

/** The commit that the working tree would make. */
export interface WorkingCommit {
  oid: string;
  paths: string[];
}

type Answerers = { [K in QuestionKind]?: (question: Question<K>) => Promise<Answer<K>> };

/** Answers what git can. Nothing here heals on a retry, so whatever it can't answer is unknowable. */
export function createGitSource(checkout: Checkout, working: WorkingCommit, touched: string[]): FactSource {
  const { objects, branches } = checkout;
  const committed = (oid: string): string => (oid === working.oid ? checkout.head : oid);
  const answerers: Answerers = {
    file: ({ commit, path }) => objects.file(commit, path),
    entry: ({ commit, path }) => objects.entry(commit, path),
    blob: ({ oid }) => objects.blob(oid),
    tree: async ({ oid }) => Array.from(await objects.tree(oid), ([name, entry]) => ({ name, ...entry })),
    "branch-tip": ({ branch }) => Promise.resolve(branches.find(branch)?.oid ?? null),
    "touched-paths": () => Promise.resolve(touched),
    "is-checkout": ({ path }) => Promise.resolve(isSameFolder(path, checkout.root)),
    async "merge-base"({ one, other }) {
      const oid = await mergeBase(checkout, committed(one), committed(other));
      const settled = !checkout.shallow || [one, other].some((name) => oid?.startsWith(committed(name).toLowerCase()));
      if (!settled) throw new Error("the clone is shallow, and its history ends too soon");
      return oid;
    },
    async history({ base, head, places }) {
      const commits = await readCommits(checkout, committed(base), committed(head), places);
      return commits.length > MAX_COMMITS ? "too-many" : commits;
    },
    async "commit-paths"({ oid }) {
      if (oid === working.oid) return working.paths;
      const [, parent] = (await runGit(checkout.root, ["rev-list", "--parents", "-1", oid, "--"])).split(/\s/);
      return (await diffCommits(objects, parent, oid)).map(({ path }) => path);
    },
  };

  async function answer<K extends QuestionKind>(question: Question<K>): Promise<Fact<unknown>> {
    const answerer = answerers[question.kind];
    if (!answerer) return { unknowable: "only GitHub knows it" };
    try {
      return { known: await answerer(question) };
    } catch (error) {
      return { unknowable: (error as Error).message };
    }
  }
  return { answer: (questions) => Promise.all(questions.map(answer)) };
}

/** Compares the folders themselves, so links and a file system that ignores case change nothing. */
function isSameFolder(path: string, root: string): boolean {
  // On Windows, looking at a network path signs in to the host that it names.
  const onNetwork = (each: string): boolean => normalize(each).startsWith("\\\\");
  if (!isAbsolute(path) || (onNetwork(path) && parse(normalize(path)).root !== parse(root).root)) return false;
  try {
    const [one, other] = [statSync(path, { bigint: true }), statSync(root, { bigint: true })];
    return one.dev === other.dev && one.ino === other.ino;
  } catch {
    return false;
  }
}
