import type { Code } from "./catalogue.ts";

/** A refusal or a notice. Its text is plain and may quote users, so `report/` escapes all of it. */
export interface Finding {
  code: Code;
  /** The cause, in whole sentences. */
  message: string;
  /** The next step. It completes "Next: ", so it starts in lower case and ends with a full stop. */
  next: string;
  path?: string;
  line?: number;
}

const QUOTED_CHARACTERS = 120;

/** It cuts between characters, as half of one can't be sent to a forge. */
export function shortened(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1));
  return characters.length > most ? `${characters.slice(0, most).join("")}…` : text;
}

/** Users' text as it stands in a message: in quotes, and short enough to leave room for the rest. */
export function quoted(text: string): string {
  return `"${shortened(text, QUOTED_CHARACTERS)}"`;
}

/** Each code once, in the order of the findings. */
export function codesOf(findings: Finding[]): Code[] {
  return [...new Set(findings.map(({ code }) => code))];
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function shortOid(oid: string): string {
  return oid.slice(0, 7);
}

/** Accounts and teams as they stand in a message. */
export function named(list: string[]): string {
  return list.map((name) => `@${name}`).join(", ");
}
