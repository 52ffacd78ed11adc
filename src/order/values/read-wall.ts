import { leadingText } from "./leading-value.ts";
import { readNumber } from "./read-number.ts";
import type { Value } from "./value.ts";

const UNITS: [name: string, seconds: number][] = [
  ["d|days?", 86_400],
  ["h|hrs?|hours?", 3600],
  ["m|mins?|minutes?", 60],
  ["s|secs?|seconds?", 1],
];

const DURATION = new RegExp(
  `^${UNITS.map(([name]) => String.raw`(?:([\d.,]{0,20}\d)[ -]?(?:${name})(?:\.?,? (?:and )?)?)?`).join("")}\\.?$`,
  "i",
);

export function readWall(text: string): Value<{ seconds: number }> {
  const lead = leadingText(text);
  const amounts: (string | undefined)[] = DURATION.exec(lead)?.slice(1) ?? [];
  if (!amounts.some(Boolean)) return { problem: /^[\d.,:]+$/.test(lead) ? "has no unit" : "is not a length of time" };
  let seconds = 0;
  for (const [index, [, unit]] of UNITS.entries()) {
    const { value, problem } = readNumber(amounts[index] ?? "0");
    if (problem !== undefined) return { problem };
    seconds += value * unit;
  }
  return { value: { seconds: Math.round(seconds) } };
}
