import createClient, { type Client } from "openapi-fetch";
import * as z from "zod/mini";
import manifest from "../../../package.json" with { type: "json" };
import type { paths } from "../../../types/gitea-api.d.ts";
import { Failure } from "../../model/failure.ts";
import { ForgeError, kindOf, type ForgeErrorKind } from "../../model/forge-error.ts";
import { createSend, type Reply } from "../http.ts";

const TIMEOUT_MS = 30_000;

/** The most that a server gives by default. */
export const PAGE_SIZE = 50;
const MAX_ITEMS = 10_000;

export interface GiteaServer {
  /** With its sub-path, and no slash at the end. */
  url: string;
  token: string;
}

/** One server, as one account. A call that fails rejects with a `ForgeError`. */
export interface Gitea extends GiteaServer {
  api: Client<paths>;
}

/** One repository of a server. */
export interface Connection extends Gitea {
  owner: string;
  name: string;
}

const IN_REPOSITORY = "/repos/{owner}/{repo}";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** What follows the repository in each of the API's paths. */
type RepositoryPath<Full = keyof paths> = Full extends `${typeof IN_REPOSITORY}${infer Rest}` ? Rest : never;

/** The path's parameters, with the `query` and the `body` that Gitea's description allows. */
type Input<M extends Method, P extends RepositoryPath> = paths[`${typeof IN_REPOSITORY}${P}`][Lowercase<M>] extends {
  parameters: { path: infer Path; query?: infer Query };
  requestBody?: { content: { "application/json": infer Body } };
}
  ? Omit<Path, "owner" | "repo"> & { query?: Query; body?: Body }
  : never;

type Call = Promise<{ data?: unknown; response: Response }>;

/** Calls a path under the repository's own. */
export function call<M extends Method, P extends RepositoryPath>(
  { api, owner, name: repo }: Connection,
  method: M,
  path: P,
  input?: Input<M, P>,
): Call {
  const { query, body, ...rest }: { query?: unknown; body?: unknown } = input ?? {};
  const request = api.request as (method: Method, path: string, init: object) => Call;
  return request(method, IN_REPOSITORY + path, { params: { path: { owner, repo, ...rest }, query }, body });
}

const PROBLEMS: Record<number, [ForgeErrorKind, next?: string]> = {
  401: ["unauthenticated", "set GITEA_TOKEN to a valid token."],
  403: ["forbidden", "check the token's scopes, and its account's access."],
  404: ["missing", "check the name, and that the token can see the repository."],
  429: ["limited", "try again later."],
};

function errorOf(call: string, { status, headers, body }: Reply): ForgeError {
  const [kind, next] = PROBLEMS[status] ?? (status >= 500 ? ["unanswered", "try again in a moment."] : ["rejected"]);
  // A proxy or a failing server answers with a whole page.
  const said = (body as { message?: unknown } | null)?.message;
  const message = typeof said === "string" ? said : "";
  const waitMs = Number(headers["retry-after"]) * 1000 || undefined;
  const explanation = new Failure(`Gitea answered ${status} to ${call}${message ? `: ${message}` : "."}`, next);
  return new ForgeError(message, { kind, status, waitMs, explanation });
}

function unanswered(message: string): ForgeError {
  const explanation = new Failure(`Gitea did not answer: ${message}`, "check the network, HTTPS_PROXY and GITEA_URL.");
  return new ForgeError(message, { kind: "unanswered", status: 500, explanation });
}

/** `onReply` hears each request's status, which is 0 for no answer. */
export function connectGitea(server: GiteaServer, onReply?: (status: number) => void): Gitea {
  const send = createSend(server.url, { timeoutMs: TIMEOUT_MS, onReply });
  async function fetch(request: Request): Promise<Response> {
    const { url, method } = request;
    const init = { method, headers: Object.fromEntries(request.headers), body: (await request.text()) || undefined };
    const reply = await send(url, init).catch((error: Error) => Promise.reject(unanswered(error.message)));
    if (reply.status >= 400) throw errorOf(`${method} ${new URL(url).pathname}`, reply);
    const {
      status,
      body,
      headers: { "x-total-count": total },
    } = reply;
    if (typeof body === "string" && body !== "") throw unanswered("the reply is not JSON");
    return new Response(body === "" ? null : JSON.stringify(body), {
      status,
      headers: total ? { "x-total-count": total } : {},
    });
  }
  const headers = { authorization: `token ${server.token}`, "user-agent": `ordergate/${manifest.version}` };
  return { ...server, api: createClient<paths>({ baseUrl: `${server.url}/api/v1`, headers, fetch }) };
}

/** A call's reply, held to a schema: nearly every field of Gitea's description is optional, and a gap is not a fact. */
export async function read<T>(schema: z.ZodMiniType<T>, sent: Call): Promise<T> {
  const parsed = schema.safeParse((await sent).data);
  if (parsed.success) return parsed.data;
  throw unanswered(`the reply has no usable ${parsed.error.issues[0]?.path.join(".") || "content"}`);
}

/** A call's result, or `undefined` when it fails in one of these ways. */
export function unless<T>(kinds: ForgeErrorKind[], sent: Promise<T>): Promise<T | undefined> {
  return sent.catch((error: unknown) => {
    if (kinds.some((kind) => kind === kindOf(error))) return undefined;
    throw error;
  });
}

/** One page of a list, and the length of the whole where the server gives it. */
export async function readPage<T>(item: z.ZodMiniType<T>, sent: Call): Promise<{ items: T[]; total?: number }> {
  const items = (await read(z.nullable(z.array(item)), sent)) ?? [];
  const total = (await sent).response.headers.get("x-total-count");
  return { items, total: total === null ? undefined : Number(total) };
}

type PageCall = (query: { page: number; limit: number }) => Call;

/**
 * A server may be set to give shorter pages than are asked for, so only the total or an empty page ends a list. Not for a
 * timeline, whose total counts one page.
 */
export async function* readPages<T>(item: z.ZodMiniType<T>, send: PageCall): AsyncGenerator<T[]> {
  for (let page = 1, seen = 0; ; page++) {
    const { items, total = Infinity } = await readPage(item, send({ page, limit: PAGE_SIZE }));
    yield items;
    seen += items.length;
    if (items.length === 0 || seen >= total) return;
  }
}

/** A whole list, or `undefined` when it has more than 10,000 items. */
export async function readList<T>(item: z.ZodMiniType<T>, send: PageCall): Promise<T[] | undefined> {
  const all: T[] = [];
  for await (const items of readPages(item, send)) if (all.push(...items) > MAX_ITEMS) return undefined;
  return all;
}

/** For something that the server has named, and then doesn't give. */
export function notShown(what: string): ForgeError {
  const message = `Gitea doesn't show ${what}.`;
  return new ForgeError(message, { kind: "missing", explanation: new Failure(message, "try again in a moment.") });
}
