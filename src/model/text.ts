import type { Content } from "./facts.ts";

/** An order or a policy: its text, its bytes, or the blob as git holds it. Without a mode, that is a plain file. */
export type TextInput = string | Uint8Array | (Content & { mode?: number });

/** `fault` completes "The file is …". */
type Decoded = { text: string; fault?: undefined } | { text?: undefined; fault: string; tooLarge?: true };

const UTF_8 = new TextDecoder("utf-8", { fatal: true });
const TYPE_BITS = 0o170000;
const PLAIN_FILE = 0o100000;
const OTHER_TYPES = new Map([
  [0o120000, "a symbolic link"],
  [0o160000, "a submodule"],
  [0o040000, "a folder"],
]);

/** UTF-8 text without its byte-order mark. */
export function decodeText(input: TextInput, maxBytes: number): Decoded {
  const isBlob = typeof input !== "string" && "size" in input;
  const { mode = PLAIN_FILE, size, data } = isBlob ? input : { size: input.length, data: input };
  if ((mode & TYPE_BITS) !== PLAIN_FILE) return { fault: OTHER_TYPES.get(mode & TYPE_BITS) ?? "a special file" };
  if (size > maxBytes || Buffer.byteLength(data ?? "") > maxBytes) {
    return { fault: `over ${maxBytes / 1024} KiB`, tooLarge: true };
  }
  const notText = { fault: "binary, or text that is not UTF-8" };
  if (data === undefined) return notText;
  try {
    const text = typeof data === "string" ? data.toWellFormed().replace(/^\ufeff/, "") : UTF_8.decode(data);
    return text.includes("\0") ? notText : { text };
  } catch {
    return notText;
  }
}

export function plainSpaces(text: string): string {
  return text.replace(/[\u00a0\u2007\u202f]/g, " ");
}

/** Without what pasting leaves behind unseen: zero-width characters go, and no-break spaces become spaces. */
export function visible(text: string): string {
  return plainSpaces(text).replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, "");
}

/** One line. Neither `\s` nor `trim` will do: they eat control characters that the gate has to see. */
export function fold(text: string): string {
  return plainSpaces(text)
    .replace(/[ \t\n]+/g, " ")
    .replace(/^ | $/g, "");
}

/** An http or https URL with no user name or password, so that it may be printed. */
export function plainUrl(text: string): URL | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}
