import type { Reply } from "./pooled-fetch.ts";

type Received = Pick<Reply, "url" | "status" | "text"> & { headers: Iterable<[string, string]> };

export interface JsonReplies<Init> {
  fetch(url: string, init: Init): Promise<Received | (Omit<Received, "text"> & { body: unknown })>;
  parseSuccessResponseBody: false;
}

/**
 * Octokit's `request` options for a client that sends with `send`. Octokit itself hands on a success that is empty, cut
 * off or not JSON as text, which reads like a list with nothing in it. Here that is a failed request, as is a redirect.
 */
export function jsonReplies<Init>(send: (url: string, init: Init) => Promise<Received>): JsonReplies<Init> {
  return {
    async fetch(url, init) {
      const reply = await send(url, init);
      const { status, headers } = reply;
      if (status >= 400 || status === 204) return reply;
      if (status >= 300) throw new Error("the reply is a redirect that can't be followed");
      return { url, status, headers, body: parse(await reply.text()) };
    },
    parseSuccessResponseBody: false,
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("the reply is not JSON");
  }
}
