import { isDeepStrictEqual } from "node:util";
import { isMap, isScalar, isSeq, parse, type ParsedNode, parseDocument, type YAMLSeq } from "yaml";
import { plainSpaces } from "../../model/text.ts";

/** A list of accounts, or a plain word. */
type Value = string[] | string;

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** Where the line that holds an offset starts, and where the next one does. */
function lineAt(text: string, offset: number): [number, number] {
  return [text.lastIndexOf("\n", offset - 1) + 1, text.indexOf("\n", offset) + 1];
}

function indentAt(text: string, offset: number): string {
  return text.slice(lineAt(text, offset)[0], offset).replace("\ufeff", "");
}

/** In a list with an entry to a line, those that stay keep their lines and comments. */
function setBlockList(text: string, { items, range }: YAMLSeq.Parsed, accounts: string[]): string {
  const bare = (account: unknown): string => String(account).replace(/^@/, "");
  const added = accounts
    .filter((account) => !items.some((item) => bare(item) === bare(account)))
    .map((account) => `${indentAt(text, range[0])}- ${JSON.stringify(account)}\n`);
  const [, end] = lineAt(text, items.at(-1)?.range[0] ?? range[0]);
  return items
    .filter((item) => !accounts.some((account) => bare(item) === bare(account)))
    .reduceRight(
      (rest, item) => splice(rest, ...lineAt(rest, item.range[0]), ""),
      splice(text, end, end, added.join("")),
    );
}

function inFlow([key, ...rest]: string[], value: string): string {
  return `${key}: ${rest.length > 0 ? `{ ${inFlow(rest, value)} }` : value}`;
}

function inBlock(path: string[], value: string, indent: string): string {
  return `${path.map((key, depth) => `${indent}${"  ".repeat(depth)}${key}:`).join("\n")} ${value}\n`;
}

function setValue(text: string, path: string[], value: Value): string {
  const written = Array.isArray(value) ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]` : value;
  let node: ParsedNode | null = parseDocument(plainSpaces(text), { logLevel: "error" }).contents;
  let parent: ParsedNode | undefined;
  for (const [depth, name] of path.entries()) {
    const map = isMap<ParsedNode, ParsedNode | null>(node) ? node : undefined;
    const pair = map?.items.find(({ key }) => isScalar(key) && key.value === name);
    if (pair) {
      [parent, node] = [pair.key, pair.value];
      continue;
    }
    const missing = path.slice(depth);
    if (map?.flow) {
      const inside = map.range[0] + 1;
      return splice(text, inside, inside, ` ${inFlow(missing, written)}${map.items.length > 0 ? "," : " "}`);
    }
    const below = parent ? lineAt(text, parent.range[0])[1] : text.length;
    const indent = map ? indentAt(text, map.range[0]) : parent ? `${indentAt(text, parent.range[0])}  ` : "";
    return splice(text, below, below, inBlock(missing, written, indent));
  }
  if (isSeq(node) && !node.flow && Array.isArray(value)) return setBlockList(text, node, value);
  const [start = 0, end = 0] = node?.range ?? [];
  if (start < end) return splice(text, start, end, written);
  const colon = text.lastIndexOf(":", start) + 1;
  return splice(text, colon, colon, ` ${written}`);
}

/** All that some data holds apart from one path. */
function apartFrom([key, ...rest]: string[], data: unknown): unknown {
  const map = { ...(data as Record<string, unknown> | null) };
  return key === undefined ? undefined : { ...map, [key]: apartFrom(rest, map[key]) };
}

/**
 * YAML with one value set, and all else as it was. Nothing where that can't be, as for a list with an anchor. It edits
 * the text itself, since a document that is written out afresh has its comments moved.
 */
export function editYaml(text: string, path: string[], value: Value): string | undefined {
  const lines = text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n");
  const edited = setValue(lines, path, value);
  const restOf = (yaml: string): unknown => apartFrom(path, parse(plainSpaces(yaml), { logLevel: "error" }));
  try {
    if (!isDeepStrictEqual(restOf(lines), restOf(edited))) return undefined;
  } catch {
    return undefined;
  }
  return text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
}
