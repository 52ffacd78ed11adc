const NO_BREAK = /[\u00a0\u2007\u202f]/g;
const ZERO_WIDTH = /[\u00ad\u200b-\u200d\u2060\ufeff]/g;

export function hasNoBreakSpace(text: string): boolean {
  return text.search(NO_BREAK) >= 0;
}

export function plainSpaces(text: string): string {
  return text.replace(NO_BREAK, " ");
}

export function withoutZeroWidth(text: string): string {
  return text.replace(ZERO_WIDTH, "");
}

/** One line. Neither `\s` nor `trim` will do: they eat control characters that the gate has to see. */
export function fold(text: string): string {
  return plainSpaces(text)
    .replace(/[ \t\n]+/g, " ")
    .replace(/^ | $/g, "");
}
