import { quoted, type Finding } from "../model/finding.ts";
import { nearMiss } from "../model/near-miss.ts";
import { ORDER_KEYS, orderKey, type OrderKey, type OrderRecord, type Reading } from "../model/record.ts";
import type { TextInput } from "../model/text.ts";
import { agreedValue, readKeyList, type Entry, type Grammar } from "./read-key-list.ts";
import { findMisplaced, keyOn } from "./find-misplaced.ts";
import { EXAMPLES, readValue } from "./read-value.ts";

const ORDER: Grammar = {
  uses: (name) => orderKey(name) !== undefined,
  reopens: /^[*_`]{0,3}(?:MASTER )?ORDER[*_`]{0,3}(?: [\p{Pd}−]|(?!-\w)[\p{Pd}−])/u,
  // A heading that reopens the list, even with a tag inside the word, or a key that stands in the wrong place.
  matters: (line) => /ORDER|[A-Z]</.test(line) || orderKey(keyOn(line)?.key ?? "") !== undefined,
};

export function refusedReading(refusal: Finding): Reading {
  return { record: {}, absent: [...ORDER_KEYS], refusals: [refusal], notices: [], lines: {}, misplaced: {} };
}

function meantKey(name: string, keys: readonly OrderKey[]): OrderKey | undefined {
  return orderKey(nearMiss(name, keys.includes("capabilities") ? [...keys, "requires"] : keys) ?? "");
}

function droppedKeyNotice({ key, line }: Entry, absent: OrderKey[]): Finding | undefined {
  if (key === "state") {
    return {
      code: "order-has-no-state",
      message: 'An order records what was authorised and has no state, so "state" is dropped.',
      next: "keep progress in a status file.",
      line,
    };
  }
  const meant = meantKey(key, absent);
  return (
    meant && {
      code: "order-key-misspelt",
      message: `${quoted(key)} is not a key, so it is dropped, and "${meant}" is absent.`,
      next: `if it stands for "${meant}", spell it so.`,
      line,
    }
  );
}

/** Reads an order into its record. Any input gets an answer. */
export function parseOrder(input: TextInput): Reading {
  const list = readKeyList(input, ORDER);
  if ("refusal" in list) return refusedReading(list.refusal);

  const record: OrderRecord = {};
  const lines: Reading["lines"] = {};
  const notices: Finding[] = [];
  for (const key of ORDER_KEYS) {
    const entries = list.entries.filter((entry) => orderKey(entry.key) === key);
    if (!entries[0]) continue;
    const { value, fault, line } = agreedValue(key, entries, (item) => readValue(key, item));
    lines[key] = line ?? entries[0].line;
    if (value !== undefined) Object.assign(record, { [key]: value });
    if (!fault) continue;
    const next = fault.conflict ? "keep one of them." : `write it like "- ${key}: ${EXAMPLES[key]}".`;
    notices.push({ code: `order-${key}-invalid`, message: fault.message, next, line });
  }

  const absent = ORDER_KEYS.filter((key) => !(key in record));
  const lacking = absent.filter((key) => !(key in lines));
  const noticed = new Set<string>();
  for (const entry of list.entries) {
    const notice = orderKey(entry.key) || noticed.has(entry.key) ? undefined : droppedKeyNotice(entry, absent);
    if (notice) notices.push(notice);
    noticed.add(entry.key);
  }
  notices.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { title: list.title, record, absent, refusals: [], notices, lines, misplaced: findMisplaced(list, lacking) };
}
