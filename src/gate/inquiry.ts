import type { Fact, Facts, Pull } from "../model/facts.ts";
import type { Policy } from "../model/policy.ts";
import { keyOf, type Answer, type Question, type QuestionKind } from "../model/question.ts";
import { DEFAULT_POLICY } from "../policy/default-policy.ts";
import { isAtPlace, orderPlaces, type Place } from "../policy/order-paths.ts";

/** Unwinds a rule that lacks an answer. It is shared, since it carries nothing and a stack trace is slow to make. */
const SUSPENDED = new Error("A rule lacks an answer.");

/**
 * One pass of the rules over the facts. A rule asks as if every answer were at hand. When one isn't, the rule stops
 * there, so it can never mistake "not read" for "no", and the question is kept for the next pass.
 */
export class Inquiry {
  readonly facts: Facts;
  readonly pull: Pull;
  /** The policy in force. While that is invalid, the defaults judge a pull request that repairs it. */
  readonly policy: Policy;
  /** Where this branch's order may stand. */
  readonly places: Place[];
  /** Questions that have no answer yet. */
  readonly needs: Map<string, Question>;
  /** Why answers that a rule needed could not be had. */
  readonly unreadable: Set<string>;
  readonly unknowable: Set<string>;
  /** Teams whose members a rule wanted and this source can't see. */
  readonly hiddenTeams: Set<string>;

  /** With `partOf`, whatever this inquiry lacks, that one lacks too. */
  constructor(facts: Facts, partOf?: Inquiry) {
    this.facts = facts;
    this.pull = facts.pull;
    this.policy = facts.policy.policy ?? DEFAULT_POLICY;
    this.places = partOf?.places ?? orderPlaces(this.policy.order.paths, facts.pull.head.branch);
    this.needs = partOf?.needs ?? new Map<string, Question>();
    this.unreadable = partOf?.unreadable ?? new Set();
    this.unknowable = partOf?.unknowable ?? new Set();
    this.hiddenTeams = partOf?.hiddenTeams ?? new Set();
  }

  /** The same inquiry, with another pull request for the rules to look at. */
  about(pull: Pull): Inquiry {
    return new Inquiry({ ...this.facts, pull }, this);
  }

  isOrderPath(path: string): boolean {
    return this.places.some((place) => isAtPlace(place, path));
  }

  /** The answer, or `undefined` where this source can't know it. */
  ask<K extends QuestionKind>(question: Question<K> & { kind: K }): Answer<K> | undefined {
    const fact = this.#fact<K>(question);
    return "known" in fact ? fact.known : undefined;
  }

  /** The answer to a question that the rule can't do without. */
  need<K extends QuestionKind>(question: Question<K> & { kind: K }): Answer<K> {
    const fact = this.#fact<K>(question);
    if ("known" in fact) return fact.known;
    this.unknowable.add(fact.unknowable);
    throw SUSPENDED;
  }

  /** Like `map`, but every item puts its questions before any stops the rule, so they are fetched side by side. */
  each<T, R>(items: readonly T[], step: (item: T) => R): R[] {
    const results = items.map((item) => this.attempt(() => [step(item)]));
    return results.flatMap((result) => {
      if (!result) throw SUSPENDED;
      return result;
    });
  }

  /** `each`, as `flatMap`. */
  gather<T, R>(items: readonly T[], step: (item: T) => R[]): R[] {
    return this.each(items, step).flat();
  }

  /** `each`, as `filter`. */
  filter<T>(items: readonly T[], test: (item: T) => unknown): T[] {
    return this.gather(items, (item) => (test(item) ? [item] : []));
  }

  /** Runs a rule, and gives `undefined` if it stopped. Whatever stopped it still keeps the decision from passing. */
  attempt<R>(rule: () => R): R | undefined {
    try {
      return rule();
    } catch (error) {
      if (error !== SUSPENDED) throw error;
      return undefined;
    }
  }

  /** What a rule gives on the answers at hand, leaving no question behind. */
  ifAtHand<R>(rule: (inquiry: Inquiry) => R): R | undefined {
    const aside = new Inquiry(this.facts);
    const result = aside.attempt(() => rule(aside));
    return aside.hiddenTeams.size === 0 ? result : undefined;
  }

  #fact<K extends QuestionKind>(question: Question<K>): { known: Answer<K> } | { unknowable: string } {
    const key = keyOf(question as Question);
    const fact = this.facts.answers[key] as Fact<Answer<K>> | undefined;
    if (fact && !("unreadable" in fact)) return fact;
    if (fact) this.unreadable.add(fact.unreadable);
    else this.needs.set(key, question as Question);
    throw SUSPENDED;
  }
}
