import type { Value } from "./record.ts";

const MAX_CHARACTERS = 15;

/** Each form with the mark that groups its thousands. The first that fits is taken, so `1,200` is no decimal. */
const FORMS: [form: RegExp, thousands: RegExp][] = [
  [/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, /,/g],
  [/^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/, /\./g],
  [/^(?:[1-9]\d{0,2}(?:[ '’]\d{3})+|\d*)(?:[.,]\d+)?$/, /[ '’]/g],
];

/** A number with a decimal point or comma, and perhaps marks between its thousands. */
function readNumber(text: string): Value<number> {
  if (text.length > MAX_CHARACTERS) return { problem: "has too many digits" };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return { problem: `could mean ${Number(text)} or ${text.replace(".", "")}` };
  }
  const thousands = text === "" ? undefined : FORMS.find(([form]) => form.test(text))?.[1];
  return thousands ? { value: Number(text.replace(thousands, "").replace(",", ".")) } : { problem: "is not a number" };
}

const AMOUNT = /^(?:(?:USD?|US)? ?\$|USD)? ?([\d.,][\d.,'’ ]*?) ?(?:(?:US)?\$|USD|(?:US )?dollars?)?\.?$/i;

export function readDollars(text: string): Value<number> {
  const amount = AMOUNT.exec(text)?.[1];
  return amount === undefined ? { problem: "is not an amount in US dollars" } : readNumber(amount);
}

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

export function readDuration(text: string): Value<{ seconds: number }> {
  const amounts: (string | undefined)[] = DURATION.exec(text)?.slice(1) ?? [];
  if (!amounts.some(Boolean)) return { problem: /^[\d.,:]+$/.test(text) ? "has no unit" : "is not a length of time" };
  let seconds = 0;
  for (const [index, [, unit]] of UNITS.entries()) {
    const { value, problem } = readNumber(amounts[index] ?? "0");
    if (problem !== undefined) return { problem };
    seconds += value * unit;
  }
  return { value: { seconds: Math.round(seconds) } };
}
