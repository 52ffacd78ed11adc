import { EnvHttpProxyAgent, fetch, type RequestInit } from "undici";

/** Node's own `fetch` ignores HTTPS_PROXY and NO_PROXY. */
export function proxiedFetch(): (url: string, init: object) => Promise<unknown> {
  const dispatcher = new EnvHttpProxyAgent();
  return (url, init: RequestInit) => fetch(url, { ...init, dispatcher });
}
