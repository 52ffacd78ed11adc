import type { OrderRecord, Value } from "../../model/record.ts";
import { leadingValue, shown, unescaped } from "./value-text.ts";
import { checkBranch, HIDDEN_CHARACTER, HIDDEN_PROBLEM, quotedBranch, withJoinedName } from "./read-name.ts";

const COMMIT = /^[\da-f]{7,64}$/;
const HEX_WORDS = ["acceded", "defaced", "effaced"];

const NAMED = String.raw`@|\bfork[ _-]?point(?![a-z])|\bforked\s+from\b`;
const FILLER = String.raw`(?:[\s:=*_\`"'“(—–]|\b(?:is|was|commit|sha)\b){0,12}`;
const TOKEN = String.raw`[\da-z]{1,80}(?:(?:[-/~^]|\.{1,3})[\da-z]{1,80}|[~^])?`;

/** Each way to introduce a fork point. The token is looked ahead at, since it may be the next introduction. */
const INTRODUCED = new RegExp(String.raw`(?:(?<named>${NAMED})|\bat\b)${FILLER}(?=(?<token>${TOKEN}))`, "g");
const ALONE = /[`(] ?([\da-z]{1,80})(?= ?[`)])/g;

/** What may follow the name before a remark. Anything else makes the value a sentence, whose first word is no name. */
const AFTER_NAME = new RegExp(String.raw`^(?:[,;:.—–]|\s*(?:$|[\`(]|${NAMED}|(?:at|forked|branch)\b))`);

/** A slip in a commit id must not pass for no fork point at all, which nothing would measure. */
function isMistyped(token: string, named: boolean): boolean {
  if (/^[\da-f]{7,}(?:[~^]|\.\.|$)/.test(token)) return true;
  if (!/^[\da-z]{3,}$/.test(token) || !/\d/.test(token)) return false;
  const strays = token.replace(/[\da-f]/g, "").length;
  return named ? strays <= (token.length >= 7 ? 2 : 0) : strays === 0 && token.length >= 5 && /[a-f]/.test(token);
}

function readForkPoint(text: string): Value<string | undefined> {
  const mentions = [
    ...Array.from(text.matchAll(INTRODUCED), ({ 0: opening, index, groups }) => ({
      token: groups?.token ?? "",
      named: groups?.named !== undefined,
      isMention: opening === "@" && index > 1,
    })),
    ...Array.from(text.matchAll(ALONE), ([, token = ""]) => ({ token, named: false, isMention: false })),
  ];
  let longest: string | undefined;
  for (const { token, named, isMention } of mentions) {
    if (!named && HEX_WORDS.includes(token)) continue;
    if (!COMMIT.test(token)) {
      if (!isMention && isMistyped(token, named))
        return { problem: "has a fork point that is not 7 or more hex digits" };
    } else if (longest === undefined || token.startsWith(longest)) longest = token;
    else if (!longest.startsWith(token)) return { problem: "has two different fork points" };
  }
  if (longest === undefined && /^\s*@/.test(text))
    return { problem: 'has no commit of 7 or more hex digits after "@"' };
  return { value: longest };
}

/** The branch that a value starts with, and the text that may give its fork point. */
function splitBase(text: string): Value<{ name: string; rest: string }> {
  const quoted = quotedBranch(text);
  // The backticks may hold the fork point too, unless one follows them.
  if (quoted && (/^\s*@/.test(quoted.rest) || !/@\s*[\da-f]{7,}\s*$/i.test(quoted.name))) {
    return { value: { name: quoted.name, rest: ` ${shown(quoted.rest)}` } };
  }
  const { lead, rest, literal } = leadingValue(text);
  if (HIDDEN_CHARACTER.test(lead)) return { problem: HIDDEN_PROBLEM };
  const plain = literal ? lead : unescaped(lead).replaceAll("*", "");
  const end = plain.search(/[,;:.]?(?: |$)|[—–]|@(?= |`|[\da-f]{7,}\b)/i);
  const name = checkBranch(plain.slice(0, end)).value;
  const after = plain.slice(end);
  if (name === undefined || !AFTER_NAME.test(after.toLowerCase()))
    return { problem: "does not start with a branch name" };
  return { value: { name, rest: after + rest } };
}

export function readBase(typed: string): Value<NonNullable<OrderRecord["base"]>> {
  const split = withJoinedName(typed, splitBase);
  if (split.problem !== undefined) return split;
  const { name, rest } = split.value;
  if (HIDDEN_CHARACTER.test(rest)) return { problem: HIDDEN_PROBLEM };
  const { value, problem } = readForkPoint(rest.toLowerCase());
  if (problem !== undefined) return { problem };
  return { value: value === undefined ? { name } : { name, "fork-point": value } };
}
