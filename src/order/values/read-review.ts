import { quoted } from "../../model/finding.ts";
import { ACCOUNT, CLASS_NAME, type OrderRecord, type Value } from "../../model/record.ts";
import { shown, unescaped } from "./value-text.ts";
import { HIDDEN_CHARACTER, HIDDEN_PROBLEM } from "./read-name.ts";

const CLASS = new RegExp(String.raw`^[*_\`"'“‘]{0,4}(${CLASS_NAME})[*_\`"'”’]{0,4}(?=$|[\s,;:(—–]|--|\.(?!\w))`, "i");

/** All that a reader would take for one name, which may be more than an account can be called. A full stop ends it. */
const LETTER = String.raw`[\w\u00c0-\u052f\u1e00-\u1eff-]`;
const MENTION = new RegExp(
  String.raw`(?<![a-z\d\u00c0-\u04ff][_+]?|\[bot\])@(/?${LETTER}+(?:(?:[./+@]|(?<=/[\w-]{1,64}):)${LETTER}+)*(?:\[bot\])?)`,
  "gi",
);
const WHOLE_ACCOUNT = new RegExp(`^${ACCOUNT}$`, "i");

export function readReview(typed: string): Value<NonNullable<OrderRecord["review"]>> {
  const text = unescaped(shown(typed));
  if (HIDDEN_CHARACTER.test(text)) return { problem: HIDDEN_PROBLEM };
  if (/&(?:#\w+|commat);/.test(text)) return { problem: "holds a character reference, which could hide a reviewer" };
  const [opening, name] = CLASS.exec(text) ?? [];
  if (opening === undefined || name === undefined) return { problem: "does not start with a class" };

  const reviewers = new Map<string, string>();
  const remarks = text.slice(opening.length).replace(/:\/\/[^\s,;)]*/g, "");
  const emphasis = text.search(/(?<!\w)_/);
  for (const { 1: mention = "", index } of remarks.matchAll(MENTION)) {
    const mayCloseEmphasis = emphasis >= 0 && emphasis <= opening.length + index;
    const login = mayCloseEmphasis ? mention.replace(/\.?_{1,3}$/, "") : mention;
    if (!WHOLE_ACCOUNT.test(login)) return { problem: `names ${quoted(`@${login}`)}, which is no login or team` };
    if (!reviewers.has(login.toLowerCase())) reviewers.set(login.toLowerCase(), login);
  }
  return { value: { class: name.toLowerCase(), reviewers: [...reviewers.values()] } };
}
