import { pino } from "pino";
import { Probot, ProbotOctokit } from "probot";
import manifest from "../../../../package.json" with { type: "json" };
import { kindOf } from "../../../model/forge-error.ts";
import {
  REQUEST_TIMEOUT_MS,
  type Access,
  type AppTools,
  type Environment,
  type ForgeApp,
} from "../../../platform/app.ts";
import type { Draft } from "../../../platform/publisher.ts";
import { createSend, type Send } from "../../http.ts";
import { tokenClient, withTransport } from "../api/client.ts";
import { createForgeCache } from "../facts/forge-cache.ts";
import { gatePlatform } from "../gate-platform.ts";
import { RECENT_MERGES_POINTS } from "../merges/records.ts";
import { createBudget, type Allowance } from "./budget.ts";
import { countWrites } from "./count-writes.ts";
import { isGone, listInstallations, listRepositories } from "./installations.ts";
import { readRegistration } from "./registration.ts";
import { readAppSettings } from "./settings.ts";
import { installationTokens } from "./tokens.ts";
import { listenForEvents } from "./webhooks.ts";

/** The budget under which the App calls in its own name. */
const NO_INSTALLATION = 0;

/**
 * The budget stands in for Probot's throttle, which allows one call a second, and the server's queue for its retries,
 * which replay writes. Only the function form of `defaults` overrides what Probot sets.
 */
const Octokit = ProbotOctokit.defaults((options: object) => ({
  ...options,
  throttle: { enabled: false },
  retry: { enabled: false },
  userAgent: `ordergate/${manifest.version}`,
}));

/** The GitHub App that the environment names. It makes no call until it is asked to. */
export async function githubApp(env: Environment, tools: AppTools): Promise<ForgeApp> {
  const { appId, privateKey, webhookPath, apiUrl: baseUrl } = readAppSettings(env);
  const onReply = (status: number): void => tools.onRequest("github", status);
  const budget = createBudget(tools.tally, createSend(baseUrl, { timeoutMs: REQUEST_TIMEOUT_MS, onReply }));
  // Probot would log whole payloads.
  const options = { appId, privateKey, secret: tools.webhookSecret, baseUrl, Octokit, log: pino({ enabled: false }) };
  const probot = await new Probot(options).ready();
  const app = withTransport(await probot.auth(), budget.free(NO_INSTALLATION));
  const tokens = installationTokens(app, budget);
  const cache = createForgeCache();
  let login: string | undefined;

  function accessTo(installation: number, token: string, allowance: Allowance): Access {
    const send: Send = async (url, init) => {
      const reply = await allowance.send(url, init);
      if (reply.status === 401) tokens.distrust(installation);
      return reply;
    };
    const octokit = tokenClient(app, token, send);
    const writes = countWrites(tools.tally, installation);
    return {
      open({ owner, name }) {
        const connection = { octokit, owner, name };
        const platform = gatePlatform(connection, { self: { appId }, posts: "check", cache, readWrites: writes.read });
        const { records, publisher } = platform;
        const draft: typeof publisher.draft = (outcome, links) => {
          const drafts = publisher.draft(outcome, links);
          const post: Draft["post"] = (recordUrl) =>
            drafts.gate.post(recordUrl).finally(() => writes.add(outcome.commit));
          return { ...drafts, gate: { ...drafts.gate, post } };
        };
        const recentMerges: typeof records.recentMerges = () => {
          allowance.charge(RECENT_MERGES_POINTS - 1);
          return records.recentMerges();
        };
        return { ...platform, publisher: { ...publisher, draft }, records: { ...records, recentMerges } };
      },
      repositories: () => listRepositories(octokit),
      isGone: ({ owner, name }) => isGone(app, { octokit, owner, name }, installation),
      budget: allowance,
      release(failure) {
        // The token may be from before a permission or a repository was granted.
        if (kindOf(failure) === "forbidden" || kindOf(failure) === "missing") tokens.distrust(installation);
        allowance.release();
      },
    };
  }

  return {
    name: "github",
    webhookPath,
    receive: listenForEvents(probot, { appId, login: () => login, tokens }),
    async examine() {
      const registration = await readRegistration(app);
      login = registration.login;
      return registration.gaps;
    },
    readWebhookUrl: async () => (await app.request("GET /app/hook/config")).data.url,
    installations: () => listInstallations(app),
    async admit(installation, priority, urgent) {
      const allowance = await budget.admit(installation, priority, urgent);
      if (typeof allowance === "number") return { waitMs: allowance };
      let token: string | undefined;
      try {
        token = await tokens.get(installation);
        return token === undefined ? "gone" : accessTo(installation, token, allowance);
      } finally {
        if (token === undefined) allowance.release();
      }
    },
  };
}
