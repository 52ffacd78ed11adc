import { decide } from "../../gate/decide.ts";
import type { Decision } from "../../model/decision.ts";
import type { Facts } from "../../model/facts.ts";
import { keyOf } from "../../model/question.ts";
import type { FactSource } from "../../platform/facts.ts";

/** The one loop: decide, get what is still needed, and decide again. It ends, since no question is put twice. */
export async function settle(facts: Facts, source: FactSource): Promise<Decision> {
  const answers = { ...facts.answers };
  for (;;) {
    const { decision, needs } = decide({ ...facts, answers });
    if (needs.length === 0) return decision;
    const replies = await source.answer(needs, { ...facts, answers });
    needs.forEach((question, index) => {
      answers[keyOf(question)] = replies[index] ?? { unreadable: "the source gave no answer" };
    });
  }
}
