import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { EnvHttpProxyAgent, Pool, request, type Dispatcher } from "undici";

const KEEP_ALIVE_MS = 30_000;
/** Of a reply, as it is sent and once it is unzipped. */
const MAX_REPLY_BYTES = 64 * 2 ** 20;
const MAX_REDIRECTS = 3;
const TOO_LARGE = ["UND_ERR_RES_EXCEEDED_MAX_SIZE", "ERR_BUFFER_TOO_LARGE"];
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A reply that has arrived whole. Its headers' names are in lower case. */
export interface Reply {
  status: number;
  headers: Record<string, string | undefined>;
  /** Its JSON, or its text if it isn't JSON, as when it is empty or a proxy's page. */
  body: unknown;
}

export function bodyOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Rejects when no whole reply arrives in time. */
export type Send = (
  url: string,
  init: { method: Dispatcher.HttpMethod; headers: Record<string, string>; body?: string },
) => Promise<Reply>;

export interface HttpOptions {
  /** For a whole request, and for each step of making a connection. */
  timeoutMs: number;
  /** Takes the place of the environment's proxies, and "" is none. */
  proxy?: string;
  /** Hears how each request ended. Status 0 is no answer. */
  onReply?: (status: number) => void;
}

/** Sends requests to one forge on kept-alive connections, through the user's proxy unless the forge is on this machine. */
export function createSend(apiUrl: string, { timeoutMs, proxy, onReply }: HttpOptions): Send {
  const connect = { timeout: timeoutMs };
  const dispatcher = new EnvHttpProxyAgent({
    ...proxyOptions(LOOPBACK.test(new URL(apiUrl).hostname) ? "" : proxy),
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxResponseSize: MAX_REPLY_BYTES,
    connect,
    proxyTls: connect,
    // A request's signal does not reach the CONNECT that it waits for.
    clientFactory: (origin, options) => new Pool(origin, { ...options, headersTimeout: timeoutMs }),
  });

  /** A renamed repository is redirected, at times by a 301, after which HTTP's own rules would turn a write into a read. */
  async function follow(
    url: URL,
    init: Parameters<Send>[1] & { signal: AbortSignal },
    hops = 0,
  ): Promise<Dispatcher.ResponseData> {
    const reply = await request(url, { ...init, dispatcher });
    if (reply.statusCode < 300 || reply.statusCode >= 400) return reply;
    await reply.body.dump();
    const { location } = reply.headers;
    if (typeof location !== "string" || reply.statusCode === 303 || hops === MAX_REDIRECTS)
      throw new Error("the reply is a redirect that can't be followed");
    const next = new URL(location, url);
    if (next.origin === url.origin) return follow(next, init, hops + 1);
    throw new Error(`the reply is a redirect to ${next.origin}, where the token is not sent`);
  }

  return async (url, { method, headers, body }) => {
    const deadline = new AbortController();
    const { signal } = deadline;
    const timer = setTimeout(() => deadline.abort(new Error(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
    let status = 0;
    try {
      const sent = { ...headers, "accept-encoding": "gzip" };
      const reply = await follow(new URL(url), { method, headers: sent, body, signal });
      const bytes = Buffer.from(await reply.body.arrayBuffer());
      const zipped = reply.headers["content-encoding"] === "gzip" && bytes.length > 0;
      const text = (zipped ? await promisify(gunzip)(bytes, { maxOutputLength: MAX_REPLY_BYTES }) : bytes).toString();
      status = reply.statusCode;
      return {
        status,
        headers: Object.fromEntries(Object.entries(reply.headers).map(([name, value]) => [name, String(value)])),
        body: bodyOf(text),
      };
    } catch (error) {
      const { code = "" } = error as { code?: string };
      if (TOO_LARGE.includes(code))
        throw new Error(`the reply is over ${MAX_REPLY_BYTES / 2 ** 20} MiB`, { cause: error });
      // Undici calls a proxy's refusal an AbortError, which clients take for their caller's own doing.
      throw signal.aborted ? signal.reason : new Error((error as Error).message, { cause: error });
    } finally {
      clearTimeout(timer);
      onReply?.(status);
    }
  };
}

function proxyOptions(proxy: string | undefined): EnvHttpProxyAgent.Options {
  if (proxy === undefined) return {};
  const { username = "", password = "" } = proxy ? new URL(proxy) : {};
  // Undici itself sends credentials only when they have both parts.
  const credentials = Buffer.from(`${decodeURIComponent(username)}:${decodeURIComponent(password)}`).toString("base64");
  const token = username || password ? `Basic ${credentials}` : undefined;
  return { httpProxy: proxy, httpsProxy: proxy, noProxy: "", token };
}
