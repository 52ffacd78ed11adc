export type Decoded = { text: string; fault?: undefined } | { text?: undefined; fault: "too-large" | "not-text" };

/** UTF-8 text without its byte-order mark. */
export function decodeText(input: string | Uint8Array, maxBytes: number): Decoded {
  if (input.length > maxBytes || Buffer.byteLength(input) > maxBytes) return { fault: "too-large" };
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(
      typeof input === "string" ? Buffer.from(input) : input,
    );
    return text.includes("\0") ? { fault: "not-text" } : { text };
  } catch {
    return { fault: "not-text" };
  }
}
