import { leadingText } from "./leading-value.ts";
import { readNumber } from "./read-number.ts";
import type { Value } from "./value.ts";

const AMOUNT = /^(?:(?:USD?|US)? ?\$|USD)? ?([\d.,][\d.,'’ ]*?) ?(?:(?:US)?\$|USD|(?:US )?dollars?)?\.?$/i;

export function readCapUsd(text: string): Value<number> {
  const amount = AMOUNT.exec(leadingText(text))?.[1];
  return amount === undefined ? { problem: "is not an amount in US dollars" } : readNumber(amount);
}
