import { isDeepStrictEqual } from "node:util";
import { Failure } from "../../model/failure.ts";
import { ORDER_KEYS, type OrderKey } from "../../model/record.ts";
import { DONE_TEMPLATE } from "../../model/return.ts";
import { fold } from "../../model/text.ts";
import { definitionOfDone } from "../../order/definition-of-done.ts";
import { splitLines } from "../../order/markdown/head.ts";
import { parseOrder } from "../../order/parse-order.ts";

/** What no formatter rewrites: words, punctuation that is no markup, and simple code spans. */
const PLAIN = /^(?:[a-z\d\u00c0-\u052f.,:;'"()/@?=+—-]|`[\w./@-]+`| (?! ))*$/i;

const CLAIMS = `## Measure before you start

These are claims, made when the order was written. Repeat each measurement. Where your own reading differs, it
overrules the claim.

- The worktree, branch, base and fork point are those above. To measure: \`ordergate check\` names no mismatch.`;

const DONE = `## Definition of done

${DONE_TEMPLATE.lead}

- ${DONE_TEMPLATE.item}`;

const WRONG = `## Where the order was wrong

Answer in the return, as \`order-was-wrong\`, and not here. Name each claim that did not hold and what you found instead.`;

function listOf(items: string[]): string {
  return [...(items.every((item) => PLAIN.test(item)) ? [] : ["<!-- prettier-ignore -->"]), ...items].join("\n");
}

/** What stands below the keys. `body` takes the template's place. */
function sectionsOf({ body, done = [] }: { body?: string; done?: string[] }): string[] {
  const items = done.map((item) => fold(splitLines(item).join(" ")));
  if (items.includes("")) throw new Failure("An item of --done is empty.", "say what must hold, and what proves it.");
  const given =
    items.length > 0 && `## Definition of done\n\n${listOf(items.map((item, index) => `${index + 1}. ${item}`))}`;
  if (body === undefined) return [CLAIMS, given || DONE, WRONG];
  const lines = splitLines(body);
  if (given && definitionOfDone({ lines, titleLine: 0 })) {
    throw new Failure("The text of --file has a definition of done already.", "leave out --done.");
  }
  return [
    lines
      .join("\n")
      .replace(/^\s*\n/, "")
      .trimEnd(),
    given || "",
  ].filter(Boolean);
}

/**
 * A whole order. A needed key that has no value gets an empty line, to be filled in. Prettier leaves all but a `body`
 * alone, since any change to the file would void its signature.
 */
export function orderText(
  title: string,
  lines: Partial<Record<OrderKey, string>>,
  needed: OrderKey[],
  below: Parameters<typeof sectionsOf>[0] = {},
): string {
  const keys = ORDER_KEYS.filter((key) => lines[key] !== undefined || needed.includes(key));
  const bullets = keys.map((key) => (lines[key] === undefined ? `- ${key}:` : `- ${key}: ${lines[key]}`));
  const top = `# ORDER — ${title.match(/[\p{L}\p{M}\d.-]+/gu)?.join(" ") ?? "untitled"}

${listOf(bullets)}

Only the coordinator writes this file. Any edit voids its signature and makes approvals stale, so report in the return.`;
  const text = `${[top, ...sectionsOf(below)].join("\n\n")}\n`;
  const whole = below.body === undefined ? undefined : parseOrder(text);
  if (whole?.refusals.length === 0 && !isDeepStrictEqual(whole.record, parseOrder(top).record)) {
    throw new Failure(
      "The text of --file sets keys of the order.",
      "take them out of the file, and give them as flags.",
    );
  }
  return text;
}
