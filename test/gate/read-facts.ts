import { settle } from "../../src/engine/evaluate/settle.ts";
import { keyOf } from "../../src/model/question.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { hostOn } from "../support/connection.ts";

/** A pull request's facts, less the answers that came with them, and a function that answers any question once. */
export async function readFacts({ repo }, pull, cache = undefined) {
  const { connection, self } = hostOn(repo, "check");
  const forge = createForge(connection, { self, cache });
  const { facts } = await forge.readPull({ number: pull.number, branch: pull.branch }, { head: pull.head.oid });
  const known = { ...facts.answers };
  async function answer(questions) {
    const fresh = questions.filter((question) => !known[keyOf(question)]);
    if (fresh.length > 0)
      (await forge.answer(fresh, facts)).forEach((fact, index) => (known[keyOf(fresh[index])] = fact));
    return questions.map((question) => known[keyOf(question)]);
  }
  return { facts: { ...facts, answers: {} }, answer };
}

/** The decision when `alter(question, fact)` may give another answer than the forge's. */
export function decideWith({ facts, answer }, alter = () => undefined) {
  return settle(facts, {
    answer: async (questions) => (await answer(questions)).map((fact, index) => alter(questions[index], fact) ?? fact),
  });
}

export const hiding = (kind) => (question) =>
  question.kind === kind ? { unknowable: `no ${kind}. None.` } : undefined;
