import { EnvHttpProxyAgent, interceptors, type Dispatcher } from "undici";

export const REQUEST_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 30_000;

/** The part of a `Response` that Octokit reads. */
export interface Reply {
  url: string;
  status: number;
  headers: Map<string, string>;
  text(): Promise<string>;
  arrayBuffer(): Promise<ArrayBufferLike>;
}

export type Fetch = (
  url: string,
  init: { method: Dispatcher.HttpMethod; headers: Record<string, string>; body?: string },
) => Promise<Reply>;

/**
 * Octokit's `fetch` on kept-alive connections. Node's own is slow to load, and takes several times the CPU and 80 MB
 * more in a burst. `proxy` takes the place of the environment's proxies, and "" is none.
 */
export function pooledFetch(timeout = REQUEST_TIMEOUT_MS, proxy?: string): Fetch {
  const proxies = proxy === undefined ? {} : onlyThrough(proxy);
  const dispatcher = new EnvHttpProxyAgent({
    ...proxies,
    keepAliveTimeout: KEEP_ALIVE_MS,
    connect: { timeout },
  }).compose(interceptors.redirect({ maxRedirections: 3 }));
  return (url, { method, headers, body }) =>
    new Promise((resolve, reject) => {
      let running: Dispatcher.DispatchController | undefined;
      let late: Error | undefined;
      const { origin, pathname, search } = new URL(url);
      const timer = setTimeout(() => {
        reject((late = new Error(`no answer in ${timeout / 1000} s`)));
        running?.abort(late);
      }, timeout);
      const answer = { status: 0, headers: new Map<string, string>(), chunks: [] as Buffer[] };
      dispatcher.dispatch(
        { origin, path: pathname + search, method, headers, body },
        {
          // A write that was given up on while it waited for a connection must not be sent.
          onRequestStart: (controller) => (late ? controller.abort(late) : (running = controller)),
          onResponseStart(_controller, status, received) {
            answer.status = status;
            for (const name in received) answer.headers.set(name, String(received[name]));
          },
          onResponseData: (_controller, chunk) => answer.chunks.push(chunk),
          // Only now, since Octokit takes a body that breaks off for an empty one.
          onResponseEnd() {
            clearTimeout(timer);
            resolve(replyOf(url, answer.status, answer.headers, Buffer.concat(answer.chunks)));
          },
          onResponseError(_controller, error) {
            clearTimeout(timer);
            reject(error);
          },
        },
      );
    });
}

function onlyThrough(proxy: string): EnvHttpProxyAgent.Options {
  const { username = "", password = "" } = proxy ? new URL(proxy) : {};
  // Undici itself sends credentials only when they have both parts.
  const credentials = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString("base64");
  const token = username || password ? `Basic ${credentials}` : undefined;
  return { httpProxy: proxy, httpsProxy: proxy, noProxy: "", token };
}

export function replyOf(url: string, status: number, headers: Reply["headers"], body: Buffer): Reply {
  return {
    url,
    status,
    headers,
    text: () => Promise.resolve(body.toString()),
    arrayBuffer: () => Promise.resolve(new Uint8Array(body).buffer),
  };
}
