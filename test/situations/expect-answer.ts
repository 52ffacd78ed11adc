import { expect } from "@jest/globals";
import { codesOf } from "../support/gate.ts";

/** Holds a decision, and the text that the forge shows of it, to what a situation expects. */
export function expectAnswer({ state, codes, notices, says = [] }, decision, shown) {
  const answer = [decision.state, ...codesOf(decision.refusals)].join(" ");
  if (answer !== [state, ...codes].join(" "))
    throw new Error(`Expected "${[state, ...codes].join(" ")}", and the answer is "${answer}".\n\n${shown}`);
  if (notices) expect(codesOf(decision.notices)).toEqual(notices);
  for (const words of says) expect(shown).toContain(words);
  expect(shown).not.toMatch(/undefined|\[object|NaN|\| {2}\||: [;.|]/);
  for (const { message, next } of [...decision.refusals, ...decision.notices]) {
    expect(message).toMatch(/^\S.{15,}[.?]$/s);
    expect(next).toMatch(/^[a-z].{5,}\.$/s);
    expect(`${message} ${next}`).not.toMatch(/ {2}| [.,;](?: |$)|\(\)/);
  }
}
