import type { YAMLError } from "yaml";
import type * as z from "zod/mini";
import { quoted, type Finding } from "../model/finding.ts";
import { nearMiss } from "../model/near-miss.ts";
import { POLICY_KEYS } from "./policy-schema.ts";
import type { Path, Yaml } from "./read-yaml.ts";

/** As many as one check can annotate. */
export const MAX_ERRORS = 50;

export function policyError(message: string, next: string, line?: number): Finding {
  return { code: "policy-invalid", message, next, line };
}

export function misalignedEntry(line: number): Finding {
  return policyError(
    "This line is not a list entry of its own, so YAML joins it to the one above or can't place it.",
    'start each entry with "- ", exactly under the one above. In brackets, put a comma between entries.',
    line,
  );
}

/** What YAML takes for syntax unless it is quoted, each with how to say so. */
const NEEDS_QUOTES: [RegExp, string][] = [
  [/(?:^|[\s[,])(@[\w./-]+(?:\[bot\])?)/, "starts with @"],
  [/(?:^|[\s[,])([\w-]{1,80}\[bot\])/, "holds brackets"],
  [/(?:^|[\s[,])(\*[^\s,\]]*)/, "starts with *"],
  [/(?:^|[\s[,])([\w./*-]{0,200}\{[\w,]{1,80}\}[^\s,\]]*)/, "holds braces"],
];

export type SyntaxFault = Pick<YAMLError, "code" | "message"> & { line: number };

/** `text` is that of the fault's line. */
export function explainSyntax({ code, message, line }: SyntaxFault, text = ""): Finding {
  const error = (what: string, next: string): Finding => policyError(what, next, line);
  if (code === "MULTIPLE_DOCS")
    return error("The policy holds more than one YAML document.", 'join them, and remove the "---".');
  if (code === "TAB_AS_INDENT") return error("This line is indented with a tab.", "indent with spaces.");
  const bare = text.replace(/"[^"]*"|'[^']*'|(?:^|\s)#.*/g, " ");
  if (/(?:^|[\s[,])!/.test(bare))
    return error('The policy takes no "!" patterns or YAML tags.', "list only what should match.");
  for (const [pattern, why] of NEEDS_QUOTES) {
    const entry = pattern.exec(bare)?.[1];
    if (entry) return error(`YAML can't read an unquoted entry that ${why}.`, `quote it: ${quoted(entry)}.`);
  }
  if (/^\s*- /.test(text) && /^(?:BAD_INDENT|UNEXPECTED_TOKEN)$/.test(code)) return misalignedEntry(line);
  return error(`This is not valid YAML: ${quoted(message)}.`, "check the indentation, quotes and brackets.");
}

const MAPPING = 'indent "key: value" lines under it.';
const WHOLE_NUMBER = ["a whole number, 0 or more", "write one such as 1, without quotes."] as const;

/** What each of the schema's types is called, and how to write one. The ceilings go by their keys. */
const TYPES: Partial<Record<string, readonly [name: string, next: string]>> = {
  array: ["a list", "write it in brackets, such as [one, two], or remove the key."],
  object: ["a mapping", MAPPING],
  record: ["a mapping", MAPPING],
  string: ["text", "write one value, in quotes."],
  boolean: ["true or false", "write one of those, without quotes."],
  number: WHOLE_NUMBER,
  int: WHOLE_NUMBER,
  "limits.cap-usd": ["an amount", "write one such as 25, or remove the key."],
  "limits.wall": ["a length of time", "write one such as 90m, or remove the key."],
};

function dotted(path: Path): string {
  return path.filter((step) => typeof step === "string").join(".");
}

function subject(path: Path): string {
  if (path.length === 0) return "The policy";
  return typeof path.at(-1) === "number" ? `An entry of ${quoted(dotted(path))}` : quoted(dotted(path));
}

function described(input: unknown): string {
  if (input === null || input === undefined) return "empty";
  if (typeof input === "string") return `the text ${quoted(input)}`;
  if (typeof input === "number" || typeof input === "boolean") return String(input);
  return Array.isArray(input) ? "a list" : "a mapping";
}

function stepForUnknown(key: string, section: string): string {
  const name = key.toLowerCase().replaceAll("_", "-");
  const known = POLICY_KEYS.get(section) ?? [];
  const homes = [...POLICY_KEYS].filter(([home, keys]) => home !== section && keys.includes(name));
  if (homes.length > 0) {
    return `move it ${homes.map(([home]) => (home ? `under "${home}"` : "to the top level")).join(" or ")}.`;
  }
  const meant = nearMiss(name, known);
  return meant ? `write "${meant}".` : `remove it. The keys here are ${known.join(", ")}.`;
}

/** One of the schema's complaints, as errors that name the line and the next step. */
export function explainIssue(issue: z.core.$ZodIssue, lineOf: Yaml["lineOf"], above: Path = []): Finding[] {
  const path = [...above, ...issue.path];
  const error = (problem: string, next: string): Finding[] => [
    policyError(`${subject(path)} ${problem}.`, next, lineOf(path)),
  ];
  const mustBe = (name: string, next: string): Finding[] =>
    error(`must be ${name}, but is ${described(issue.input)}`, next);

  switch (issue.code) {
    case "unrecognized_keys":
      return issue.keys.slice(0, MAX_ERRORS + 1).map((key) => {
        const message = `${subject([...path, key])} is not a key of the policy.`;
        return policyError(message, stepForUnknown(key, dotted(path)), lineOf([...path, key]));
      });
    case "invalid_union": {
      const inEntries = issue.errors.flat().filter((inner) => inner.path.length > 0);
      if (inEntries.length > 0) return inEntries.flatMap((inner) => explainIssue(inner, lineOf, path));
      return mustBe('"all" or a list', "write it like [cap-usd, wall], or [] for no further keys.");
    }
    case "invalid_value":
      return mustBe(issue.values.map((value) => `"${String(value)}"`).join(" or "), "use one of those.");
    case "invalid_key":
      return error("is not a name that an order could give", 'use one word of letters, digits, "-" and "_".');
    case "invalid_type":
      return mustBe(...(TYPES[dotted(path)] ?? TYPES[issue.expected] ?? [issue.expected, "correct it."]));
    case "too_small":
      if (issue.origin !== "array") return mustBe(...WHOLE_NUMBER);
      return error("is an empty list, which no order could satisfy", "add an entry, or remove the key.");
    case "too_big":
      return error(issue.origin === "array" ? `has over ${issue.maximum} entries` : "is too large", "shorten it.");
    default: {
      const next: unknown = issue.code === "custom" ? issue.params?.next : undefined;
      const message = `${subject(path)}, ${quoted(String(issue.input))}, ${issue.message}.`;
      return [policyError(message, typeof next === "string" ? next : "correct it.", lineOf(path))];
    }
  }
}
