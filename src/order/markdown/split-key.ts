import { visible } from "../../model/text.ts";

const KEY = /^\s{0,8}(?:\[[ xX]\]\s{1,8})?([*_`]{0,6})([^:：\n*`]{1,64}?)([*_`]{0,6})[^\S\n]{0,16}[:：]/;
const HTML_BOLD = /^<(b|strong)>([^<\n]{1,64})<\/\1>/i;
const NAME = /^\p{L}[\p{L}\p{M}\d .-]*$/u;

/** Splits `key: value`. The key comes back in lower case, with `-` for `_`, and without emphasis or backticks. */
export function splitKey(typed: string): { key: string; value: string } | undefined {
  const text = typed.replace(HTML_BOLD, "**$2**");
  const match = KEY.exec(text);
  if (!match) return undefined;
  const [whole, opened = "", name = "", closed = ""] = match;
  const key = visible(name)
    .trim()
    .toLowerCase()
    .replace(/\\?_|[\u2010-\u2013]/g, "-");
  if (!NAME.test(key)) return undefined;

  const value = text.slice(whole.length);
  if (opened.length <= closed.length) return { key, value };
  const closer = Array.from(opened.slice(0, opened.length - closed.length))
    .reverse()
    .join("");
  const padded = /^[ \u00a0]*/.exec(value)?.[0].length ?? 0;
  if (value.startsWith(closer, padded)) return { key, value: value.slice(padded + closer.length) };
  // The markup runs on over the value. If it is a code span, the bullet is an example and no key.
  if (closer.includes("`")) return undefined;
  const end = value.lastIndexOf(closer);
  return { key, value: end < 0 ? value : value.slice(0, end) + value.slice(end + closer.length) };
}
