import * as z from "zod/mini";
import { Failure } from "../../../model/failure.ts";
import { plainUrl } from "../../../model/text.ts";
import { inRepository, readList, type Connection } from "../client.ts";

const PATH = "/api/gitea/webhooks";
const EVENTS = ["pull_request", "push", "delete", "status", "repository"];

/** Subscribing to `pull_request` brings these too, but each can be switched off by itself. */
const IMPLIED_EVENTS = ["sync", "label", "review", "comment"].map((name) => `pull_request_${name}`);

/** A branch filter that lets everything through, and marks a hook as the gate's whatever its address. */
const MARK = "{**,ordergate}";

const Hook = z.object({
  id: z.number(),
  type: z.string(),
  active: z.boolean(),
  branch_filter: z.string(),
  events: z.nullable(z.array(z.string())),
  config: z.object({ url: z.string(), content_type: z.string() }),
});

export type Hook = z.infer<typeof Hook>;

/** A server's bare address gets the path that `ordergate serve` listens on. */
export function parseWebhookUrl(text: string): string {
  const url = plainUrl(text.trim());
  if (!url) {
    throw new Failure("The webhook URL is not a plain http or https URL.", "write it like https://gate.example.com.");
  }
  if (url.pathname === "/") url.pathname = PATH;
  return url.href;
}

/** The repository's hooks that lead to the gate. It needs an admin's token. */
export async function readGateHooks(connection: Connection, url?: string): Promise<Hook[]> {
  const hooks = await readList(Hook, (query) =>
    connection.api.GET("/repos/{owner}/{repo}/hooks", inRepository(connection, {}, query)),
  );
  return (hooks ?? []).filter(
    ({ config, branch_filter }) =>
      branch_filter === MARK || config.url === url || URL.parse(config.url)?.pathname.endsWith(PATH),
  );
}

/** What keeps a hook from working, as clauses. */
export function faultsOf({ type, active, branch_filter, events, config }: Hook): string[] {
  const unheard = [...EVENTS, ...IMPLIED_EVENTS].filter((event) => !events?.includes(event));
  return [
    !active && "is switched off",
    (type !== "gitea" || config.content_type !== "json") && "does not send Gitea's JSON",
    branch_filter !== MARK && !/^\**$/.test(branch_filter) && "leaves out some branches",
    unheard.length > 0 && `does not send ${unheard.join(", ")}`,
  ].filter((fault) => fault !== false);
}

/** Editing a hook ignores a new secret. The new one comes first, so that no event is lost. */
export async function replaceHooks(connection: Connection, old: Hook[], url: string, secret: string): Promise<void> {
  const config = { url, secret, content_type: "json" };
  await connection.api.POST("/repos/{owner}/{repo}/hooks", {
    ...inRepository(connection),
    body: { type: "gitea", active: true, events: EVENTS, branch_filter: MARK, config },
  });
  await deleteHooks(connection, old);
}

export async function deleteHooks(connection: Connection, hooks: Hook[]): Promise<void> {
  for (const { id } of hooks) {
    await connection.api.DELETE("/repos/{owner}/{repo}/hooks/{id}", inRepository(connection, { id }));
  }
}

/** A hook's address may hold a password, or a key in its query. */
export function shownUrl(text: string): string {
  const url = URL.parse(text);
  return url ? url.origin + url.pathname : "a malformed address";
}
