import { pathsOf, type Fact } from "../../model/facts.ts";
import type { Answer, Question, QuestionKind } from "../../model/question.ts";
import { MAX_EARLIER_COMMITS } from "../../model/size-limits.ts";
import type { FactSource } from "../../platform/facts.ts";
import { diffCommits, mergeBase, readCommits } from "./history.ts";
import { changedFiles } from "./patch.ts";
import type { Repository } from "./repository.ts";

export type Answerers = { [K in QuestionKind]?: (question: Question<K>) => Answer<K> | Promise<Answer<K>> };

/** What an answerer throws when no retry could tell the answer. */
export class Unknowable extends Error {}

/** The questions that git's objects answer. `saved` gives the commit that git knows in place of an unsaved one. */
export function gitAnswerers(repository: Repository, saved = (oid: string): string => oid): Answerers {
  const { objects, shallow } = repository;
  return {
    file: ({ commit, path }) => objects.file(commit, path),
    entry: ({ commit, path }) => objects.entry(commit, path),
    blob: ({ oid }) => objects.blob(oid),
    tree: async ({ oid }) => Array.from(await objects.tree(oid), ([name, entry]) => ({ name, ...entry })),
    "touched-paths": async ({ base, head }) => pathsOf(await changedFiles(repository, base, head)),
    async "commit-paths"({ oid }) {
      return pathsOf(await diffCommits(repository, (await objects.commit(oid)).parents[0], oid));
    },
    async "merge-base"(question) {
      const [one, other] = [saved(question.one), saved(question.other)];
      const oid = await mergeBase(repository, one, other);
      if (!shallow || [one, other].some((name) => oid?.startsWith(name.toLowerCase()))) return oid;
      throw new Unknowable("the clone is shallow, and its history ends too soon");
    },
    async history({ base, head, places }) {
      const commits = await readCommits(repository, saved(base), saved(head), places, MAX_EARLIER_COMMITS);
      return commits.length > MAX_EARLIER_COMMITS ? "too-many" : commits;
    },
  };
}

/** It rejects when the answerer fails. `otherwise` says why a question that has none is unknowable. */
export async function ask<K extends QuestionKind>(
  answerers: Answerers,
  question: Question<K> & { kind: K },
  otherwise: string,
): Promise<Fact<unknown>> {
  const answerer = answerers[question.kind];
  try {
    return answerer ? { known: await answerer(question) } : { unknowable: otherwise };
  } catch (error) {
    if (error instanceof Unknowable) return { unknowable: error.message };
    throw error;
  }
}

/** A source with no network. Nothing heals on a retry, so whatever it can't answer is unknowable. */
export function offlineSource(answerers: Answerers, forge: string): FactSource {
  const answer = (question: Question): Promise<Fact<unknown>> =>
    ask(answerers, question, `only ${forge} knows it`).catch((error: Error) => ({ unknowable: error.message }));
  return { answer: (questions) => Promise.all(questions.map(answer)) };
}
