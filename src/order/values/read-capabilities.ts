import type { Value } from "../../model/record.ts";
import { inlineParts } from "../markdown/inline-parts.ts";
import { DASH, shown } from "./value-text.ts";
import { readName } from "./read-name.ts";

const REMARK = new RegExp(`${DASH.source}|\n`);

/** The entries of one comma-separated list. A comma in backticks or in a remark separates nothing. */
function splitEntries(typed: string): string[] {
  const text = shown(typed)
    .replace(/^\[[ x]\] /i, "")
    .replace(/^\[([^]*)\]$/, "$1")
    .replace(/(?:^| )\((?:[^()]|\([^()]*\)){0,500}\)/g, "")
    .replace(/ ?\n?, ?\n?/g, ",");
  const entries: string[] = [];
  let entry = "";
  for (const { kind, source } of inlineParts(text)) {
    const remark = kind === "text" ? source.search(REMARK) : -1;
    const [first = "", ...others] =
      kind === "text" ? source.slice(0, remark < 0 ? undefined : remark).split(/[,;]/) : [source];
    entry += first;
    for (const other of others) {
      entries.push(entry);
      entry = other;
    }
    if (remark >= 0) break;
  }
  return [...entries, entry]
    .flatMap((part) => part.split(/(?<=`) (?:and )?(?=`)/))
    .map((part) => part.trim().replace(/^and |\.$/g, ""))
    .filter(Boolean);
}

/** `lists` are the key's own text and that of each bullet nested under it. */
export function readCapabilities(...lists: string[]): Value<string[]> {
  const names = new Set<string>();
  for (const entry of new Set(lists.flatMap(splitEntries))) {
    const { value, problem } = readName(entry);
    if (problem !== undefined) return { problem: `has an entry that ${problem}` };
    names.add(value.toLowerCase() === "none" ? "none" : value);
  }
  if (names.has("none")) return names.size === 1 ? { value: [] } : { problem: 'lists "none" beside other entries' };
  const isEmptyList = lists.some((list) => /^(?:\[ ?\]|\(none\))$/i.test(shown(list)));
  return names.size > 0 || isEmptyList ? { value: [...names] } : { problem: "lists nothing" };
}
