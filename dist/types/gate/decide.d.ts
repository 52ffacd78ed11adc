import type { Decision } from "./decision.ts";
import type { Facts } from "./facts.ts";
import type { Question } from "./question.ts";
/**
 * The gate. While `needs` has questions the decision is a refusal: put their answers in `facts.answers`, under `keyOf`,
 * and decide again.
 */
export declare function decide(facts: Facts): {
    decision: Decision;
    needs: Question[];
};
