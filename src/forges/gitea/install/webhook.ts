import * as z from "zod/mini";
import { type Check, failed, ok } from "../../../model/diagnosis.ts";
import { Failure } from "../../../model/failure.ts";
import { type Change, parseWebhookUrl } from "../../../model/plan.ts";
import type { ProtectRequest } from "../../../platform/protection.ts";
import { call, type Connection, readList } from "../client.ts";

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
type Hook = z.infer<typeof Hook>;

/** The repository's hooks that lead to the gate. It needs an admin's token. */
export async function readGateHooks(connection: Connection, url?: string): Promise<Hook[]> {
  const hooks = await readList(Hook, (query) => call(connection, "GET", "/hooks", { query }));
  return (hooks ?? []).filter(
    ({ config, branch_filter }) =>
      branch_filter === MARK || config.url === url || URL.parse(config.url)?.pathname.endsWith(PATH),
  );
}

/** What keeps a hook from working, as clauses. */
function faultsOf({ type, active, branch_filter, events, config }: Hook): string[] {
  const unheard = [...EVENTS, ...IMPLIED_EVENTS].filter((event) => !events?.includes(event));
  return [
    !active && "is switched off",
    (type !== "gitea" || config.content_type !== "json") && "does not send Gitea's JSON",
    branch_filter !== MARK && !/^\**$/.test(branch_filter) && "leaves out some branches",
    unheard.length > 0 && `does not send ${unheard.join(", ")}`,
  ].filter((fault) => fault !== false);
}

/** A hook's address may hold a password, or a key in its query. */
export function shownUrl(text: string): string {
  const url = URL.parse(text);
  return url ? url.origin + url.pathname : "a malformed address";
}

export async function planWebhook(
  connection: Connection,
  { webhookUrl, webhookSecret: secret }: ProtectRequest,
): Promise<Change | undefined> {
  const given = webhookUrl === undefined ? undefined : parseWebhookUrl(webhookUrl, PATH).href;
  const hooks = await readGateHooks(connection, given);
  const [hook, second] = hooks;
  const url = given ?? hook?.config.url;
  if (!url)
    throw new Failure("No webhook leads to the gate yet.", "give the address of `ordergate serve` with --webhook-url.");
  if (!secret?.trim()) {
    if (hook?.config.url === url && !second && faultsOf(hook).length === 0) return undefined;
    throw new Failure(
      "WEBHOOK_SECRET is not set, so the gate would refuse the webhook's deliveries.",
      "set it as it is for `ordergate serve`.",
    );
  }
  // Gitea neither shows a hook's secret nor changes it, so the hook is made again: the new one first, so that no event is lost.
  return {
    heading: `${hook ? "Replace" : "Create"} the webhook`,
    details: [
      `send pull requests, pushes and statuses to ${shownUrl(url)}, signed with WEBHOOK_SECRET`,
      ...hooks.map(({ config }) => `delete the one to ${shownUrl(config.url)}`),
    ],
    message: "The webhook is set. Gitea reaches a private address only if its [webhook] ALLOWED_HOST_LIST has it.",
    async apply() {
      const config = { url, secret, content_type: "json" };
      const body = { type: "gitea" as const, active: true, events: EVENTS, branch_filter: MARK, config };
      await call(connection, "POST", "/hooks", { body });
      for (const { id } of hooks) await call(connection, "DELETE", "/hooks/{id}", { id });
    },
  };
}

export async function* checkWebhook(connection: Connection): Check {
  const hooks = await readGateHooks(connection);
  const working = hooks.find((hook) => faultsOf(hook).length === 0);
  if (working) return yield ok(`Events are sent to ${shownUrl(working.config.url)}.`);
  if (hooks.length === 0) {
    yield failed(
      "No webhook of the repository leads to the gate.",
      "run `ordergate protect --gate-user LOGIN --webhook-url URL`.",
    );
  }
  for (const hook of hooks) {
    yield failed(
      `The webhook to ${shownUrl(hook.config.url)} ${faultsOf(hook).join(", and ")}.`,
      "run `ordergate protect`.",
    );
  }
}
