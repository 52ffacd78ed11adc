import type { Fact } from "../../model/facts.ts";
import type { Answer, Question, QuestionKind } from "../../model/question.ts";
import { MAX_EARLIER_COMMITS } from "../../model/size-limits.ts";
import type { FactSource } from "../../platform/facts.ts";
import { diffCommits, mergeBase, readCommits } from "./history.ts";
import type { Repository } from "./repository.ts";

export type Answerers = { [K in QuestionKind]?: (question: Question<K>) => Promise<Answer<K>> };

/** The questions that git's objects answer. `saved` gives the commit that git knows in place of an unsaved one. */
export function gitAnswerers(repository: Repository, saved = (oid: string): string => oid): Answerers {
  const { objects, shallow } = repository;
  async function meet(one: string, other: string): Promise<string | null> {
    const oid = await mergeBase(repository, one, other);
    const settled = !shallow || [one, other].some((name) => oid?.startsWith(name.toLowerCase()));
    if (!settled) throw new Error("the clone is shallow, and its history ends too soon");
    return oid;
  }
  async function pathsBetween(from: string | undefined, to: string): Promise<string[]> {
    return (await diffCommits(repository, from, to)).map(({ path }) => path);
  }
  return {
    file: ({ commit, path }) => objects.file(commit, path),
    entry: ({ commit, path }) => objects.entry(commit, path),
    blob: ({ oid }) => objects.blob(oid),
    tree: async ({ oid }) => Array.from(await objects.tree(oid), ([name, entry]) => ({ name, ...entry })),
    "merge-base": ({ one, other }) => meet(saved(one), saved(other)),
    "commit-paths": async ({ oid }) => pathsBetween((await objects.commit(oid)).parents[0], oid),
    "touched-paths": async ({ base, head }) => pathsBetween((await meet(base, saved(head))) ?? undefined, head),
    async history({ base, head, places }) {
      const commits = await readCommits(repository, saved(base), saved(head), places, MAX_EARLIER_COMMITS);
      return commits.length > MAX_EARLIER_COMMITS ? "too-many" : commits;
    },
  };
}

/** A source with no network. Nothing heals on a retry, so whatever it can't answer is unknowable. */
export function offlineSource(answerers: Answerers, forge: string): FactSource {
  async function answer<K extends QuestionKind>(question: Question<K>): Promise<Fact<unknown>> {
    const answerer = answerers[question.kind];
    try {
      return answerer ? { known: await answerer(question) } : { unknowable: `only ${forge} knows it` };
    } catch (error) {
      return { unknowable: (error as Error).message };
    }
  }
  return { answer: (questions) => Promise.all(questions.map(answer)) };
}
