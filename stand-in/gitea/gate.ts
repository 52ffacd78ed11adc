import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ServeOptions, type ServeProcess, startServe } from "../serve-process.ts";
import { WebhookTap } from "./webhooks.ts";

export interface GiteaGate extends ServeProcess {
  webhooks: WebhookTap;
  /** What a webhook's URL must be for `webhooks` to see its deliveries. Its secret is `webhooks.secret`. */
  hookUrl: string;
}

/** Starts `ordergate serve` against a Gitea, as the account with this token. */
export async function serveOn(url: string, { token }: { token: string }, options: ServeOptions): Promise<GiteaGate> {
  const webhooks = new WebhookTap();
  const hookUrl = await webhooks.listen();
  const cache = await mkdtemp(join(tmpdir(), "ordergate-cache-"));
  const release = (): Promise<void> => {
    webhooks.close();
    return rm(cache, { recursive: true, force: true, maxRetries: 5 });
  };
  const env = {
    PATH: process.env.PATH ?? "",
    ORDERGATE_CACHE_DIR: cache,
    GITEA_URL: url,
    GITEA_TOKEN: token,
    WEBHOOK_SECRET: webhooks.secret,
  };
  const forge = { webhooks, webhookPath: new URL(hookUrl).pathname, appEnv: () => env };
  const server = await startServe(forge, options).catch(async (error: unknown) => {
    await release();
    throw error;
  });
  const stop: ServeProcess["stop"] = (signal) => server.stop(signal).finally(release);
  return { ...server, webhooks, hookUrl, stop };
}
