import type { Octokit } from "@octokit/rest";
import { createSend, type HttpOptions, type Send } from "../../http.ts";
import { queryFailure, requestFailure, type RequestError } from "./failures.ts";
import type { QueryError } from "./query.ts";

/** One repository, and the client that may read it. Probot's, the Action's and the CLI's clients all fit. */
export interface Connection {
  octokit: Pick<Octokit, "request" | "graphql">;
  owner: string;
  name: string;
}

export type Client = Connection["octokit"];

/** Enterprise Server has this version from 3.9 on, and no versions before that. */
const HEADERS = { "x-github-api-version": "2022-11-28" };

type Options = Required<ReturnType<Client["request"]["endpoint"]["merge"]>>;
type Hook = <T extends { headers: object; data: unknown }>(
  request: (options: Options) => T | Promise<T>,
  options: Options,
) => Promise<T>;

/** What one call may put in Octokit's `request` option. */
interface OwnOptions {
  send?: Send;
  /** Whether a GraphQL error leaves the data beside it fit for use. Octokit alone throws for any. */
  expects?: (error: QueryError) => boolean;
}

/** Has an Octokit send with `send`, and fail with a `ForgeError`. */
export function withTransport<T extends Client & Pick<Octokit, "hook">>(octokit: T, send: Send): T {
  octokit.hook.wrap("request", transportHook(octokit, send));
  return octokit;
}

/** The same on connections of its own, for a host that keeps no budget. */
export function withHttp<T extends Client & Pick<Octokit, "hook">>(octokit: T, options: HttpOptions): T {
  return withTransport(octokit, createSend(octokit.request.endpoint.DEFAULTS.baseUrl, options));
}

/** The same on an Octokit's address, but with a token and no plugin, so nothing spaces a call or sends a write twice. */
export function tokenClient(octokit: Client, token: string, send: Send): Client {
  const defaults = { headers: { authorization: `token ${token}` }, request: { hook: transportHook(octokit, send) } };
  return { request: octokit.request.defaults(defaults), graphql: octokit.graphql.defaults(defaults) };
}

function transportHook({ request: { endpoint } }: Client, send: Send): Hook {
  return async (request, options) => {
    const { url, body } = endpoint.parse(options) as { url: string; body?: unknown };
    const { send: ownSend, expects } = (options.request ?? {}) as OwnOptions;
    const fetch = fetchWith(ownSend ?? send);
    Object.assign(options, {
      headers: { ...options.headers, ...HEADERS },
      request: { ...options.request, fetch, parseSuccessResponseBody: false, log: { warn: () => undefined } },
      // On Node 20, Octokit's own JSON mangles text that ends like `"12n`.
      ...(typeof body === "object" && { data: JSON.stringify(body) }),
    });
    try {
      const response = await request(options);
      const { errors, data } = (response.data ?? {}) as { errors?: QueryError[]; data?: unknown };
      if (!errors || !url.endsWith("/graphql")) return response;
      const unexpected = errors.filter((error) => !expects?.(error));
      if (data && unexpected.length === 0) return { ...response, data: { data } };
      throw queryFailure(unexpected.length > 0 ? unexpected : errors, { ...response.headers });
    } catch (error) {
      throw (error as Error).name === "HttpError" ? requestFailure(error as RequestError) : error;
    }
  };
}

/** Octokit hands on a success that is empty or not JSON as text, which reads like an empty list. Here that is a failure. */
function fetchWith(send: Send): (...request: Parameters<Send>) => Promise<object> {
  return async (url, init) => {
    const { status, headers, body } = await send(url, init);
    const named = Object.entries(headers) as [string, string][];
    const isText = typeof body === "string";
    if (status >= 400) return new Response(isText ? body : JSON.stringify(body), { status, headers: named });
    if (isText && status !== 204) throw new Error("the reply is not JSON");
    return { url, status, headers: named, body };
  };
}
