import { quoted, type Finding } from "../../model/finding.ts";
import type { Reading } from "../../model/record.ts";

/** Characters that act on a terminal, break a line, or change the order in which text is shown. */
export const UNSAFE_CHARACTER = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;

/** Words that CI services obey in a commit message. */
export const DIRECTIVE =
  /\[\s?(?:skip[\s_-][\w -]{1,20}|[\w-]{1,20}[\s_-]skip|no[\s_-]ci)\s?\]|skip-checks\s?:\s?true|\*\*\*NO_CI\*\*\*/i;

/** The task becomes the merge subject, so it must do nothing there but be read. */
export function unsafeTask({ record: { task = "" }, lines }: Reading): Finding | undefined {
  const character = UNSAFE_CHARACTER.exec(task)?.[0];
  const found = character
    ? `the control or direction character U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`
    : DIRECTIVE.exec(task)?.map((directive) => `the directive ${quoted(directive)}`)[0];
  if (!found) return undefined;
  return {
    code: "task-unsafe",
    message: `The task holds ${found}, which would act from the merge commit's subject.`,
    next: "have the coordinator reword the task without it.",
    line: lines.task,
  };
}
