import { isDeepStrictEqual } from "node:util";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import { ORDER_KEYS, type OrderKey, type Reading } from "../../model/record.ts";
import { DONE_TEMPLATE } from "../../model/return.ts";
import { fold } from "../../model/text.ts";
import { definitionOfDone } from "../../order/definition-of-done.ts";
import { splitLines } from "../../order/markdown/head.ts";
import { parseOrder } from "../../order/parse-order.ts";

/** What an order is to say. Ceilings and `review` are as a person types them. */
export type Values = Partial<Record<Exclude<OrderKey, "base" | "capabilities">, string>> & {
  base: { name: string; "fork-point": string };
  capabilities?: string[];
  done?: string[];
  /** It takes the place of the template below the keys. */
  body?: string;
};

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

/**
 * A whole order. A needed key that has no value gets an empty line, to be filled in. Prettier leaves all but a `body`
 * alone, since any change to the file would void its signature.
 */
export function orderText(title: string, values: Values, needed: OrderKey[]): string {
  const bullets = ORDER_KEYS.flatMap((key) => {
    if (values[key] !== undefined) return `- ${key}: ${spell(key, values)}`;
    return needed.includes(key) ? `- ${key}:` : [];
  });
  const top = `# ORDER — ${title.match(/[\p{L}\p{M}\d.-]+/gu)?.join(" ") ?? "untitled"}

${listOf(bullets)}

Only the coordinator writes this file. Any edit voids its signature and makes approvals stale, so report in the return.`;
  const text = `${[top, ...sectionsOf(values)].filter(Boolean).join("\n\n")}\n`;
  if (values.body === undefined) return text;
  const { refusals, record } = parseOrder(text);
  if (refusals.length > 0 || isDeepStrictEqual(record, parseOrder(top).record)) return text;
  throw new Failure("The text of --file sets keys of the order.", "take them out of the file, and give them as flags.");
}

function listOf(items: string[]): string {
  return [...(items.every((item) => PLAIN.test(item)) ? [] : ["<!-- prettier-ignore -->"]), ...items].join("\n");
}

function sectionsOf({ body, done = [] }: Values): string[] {
  const items = done.map((item) => fold(splitLines(item).join(" ")));
  if (items.includes("")) throw new Failure("An item of --done is empty.", "say what must hold, and what proves it.");
  const list = listOf(items.map((item, index) => `${index + 1}. ${item}`));
  const given = list && `## Definition of done\n\n${list}`;
  if (body === undefined) return [CLAIMS, given || DONE, WRONG];
  const lines = splitLines(body.replace(/^\s*[\r\n]/, "").trimEnd());
  if (given && definitionOfDone({ lines, titleLine: 0 })) {
    throw new Failure("The text of --file has a definition of done already.", "leave out --done.");
  }
  return [lines.join("\n"), given];
}

/** The text that follows a key. The parser has read it back, and it means just what was given. */
function spell(key: OrderKey, values: Values): string {
  const plain = written(key, values, bare);
  for (const { text, meaning } of [plain, written(key, values, inBackticks)]) {
    if (meaning !== undefined && isDeepStrictEqual(readBack(key, text).record[key], meaning)) return text;
  }
  const { refusals, notices } = readBack(key, plain.text);
  throw new Failure(
    [...refusals, ...notices][0]?.message ??
      `An order can't hold ${quoted(plain.text)} as its "${key}": it would not read back the same.`,
    `give --${key} another value.`,
  );
}

/** A key's text, with its names spelt by `name`, and what the record must then hold. */
function written(key: OrderKey, values: Values, name: (text: string) => string): { text: string; meaning: unknown } {
  const { base, capabilities = [] } = values;
  if (key === "base") return { text: `${name(base.name)} @ ${base["fork-point"]}`, meaning: base };
  if (key === "capabilities") {
    return { text: capabilities.map(name).join(", "), meaning: capabilities.join() === "none" ? [] : capabilities };
  }
  const value = values[key] ?? "";
  switch (key) {
    case "task":
    case "reason":
      return { text: fold(value), meaning: fold(value) };
    case "cap-usd":
    case "wall":
      // In backticks the whole text is the value, so no part of it can pass for a remark.
      return { text: value.trim(), meaning: readBack(key, inBackticks(value.trim())).record[key] };
    case "review":
      return writtenReview(value);
    default:
      return { text: name(value), meaning: value };
  }
}

function writtenReview(review: string): { text: string; meaning: unknown } {
  const [name = "", ...people] = review.match(/[^\s,]+/g) ?? [];
  if (people.some((person) => !person.startsWith("@"))) {
    throw new Failure(`--review ${quoted(review)} is more than a class and reviewers.`, 'write it like "named @mona".');
  }
  const mentions = [...new Set(people)];
  const meaning = { class: name.toLowerCase(), reviewers: mentions.map((mention) => mention.slice(1)) };
  return { text: [name, ...mentions].join(" "), meaning };
}

/** A line break could start a key of its own, so a text that has one is read as no value. */
function readBack(key: OrderKey, text: string): Reading {
  return parseOrder(`# ORDER\n\n- ${key}: ${/[\r\n]/.test(text) ? "" : text}\n`);
}

/** A name is bare only where Markdown can take none of it for markup, as it would `__init__`. */
function bare(name: string): string {
  return /^[a-z\d/.:-]+$/i.test(name) ? name : inBackticks(name);
}

function inBackticks(text: string): string {
  const longest = Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}
