import type { OrderRecord } from "../../model/record.ts";
import { shown, unescaped } from "./leading-value.ts";
import { HIDDEN_CHARACTER, HIDDEN_PROBLEM } from "./read-name.ts";
import type { Value } from "./value.ts";

/** A class's name, as an order can give it. */
export const CLASS_NAME = String.raw`[a-z\d]+(?:[_-][a-z\d]+)*`;

/** `login`, `name[bot]` or `org/team`. */
export const ACCOUNT = String.raw`[a-z\d](?:[\w-]*[a-z\d])?(?:\[bot\]|/[a-z\d](?:[\w.-]*[a-z\d])?)?`;

const CLASS = new RegExp(String.raw`^[*_\`"'“‘]{0,4}(${CLASS_NAME})[*_\`"'”’]{0,4}(?=$|[\s,;:(—–]|--|\.(?!\w))`, "i");
const MENTION = new RegExp(String.raw`(?<![a-z\d\u00c0-\u04ff][_+]?|\[bot\])@(${ACCOUNT})`, "gi");

export function readReview(typed: string): Value<NonNullable<OrderRecord["review"]>> {
  const text = unescaped(shown(typed));
  if (HIDDEN_CHARACTER.test(text)) return { problem: HIDDEN_PROBLEM };
  if (/&(?:#\w+|commat);/.test(text)) return { problem: "holds a character reference, which could hide a reviewer" };
  const [opening, name] = CLASS.exec(text) ?? [];
  if (opening === undefined || name === undefined) return { problem: "does not start with a class" };

  const reviewers = new Map<string, string>();
  const remarks = text.slice(opening.length).replace(/:\/\/[^\s,;)]*/g, "");
  for (const [, login = ""] of remarks.matchAll(MENTION)) {
    if (!reviewers.has(login.toLowerCase())) reviewers.set(login.toLowerCase(), login);
  }
  return { value: { class: name.toLowerCase(), reviewers: [...reviewers.values()] } };
}
