import type { Value } from "./value.ts";

const MAX_CHARACTERS = 15;

/** Each form with the mark that groups its thousands. The first that fits is taken, so `1,200` is no decimal. */
const FORMS: [form: RegExp, thousands: RegExp][] = [
  [/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, /,/g],
  [/^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/, /\./g],
  [/^(?:[1-9]\d{0,2}(?:[ '’]\d{3})+|\d*)(?:[.,]\d+)?$/, /[ '’]/g],
];

/** A number with a decimal point or comma, and perhaps marks between its thousands. */
export function readNumber(text: string): Value<number> {
  if (text.length > MAX_CHARACTERS) return { problem: "has too many digits" };
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) {
    return { problem: `could mean ${Number(text)} or ${text.replace(".", "")}` };
  }
  const thousands = text === "" ? undefined : FORMS.find(([form]) => form.test(text))?.[1];
  return thousands ? { value: Number(text.replace(thousands, "").replace(",", ".")) } : { problem: "is not a number" };
}
