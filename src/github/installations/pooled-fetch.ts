import { EnvHttpProxyAgent, interceptors, request, type Dispatcher } from "undici";

export const REQUEST_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 30_000;

/** The part of a `Response` that Octokit reads. */
export interface Reply {
  url: string;
  status: number;
  headers: Map<string, string>;
  text(): Promise<string>;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export type Fetch = (
  url: string,
  init: { method: Dispatcher.HttpMethod; headers: Record<string, string>; body?: string },
) => Promise<Reply>;

/** Octokit's `fetch` on kept-alive connections. Node's own takes four times the CPU and 80 MB more in a burst. */
export function pooledFetch(timeout = REQUEST_TIMEOUT_MS): Fetch {
  const dispatcher = new EnvHttpProxyAgent({ keepAliveTimeout: KEEP_ALIVE_MS, connect: { timeout } }).compose(
    interceptors.redirect({ maxRedirections: 3 }),
  );
  return async (url, { method, headers, body }) => {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(new Error(`no answer in ${timeout / 1000} s`)), timeout);
    try {
      const response = await request(url, { dispatcher, method, headers, body, signal: limit.signal });
      const entries = Object.entries(response.headers).map(([name, value]) => [name, String(value)] as const);
      // Read here, since Octokit takes a body that breaks off for an empty one.
      return replyOf(url, response.statusCode, new Map(entries), await response.body.arrayBuffer());
    } finally {
      clearTimeout(timer);
    }
  };
}

export function replyOf(url: string, status: number, headers: Reply["headers"], body: ArrayBuffer): Reply {
  return {
    url,
    status,
    headers,
    text: () => Promise.resolve(Buffer.from(body).toString()),
    arrayBuffer: () => Promise.resolve(body),
  };
}
