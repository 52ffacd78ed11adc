import { readDollars, readDuration } from "../model/amounts.ts";
import type { Value } from "../model/record.ts";
import { ENDINGS, FIGURE_KEYS, type Ending, type Figures, type ReturnReading } from "../model/return.ts";
import { fold, visible, type TextInput } from "../model/text.ts";
import { agreedValue, readKeyList, type Grammar } from "./read-key-list.ts";
import { definitionOfDone } from "./definition-of-done.ts";
import { leadingText, wholeText } from "./values/value-text.ts";
import { readName } from "./values/read-name.ts";

export const REFUTING_KEYS = ["order-was-wrong", "master-was-wrong"];

export const RETURN: Grammar = { uses: (key) => [...FIGURE_KEYS, ...REFUTING_KEYS].includes(key) };

/** How agents say that the order was right. */
const NOTHING_WRONG = /^[\s*_`(-]*(?:no|none|nothing|nowhere|false|n\/a|[—–])?[\s*_`).]*$/i;

function readBlobId(text: string): Value<string> {
  const id = leadingText(text).toLowerCase();
  return /^[\da-f]{7,64}$/.test(id) ? { value: id } : { problem: "is not a blob id" };
}

function readEnding(text: string): Value<Ending> {
  const word = leadingText(text).toLowerCase().replace(/\.$/, "").replace(/[ _]/g, "-");
  const value = ENDINGS.find((ending) => ending === word);
  return value ? { value } : { problem: "is not done, cap-usd, wall or failed" };
}

/** Each figure's reader, with a value that reads right. */
const FIGURES: { [K in keyof Figures]-?: [read: (text: string) => Value<Figures[K]>, example: string] } = {
  order: [readBlobId, "<what `git hash-object ORDER` prints>"],
  backend: [readName, "codex"],
  model: [readName, "vendor/model-name"],
  "spent-usd": [(text) => readDollars(leadingText(text)), "1.84"],
  elapsed: [(text) => readDuration(leadingText(text)), "12m10s"],
  ended: [readEnding, "done"],
};

/** Reads a return, which has an order's grammar and limits. Any input gets an answer. */
export function parseReturn(input: TextInput): ReturnReading {
  const list = readKeyList(input, RETURN);
  if ("refusal" in list) {
    const { message, next, line } = list.refusal;
    return { record: {}, faults: [{ message, next, line }], lines: {} };
  }

  const reading: ReturnReading = { record: {}, done: definitionOfDone(list), faults: [], lines: {} };
  for (const key of FIGURE_KEYS) {
    const [read, example] = FIGURES[key];
    const entries = list.entries.filter((entry) => entry.key === key);
    const { value, fault, line } = agreedValue<unknown>(key, entries, (item) =>
      read(wholeText(item).replace(/^\s*- /, "")),
    );
    if (line !== undefined) reading.lines[key] = line;
    if (value !== undefined) Object.assign(reading.record, { [key]: value });
    const next = fault?.conflict ? "keep one of them." : `write it like "- ${key}: ${example}".`;
    if (fault) reading.faults.push({ message: fault.message, next, line });
  }

  const refutations = list.entries
    .filter(({ key }) => REFUTING_KEYS.includes(key))
    .map(({ value, line }) => ({ text: fold(visible(wholeText(value))).replace(/^- /, ""), line }))
    .filter(({ text }) => text.length > 20 || !NOTHING_WRONG.test(text));
  if (refutations[0]) {
    reading.record["order-was-wrong"] = [...new Set(refutations.map(({ text }) => text))].join(" ");
    reading.lines["order-was-wrong"] = refutations[0].line;
  }
  return reading;
}
