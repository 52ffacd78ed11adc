import type { Fact, Facts, Pull, Review, Time } from "../../model/facts.ts";
import { keyOf, type Answer, type Move, type Question, type QuestionKind } from "../../model/question.ts";
import type { FactSource } from "../../platform/facts.ts";

/** A pull request just before its merge, ready for the gate's rules. */
export interface Rewound {
  facts: Facts;
  source: FactSource;
  /** What has been lost or changed since, and might have let it through, as clauses. */
  doubts: string[];
  /** What a pass has to take on trust, as clauses. */
  assumes: string[];
}

/** Gives the answer to one question, or leaves it to the source underneath by calling `ask`. */
type Amend = (question: Question, ask: (instead?: Question) => Promise<Fact<unknown>>) => Promise<Fact<unknown>>;

export function amended(source: FactSource, amend: Amend): FactSource {
  const ask = async (question: Question, facts?: Facts): Promise<Fact<unknown>> =>
    (await source.answer([question], facts))[0] ?? { unreadable: "the source gave no answer" };
  return {
    answer: (questions, facts) =>
      Promise.all(questions.map((one) => amend(one, (instead = one) => ask(instead, facts)))),
  };
}

/** Many pull requests put the same question of these kinds. */
const SHARED = new Set<QuestionKind>(["team", "can-push", "branch-tip", "merged-from", "renamed-to", "redirects-here"]);

export function sharingAnswers(source: FactSource): FactSource {
  const asked = new Map<string, Promise<Fact<unknown>>>();
  return amended(source, (question, ask) => {
    const fact = asked.get(keyOf(question)) ?? ask();
    if (SHARED.has(question.kind)) asked.set(keyOf(question), fact);
    return fact;
  });
}

/** Revises every answer: those at hand, and those that the source gives later. */
export function revised(merged: Rewound, revise: (question: Question, fact: Fact<unknown>) => Fact<unknown>): Rewound {
  const { facts, source } = merged;
  const answers = Object.entries(facts.answers).map(
    ([key, fact]) => [key, revise(JSON.parse(key) as Question, fact)] as const,
  );
  return {
    ...merged,
    facts: { ...facts, answers: Object.fromEntries(answers) },
    source: amended(source, async (question, ask) => revise(question, await ask())),
  };
}

/** Changes the answer to a question, where it is known. */
export function changed<K extends QuestionKind>(
  _question: { kind: K },
  fact: Fact<unknown>,
  change: (known: Answer<K>) => Answer<K>,
): Fact<unknown> {
  return "known" in fact ? { known: change(fact.known as Answer<K>) } : fact;
}

function editedSince({ edited, editedAt = Infinity }: Review, time: Time): boolean {
  return edited && editedAt >= time;
}

/** Later reviews are left out and later dismissals taken back. What a review said before a later edit is lost. */
function withReviewsAt(pull: Pull, time: Time): Pull {
  const reviews = pull.reviews
    .filter(({ at }) => at < time)
    .map((review) => ({
      ...review,
      ...((review.dismissal?.at ?? 0) > time && { state: review.dismissal?.was, dismissal: undefined }),
      ...(editedSince(review, time) && { body: "" }),
    }));
  return { ...pull, reviews };
}

function lostSince({ pull, conventions }: Facts, mergedAt: Time): Pick<Rewound, "doubts" | "assumes"> {
  const given = pull.reviews.filter(({ at }) => at < mergedAt);
  const edited = given.some((review) => editedSince(review, mergedAt));
  const doubts = Object.entries({
    "a review was edited after the merge": edited,
    "a review was given in the very second of the merge": pull.reviews.some(({ at }) => at === mergedAt),
    "an account has been deleted": [pull, ...given].some(({ author }) => author === undefined),
    [`${conventions.name} has dropped an earlier commit`]:
      given.some(({ commit }) => commit === undefined) ||
      [...pull.headRewrites, ...pull.baseRewrites].some(({ before, after }) => !before || !after),
  }).flatMap(([doubt, applies]) => (applies ? [doubt] : []));
  return { doubts, assumes: edited ? ["a review that was edited after the merge held nothing against it"] : [] };
}

/**
 * Takes back what has happened since a merge. `today` has the
 * base and the policy of that time. `baseMoves` spares reading the base's log back from today for each pull request.
 */
export function rewind(
  today: Facts,
  forge: FactSource,
  mergedAt: Time,
  baseMoves: (since: Time) => Move[] | undefined,
): Rewound {
  const pull = withReviewsAt(today.pull, mergedAt);
  const source = amended(forge, (question, ask) => {
    if (question.kind !== "reviewed") return ask();
    const review = pull.reviews.find(({ id }) => id === question.review);
    return ask({ ...question, baseMoves: review && baseMoves(review.at) });
  });
  const isEarlier = (other: number, at: Time): boolean => other !== pull.number && at <= mergedAt;
  return revised({ facts: { ...today, pull }, source, ...lostSince(today, mergedAt) }, (question, fact) => {
    switch (question.kind) {
      case "merged-from":
        return changed(question, fact, (all) => all.filter(({ number, mergedAt: at }) => isEarlier(number, at)));
      case "earlier-pulls":
        return changed(question, fact, (all) => all.filter(({ number, closedAt }) => isEarlier(number, closedAt)));
      case "earlier-pull":
        return changed(question, fact, (earlier) => withReviewsAt(earlier, mergedAt));
      case "merges-of":
        return changed(question, fact, (all) => all.filter(({ at }) => at <= mergedAt));
      default:
        return fact;
    }
  });
}
