import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, visit } from "yaml";
import type { Document, Node, YAMLMap } from "yaml";
import { quoted, type Finding } from "../model/finding.ts";
import { plainSpaces } from "../model/text.ts";
import { explainSyntax, misalignedEntry, policyError, type SyntaxFault } from "./policy-errors.ts";

export type Path = readonly PropertyKey[];

export interface Yaml {
  value: unknown;
  /** The line of the key or entry at a path, or else of the nearest one above it. */
  lineOf: (path: Path) => number;
  /** Faults that leave the rest readable. */
  errors: Finding[];
}

const MAX_ALIASES = 100;
const MAX_TOKENS = 20_000;
const MAX_OPEN_BRACKETS = 32;

/** The parser recurses, and builds an error for each stray token, so the cheap lexer looks first. */
function isTooComplex(text: string): boolean {
  let tokens = 0;
  let open = 0;
  for (const token of new Lexer().lex(text)) {
    if (token === "[" || token === "{") open++;
    else if (token === "]" || token === "}") open = Math.max(0, open - 1);
    if (++tokens > MAX_TOKENS || open > MAX_OPEN_BRACKETS) return true;
  }
  return /^(?:[ \t]*[-?:](?=[ \t])){32}/m.test(text);
}

function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.findLast(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** A ceiling reads as it does in an order, where `1.200` is ambiguous and `60` lacks a unit. */
function keepCeilingsAsTyped(document: Document): void {
  const limits = document.get("limits");
  for (const { key, value } of isMap(limits) ? limits.items : []) {
    const isCeiling = isScalar(key) && (key.value === "cap-usd" || key.value === "wall");
    if (isCeiling && isScalar(value) && typeof value.value === "number") value.value = value.source;
  }
}

function* faultyKeys({ items }: YAMLMap, lineOf: (node: Node) => number): Generator<Finding> {
  const seen = new Set<string>();
  for (const { key } of items) {
    if (!isScalar(key)) continue;
    const name = String(key.value).toLowerCase();
    if (seen.has(name)) yield policyError(`The key ${quoted(name)} is given twice.`, "merge the two.", lineOf(key));
    seen.add(name);
    // The schema passes over this one name among the classes, and no key may be accepted and ignored.
    if (name === "__proto__") yield policyError('No key may be "__proto__".', "rename it.", lineOf(key));
  }
}

/** One YAML document as plain data. It has no `lineOf` when it can't be read at all. */
export function readYaml(typed: string): Yaml | { lineOf?: undefined; errors: Finding[] } {
  // Text pasted from a page is indented with no-break spaces, which YAML would take for a part of the key.
  const text = plainSpaces(typed).replace(/\r\n?/g, "\n");
  if (isTooComplex(text)) {
    const message = `The policy has over ${MAX_TOKENS} YAML tokens, or nests over ${MAX_OPEN_BRACKETS} deep.`;
    return { errors: [policyError(message, "close each bracket, and shorten long lists with teams and globs.")] };
  }
  const lines = text.trimEnd().split("\n");
  const fence = 1 + lines.findIndex((line) => /^\s*```/.test(line));
  if (fence > 0) return { errors: [policyError("This line is a Markdown code fence.", "remove both fences.", fence)] };
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, stringKeys: true, uniqueKeys: false, logLevel: "error" } as const;
  const document = parseDocument(text, options);
  const lineAt = (offset = 0): number => Math.min(lines.length, lineCounter.linePos(offset).line);
  const lineOf = ({ range }: Node): number => lineAt(range?.[0]);

  const reported = [...document.errors, ...document.warnings];
  const faults: SyntaxFault[] = reported.map(({ code, message, pos }) => ({ code, message, line: lineAt(pos[0]) }));
  const errors: Finding[] = [];
  const folded: Finding[] = [];
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Alias(_, node) {
      aliases++;
      if (!anchors.has(node.source)) faults.push({ code: "BAD_ALIAS", message: "Unknown alias", line: lineOf(node) });
    },
    Value(_, node) {
      anchors.add(node.anchor);
      // `! docs/**` is a tag and a pattern, which would be read as the opposite of what was meant.
      if (node.tag) faults.push({ code: "TAG_RESOLVE_FAILED", message: "Unexpected tag", line: lineOf(node) });
      if (isMap(node)) errors.push(...faultyKeys(node, lineOf));
      // YAML folds a line that is indented too far into the entry above, and then neither would match anything.
      for (const entry of isSeq(node) ? node.items : []) {
        if (!isScalar(entry) || entry.type !== "PLAIN" || !entry.range) continue;
        const [start, end] = entry.range;
        const fold = /\n\s*/.exec(text.slice(start, end));
        if (fold) folded.push(misalignedEntry(lineAt(start + fold.index + fold[0].length)));
      }
    },
  });

  // One tab derails every line below it, and their errors would only mislead.
  const tabs = faults.filter(({ code }) => code === "TAB_AS_INDENT");
  const byLine = new Map((tabs.length > 0 ? tabs : faults).reverse().map((fault) => [fault.line, fault]));
  const syntax = Array.from(byLine.values(), (fault) => explainSyntax(fault, lines[fault.line - 1]));
  const fatal = syntax.length > 0 ? syntax : folded;
  if (fatal.length > 0) return { errors: [...errors, ...fatal] };
  const tooManyAliases = { errors: [policyError("The policy's YAML aliases expand too far.", "write the lists out.")] };
  if (aliases > MAX_ALIASES) return tooManyAliases;
  keepCeilingsAsTyped(document);
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { value, errors, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch {
    return tooManyAliases;
  }
}
