import { leadingText, leadingValue, unescaped } from "./leading-value.ts";
import type { Value } from "./value.ts";

export const HIDDEN_CHARACTER = /[^\n -~\u00a0-\uffff]|[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/;
export const HIDDEN_PROBLEM = "holds a control or direction-override character";

const ABSOLUTE = /^(?:\/|[a-z]:[\\/]|\\\\[^\\])/i;

/** The rules of `git check-ref-format`. */
const NOT_IN_A_BRANCH = /[ ~^:?*[\\]|\.\.|@\{|\/\/|^[-/.]|\/\.|[/.]$|\.lock(?:\/|$)/;

export function checkName(name: string): Value<string> {
  if (HIDDEN_CHARACTER.test(name)) return { problem: HIDDEN_PROBLEM };
  if (/^<.*>$/.test(name)) return { problem: "is a placeholder" };
  if (name.startsWith("~~")) return { problem: "is struck out" };
  return /[a-z\d]/i.test(name) || /\p{L}/u.test(name) ? { value: name } : { problem: "does not start with a name" };
}

export function checkBranch(name: string): Value<string> {
  const checked = checkName(name);
  return !checked.problem && NOT_IN_A_BRANCH.test(name) ? { problem: "is not a branch name" } : checked;
}

/** A model or a backend. Any name will do, since new ones appear weekly. */
export function readName(text: string): Value<string> {
  return checkName(leadingText(text));
}

export function readBranch(text: string): Value<string> {
  return checkBranch(leadingText(text).replace(/(?<!\.)\.$/, ""));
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
