// The bundle gives "undici" a slim form, which has no `fetch`.
import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from "undici/index.js";

/** Node's own `fetch` ignores HTTPS_PROXY and NO_PROXY. */
export function proxiedFetch(): (url: string, init: object) => Promise<Response> {
  const dispatcher = new EnvHttpProxyAgent();
  return (url, init: RequestInit) => fetch(url, { ...init, dispatcher });
}
