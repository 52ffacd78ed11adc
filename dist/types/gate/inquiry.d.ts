import type { Facts, Pull } from "./facts.ts";
import { type Answer, type Question, type QuestionKind } from "./question.ts";
/**
 * One pass of the rules over the facts. A rule asks as if every answer were at hand. When one isn't, the rule stops
 * there, so it can never mistake "not read" for "no", and the question is kept for the next pass.
 */
export declare class Inquiry {
    #private;
    readonly facts: Facts;
    readonly pull: Pull;
    /** Questions that have no answer yet. */
    readonly needs: Map<string, Question>;
    /** Why answers that a rule needed could not be had. */
    readonly unreadable: Set<string>;
    readonly unknowable: Set<string>;
    /** Teams whose members a rule wanted and this source can't see. */
    readonly hiddenTeams: Set<string>;
    constructor(facts: Facts);
    /** The answer, or `undefined` where this source can't know it. */
    ask<K extends QuestionKind>(question: Question<K> & {
        kind: K;
    }): Answer<K> | undefined;
    /** The answer to a question that the rule can't do without. */
    need<K extends QuestionKind>(question: Question<K> & {
        kind: K;
    }): Answer<K>;
    /** Like `map`, but every item puts its questions before any stops the rule, so they are fetched side by side. */
    each<T, R>(items: readonly T[], step: (item: T) => R): R[];
    /** Runs a rule, and gives `undefined` if it stopped. Whatever stopped it still keeps the decision from passing. */
    attempt<R>(rule: () => R): R | undefined;
    /** What a rule gives on the answers at hand, leaving no question behind. */
    ifAtHand<R>(rule: (inquiry: Inquiry) => R): R | undefined;
}
