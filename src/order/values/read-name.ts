import type { Value } from "../../model/record.ts";
import { leadingCode, leadingText, leadingValue, unescaped } from "./value-text.ts";

export const HIDDEN_CHARACTER = /[^\n -~\u00a0-\uffff]|[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/;
export const HIDDEN_PROBLEM = "holds a control or direction-override character";

const ABSOLUTE = /^(?:\/|[a-z]:[\\/]|\\\\[^\\])/i;

/** The rules of `git check-ref-format --branch`. */
const NOT_IN_A_BRANCH = /^$|[^!-~\x80-\uffff]|[~^:?*[\\]|\.\.|@\{|\/\/|^[-/.]|\/\.|[/.]$|\.lock(?:\/|$)/;

/** A word that holds no-break spaces between its letters, which git allows. */
const JOINED_WORD = /^\s*(\S+(?:(?<=[\p{L}\d])[\u00a0\u2007\u202f](?=[\p{L}\d])\S+)+)/u;

function checkName(name: string): Value<string> {
  if (HIDDEN_CHARACTER.test(name)) return { problem: HIDDEN_PROBLEM };
  if (/^<.*>$/.test(name)) return { problem: "is a placeholder" };
  if (name.startsWith("~~")) return { problem: "is struck out" };
  return /[\p{L}\d]/u.test(name) ? { value: name } : { problem: "does not start with a name" };
}

export function checkBranch(name: string): Value<string> {
  const checked = checkName(name);
  return !checked.problem && NOT_IN_A_BRANCH.test(name) ? { problem: "is not a branch name" } : checked;
}

/** A branch's name in backticks, where any that git allows is taken character for character, and what follows it. */
export function quotedBranch(text: string): { name: string; rest: string } | undefined {
  const code = leadingCode(text);
  return code && !NOT_IN_A_BRANCH.test(code.lead) ? { name: code.lead, rest: code.rest } : undefined;
}

/** Reads a value that starts with a branch. A no-break space is a part of the name only where nothing else reads. */
export function withJoinedName<T>(text: string, read: (text: string) => Value<T>): Value<T> {
  const first = read(text);
  const [word, name] = JOINED_WORD.exec(text) ?? [];
  if (first.problem === undefined || word === undefined) return first;
  const rest = text.slice(word.length);
  return /^\s*(?:$|[@(—–-])/.test(rest) ? read(`\`${name}\`${rest}`) : first;
}

/** A model or a backend. Any name will do, since new ones appear weekly. */
export function readName(text: string): Value<string> {
  return checkName(leadingText(text));
}

export function readBranch(typed: string): Value<string> {
  return withJoinedName(typed, (text) => {
    const name = quotedBranch(text)?.name;
    return name === undefined ? checkBranch(leadingText(text).replace(/(?<!\.)\.$/, "")) : { value: name };
  });
}

/** A name, a path or a URL. Credentials in a URL are left out, since the record is published. */
export function readRepo(text: string): Value<string> {
  const { lead, literal } = leadingValue(text);
  const isWindowsPath = /^[a-z]:\\|\\[^_*$#@[\]-]/i.test(lead);
  return checkName((literal || isWindowsPath ? lead : unescaped(lead)).replace(/^(https?:\/\/)[^/]*@/i, "$1"));
}

export function readWorktree(text: string): Value<string> {
  const { lead, literal } = leadingValue(text);
  if (!ABSOLUTE.test(lead)) return { problem: "is not an absolute path" };
  return checkName(!literal && lead.startsWith("/") ? unescaped(lead) : lead);
}
