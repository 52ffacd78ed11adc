import { isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, visit } from "yaml";
import type { Document, YAMLError } from "yaml";
import { quoted, type Finding } from "../model/finding.ts";
import { plainSpaces } from "../model/text.ts";
import { explainSyntax, misalignedEntry, policyError } from "./policy-errors.ts";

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

/** One YAML document as plain data. It has no `lineOf` when it can't be read at all. */
export function readYaml(typed: string): Yaml | { lineOf?: undefined; errors: Finding[] } {
  // Text pasted from a page is indented with no-break spaces, which YAML would take for a part of the key.
  const text = plainSpaces(typed).replace(/\r\n?/g, "\n");
  if (isTooComplex(text)) {
    const message = `The policy has over ${MAX_TOKENS} YAML tokens, or nests over ${MAX_OPEN_BRACKETS} deep.`;
    return { errors: [policyError(message, "close each bracket, and shorten long lists with teams and globs.")] };
  }
  const fence = text.split("\n").findIndex((line) => /^\s*```/.test(line));
  if (fence >= 0)
    return { errors: [policyError("This line is a Markdown code fence.", "remove both fences.", fence + 1)] };
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, stringKeys: true, uniqueKeys: false, logLevel: "error" } as const;
  const document = parseDocument(text, options);
  const lines = text.trimEnd().split("\n");
  const lineAt = (offset = 0): number => Math.min(lines.length, lineCounter.linePos(offset).line);

  const faults: Pick<YAMLError, "code" | "message" | "pos">[] = [...document.errors, ...document.warnings];
  const errors: Finding[] = [];
  const folded: Finding[] = [];
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Alias(_, { source, range }) {
      aliases++;
      if (anchors.has(source)) return;
      faults.push({ code: "BAD_ALIAS", message: "Unknown alias", pos: [range?.[0] ?? 0, 0] });
    },
    Value(_, node) {
      anchors.add(node.anchor);
      // `! docs/**` is a tag and a pattern, which would be read as the opposite of what was meant.
      if (node.tag)
        faults.push({ code: "TAG_RESOLVE_FAILED", message: "Unexpected tag", pos: [node.range?.[0] ?? 0, 0] });
      // YAML folds a line that is indented too far into the entry above, and then neither would match anything.
      for (const entry of isSeq(node) ? node.items : []) {
        if (!isScalar(entry) || entry.type !== "PLAIN" || !entry.range) continue;
        const [start, end] = entry.range;
        const fold = /\n\s*/.exec(text.slice(start, end));
        if (fold) folded.push(misalignedEntry(lineAt(start + fold.index + fold[0].length)));
      }
      if (!isMap(node)) return;
      const seen = new Set<string>();
      for (const { key, value } of node.items) {
        if (!isScalar(key)) continue;
        const name = String(key.value).toLowerCase();
        if (seen.has(name)) {
          errors.push(policyError(`The key ${quoted(name)} is given twice.`, "merge the two.", lineAt(key.range?.[0])));
        }
        seen.add(name);
        // The schema passes over this one name among the classes, and no key may be accepted and ignored.
        if (name === "__proto__")
          errors.push(policyError('No key may be "__proto__".', "rename it.", lineAt(key.range?.[0])));
        // A ceiling reads as it does in an order, where `1.200` is ambiguous and `60` lacks a unit.
        const isCeiling = node === document.get("limits") && (name === "cap-usd" || name === "wall");
        if (isCeiling && isScalar(value) && typeof value.value === "number") value.value = value.source;
      }
    },
  });

  if (faults.length > 0) {
    // One tab derails every line below it, and their errors would only mislead.
    const tabs = faults.filter(({ code }) => code === "TAB_AS_INDENT");
    const byLine = new Map((tabs.length > 0 ? tabs : faults).reverse().map((fault) => [lineAt(fault.pos[0]), fault]));
    return {
      errors: [...errors, ...Array.from(byLine, ([line, fault]) => explainSyntax(fault, lines[line - 1] ?? "", line))],
    };
  }
  if (folded.length > 0) return { errors: [...errors, ...folded] };
  const tooManyAliases = { errors: [policyError("The policy's YAML aliases expand too far.", "write the lists out.")] };
  if (aliases > MAX_ALIASES) return tooManyAliases;
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { value, errors, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch {
    return tooManyAliases;
  }
}
