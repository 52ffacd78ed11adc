import type { Conventions } from "../model/conventions.ts";
import type { Fact, Facts, Pull } from "../model/facts.ts";
import type { Finding } from "../model/finding.ts";
import type { Policy } from "../model/policy.ts";
import { keyOf, type Answer, type Question, type QuestionKind } from "../model/question.ts";
import { DEFAULT_POLICY } from "../policy/default-policy.ts";
import { isAtPlace, orderPlaces, placePaths, type Place } from "../policy/order-paths.ts";

/** Unwinds a rule that lacks an answer. It is shared, since it carries nothing and a stack trace is slow to make. */
const SUSPENDED = new Error("A rule lacks an answer.");

/** What the rules wanted to know, and don't. */
class Gaps {
  /** Questions that have no answer yet. */
  readonly needs = new Map<string, Question>();
  /** Why answers that a rule needed could not be had. */
  readonly unreadable = new Set<string>();
  readonly unknowable = new Set<string>();
  /** Teams whose members this source can't see. */
  readonly hiddenTeams = new Set<string>();
}

/**
 * One pass of the rules over the facts. A rule asks as if every answer were at hand. When one isn't, the rule stops
 * there, so it can never mistake "not read" for "no", and the question is kept for the next pass.
 */
export class Inquiry {
  readonly facts: Facts;
  readonly pull: Pull;
  readonly conventions: Conventions;
  /** The policy in force. While that is invalid, the defaults judge a pull request that repairs it. */
  readonly policy: Policy;
  /** Where this branch's order may stand. */
  readonly places: Place[];
  readonly isOffline: boolean;
  gaps: Gaps;
  /** What the rules have found, in the order in which it is shown. */
  readonly refusals: Finding[] = [];
  readonly notices: Finding[] = [];
  /** A team that can't be read might hold the merge, though nothing else does. */
  inDoubt = false;

  constructor(facts: Facts, gaps = new Gaps()) {
    this.facts = facts;
    this.pull = facts.pull;
    this.conventions = facts.conventions;
    this.policy = facts.policy.policy ?? DEFAULT_POLICY;
    this.places = orderPlaces(this.policy.order.paths, facts.pull.head.branch);
    this.isOffline = facts.checkout !== undefined;
    this.gaps = gaps;
  }

  /** An inquiry into another pull request of the branch. Whatever that one lacks, this one lacks too. */
  about(pull: Pull): Inquiry {
    return new Inquiry({ ...this.facts, pull }, this.gaps);
  }

  get placePaths(): string[] {
    return placePaths(this.facts.policy, this.pull.head.branch);
  }

  isOrderPath(path: string): boolean {
    return this.places.some((place) => isAtPlace(place, path));
  }

  refuse(...findings: Finding[]): void {
    this.refusals.push(...findings);
  }

  notice(...findings: Finding[]): void {
    this.notices.push(...findings);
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
    this.gaps.unknowable.add(fact.unknowable);
    throw SUSPENDED;
  }

  /** Like `map`, but every item puts its questions before any stops the rule, so they are fetched side by side. */
  each<T, R>(items: readonly T[], step: (item: T) => R): R[] {
    const results: R[] = [];
    for (const item of items) this.attempt(() => results.push(step(item)));
    if (results.length < items.length) throw SUSPENDED;
    return results;
  }

  /** `each`, as `filter`. */
  filter<T>(items: readonly T[], test: (item: T) => unknown): T[] {
    const passes = this.each(items, test);
    return items.filter((_, index) => passes[index]);
  }

  /** `each`, as `some`. */
  some<T>(items: readonly T[], test: (item: T) => unknown): boolean {
    return this.each(items, test).some(Boolean);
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
  ifAtHand<R>(rule: () => R): R | undefined {
    const [kept, aside] = [this.gaps, new Gaps()];
    this.gaps = aside;
    const result = this.attempt(rule);
    this.gaps = kept;
    return aside.hiddenTeams.size === 0 ? result : undefined;
  }

  #fact<K extends QuestionKind>(question: Question<K>): { known: Answer<K> } | { unknowable: string } {
    const key = keyOf(question as Question);
    const fact = this.facts.answers[key] as Fact<Answer<K>> | undefined;
    if (fact && !("unreadable" in fact)) return fact;
    if (fact) this.gaps.unreadable.add(fact.unreadable);
    else this.gaps.needs.set(key, question as Question);
    throw SUSPENDED;
  }
}
