import { DIRECTIVE } from "../gate/order/task.ts";
import { inert } from "./escape.ts";

const DIRECTIVES = new RegExp(DIRECTIVE, "gi");
const HARMLESS_MARKS: Record<string, string> = { "[": "(", "]": ")", ":": "=", "*": "·" };

/** An `@` inside a word, as in an e-mail address, mentions nobody. */
const MENTION = /(?<![a-z\d])@(?=[a-z\d])/gi;

/** Text for a commit message: one line that mentions nobody, and that neither a terminal nor a CI service obeys. */
export function commitText(text: string): string {
  return inert(text.trim())
    .replace(DIRECTIVES, (directive) => directive.replace(/[[\]:*]/g, (mark) => HARMLESS_MARKS[mark] ?? mark))
    .replace(MENTION, "@\u200B");
}
