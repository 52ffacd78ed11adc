import { nearMiss } from "../model/near-miss.ts";
import type { Requirement } from "../model/policy.ts";
import { ACCOUNT, ORDER_KEYS, orderKey, type Value } from "../model/record.ts";

/** An entry's value, or its problem with the step that mends it. */
export type Checked<T> = Value<T> & { next?: string };

export const REQUIREMENTS: Requirement[] = [...ORDER_KEYS, "return", "done"];

const WHOLE_ACCOUNT = new RegExp(`^@?(${ACCOUNT})$`, "i");

export function readAccount(text: string): Checked<string> {
  const value = WHOLE_ACCOUNT.exec(text.trim())?.[1];
  if (value !== undefined) return { value };
  return { problem: "is not an account", next: 'give one account an entry: login, "name[bot]" or "@org/team".' };
}

export function readRequiredKey(text: string): Checked<Requirement> {
  const name = text.toLowerCase().replaceAll("_", "-");
  const value = name === "return" || name === "done" ? name : orderKey(name);
  if (value) return { value };
  if (name === "all") return { problem: "can't be an entry", next: 'write "require: all", with no list.' };
  const meant = nearMiss(name, REQUIREMENTS);
  return { problem: "is not a key of an order", next: meant ? `write "${meant}".` : `use ${REQUIREMENTS.join(", ")}.` };
}

export function readListedName(text: string): Checked<string> {
  if (text.includes(",")) return { problem: "holds a comma", next: "give each name an entry of its own." };
  return text.trim() === "" ? { problem: "is empty", next: "remove it." } : { value: text.trim() };
}

export function readRepoName(text: string): Checked<string> {
  if (!/[/\\]/.test(text)) return readListedName(text.replace(/\.git$/, ""));
  return { problem: "is a path, and only last segments are compared", next: "give the folder's name alone." };
}

/** A path as git spells it: from the repository's root, with no empty, `.` or `..` segment. */
function readGitPath(text: string): Checked<string> {
  const value = text.trim().replace(/^(?:\.\/)+/, "");
  if (/\\[\w*]|\\$/.test(value)) return { problem: "holds a backslash", next: 'separate folders with "/".' };
  if (/\p{Cc}/u.test(value)) return { problem: "holds a control character", next: "retype it." };
  if (value.includes(", ")) return { problem: "is a list in one entry", next: "give each path an entry of its own." };
  if (value.split("/").every((segment) => !["", ".", ".."].includes(segment))) return { value };
  return {
    problem: "is not a file's path from the repository's root",
    next: 'write it with no "..", and no "/" at either end.',
  };
}

export function readOrderPath(text: string): Checked<string> {
  const path = readGitPath(text);
  if (path.problem !== undefined) return path;
  if (/[{}]/.test(path.value.replace(/\{(?:branch|slug)\}/g, ""))) {
    return { problem: "holds an unknown placeholder", next: "use only {branch} and {slug}." };
  }
  if (/\*\*|\*.*\//.test(path.value)) {
    return { problem: 'has a "*" for folders', next: 'name the folder, and use "*" only in the file name.' };
  }
  return path;
}

/** `/src/` as in CODEOWNERS would match nothing as a glob, so it becomes `src/**`. */
export function readReviewPath(text: string): Checked<string> {
  const glob = text.trim();
  const path = readGitPath(glob.replace(/\/$/, "/**").replace(/^\//, ""));
  if (!path.value?.startsWith("!")) return path;
  return {
    problem: 'is a "!" pattern, which would match every other file',
    next: "list only the paths that owe a verdict.",
  };
}

/** `claude/` would match nothing as a glob, so it becomes `claude/**`. */
export function readBranchPattern(text: string): Checked<string> {
  const value = text
    .trim()
    .replace(/^refs\/heads\//, "")
    .replace(/\/$/, "/**");
  if (/^[^!/\s]\S*$/.test(value)) return { value };
  return { problem: "is not a pattern of branches", next: 'give one pattern an entry, such as "claude/**".' };
}

export function readTrailer(text: string): Checked<string> {
  const value = text.trim();
  return value === "" ? { problem: "is empty, so every message would match", next: "remove it." } : { value };
}
