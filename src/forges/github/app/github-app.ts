import { LRUCache } from "lru-cache";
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
import { createSend } from "../../http.ts";
import { tokenClient, withTransport } from "../api/client.ts";
import { createForgeCache } from "../facts/forge-cache.ts";
import { gatePlatform } from "../gate-platform.ts";
import { RECENT_MERGES_POINTS } from "../merges/records.ts";
import { createBudget, type Allowance, type Budget } from "./budget.ts";
import { countWrites, type WriteCounts } from "./count-writes.ts";
import { isGone, listInstallations, listRepositories } from "./installations.ts";
import { registrationGaps } from "./registration.ts";
import { readAppSettings } from "./settings.ts";
import { installationToken, type InstallationToken } from "./token.ts";
import { listenForEvents } from "./webhooks.ts";

const MAX_INSTALLATIONS = 10_000;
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

/** What the process keeps for one installation. */
interface Account {
  budget: Budget;
  token: InstallationToken;
  writes: WriteCounts;
}

/** The GitHub App that the environment names. It makes no call until it is asked to. */
export async function githubApp(env: Environment, { tally, ...tools }: AppTools): Promise<ForgeApp> {
  const { appId, privateKey, webhookPath, apiUrl: baseUrl } = readAppSettings(env);
  const onReply = (status: number): void => tools.onRequest("github", status);
  const send = createSend(baseUrl, { timeoutMs: REQUEST_TIMEOUT_MS, onReply });
  // Probot would log whole payloads.
  const options = { appId, privateKey, secret: tools.webhookSecret, baseUrl, Octokit, log: pino({ enabled: false }) };
  const probot = await new Probot(options).ready();
  const app = withTransport(await probot.auth(), createBudget(NO_INSTALLATION, tally, send).sendFree);
  const cache = createForgeCache();
  const accounts = new LRUCache<number, Account>({
    max: MAX_INSTALLATIONS,
    memoMethod(id) {
      const budget = createBudget(id, tally, send);
      return { budget, token: installationToken(app, id, budget.sendFree), writes: countWrites(tally, id) };
    },
  });
  let login: string | undefined;

  async function accessTo(installation: number, allowance: Allowance): Promise<Access | "gone"> {
    const { token, writes } = accounts.memo(installation);
    const issued = await token.get();
    if (issued === undefined) return "gone";
    const octokit = tokenClient(app, issued, async (url, init) => {
      const reply = await allowance.send(url, init);
      if (reply.status === 401) token.distrust();
      return reply;
    });
    return {
      open({ owner, name }) {
        const connection = { octokit, owner, name };
        const platform = gatePlatform(connection, { self: { appId }, posts: "check", cache, readWrites: writes.read });
        const { records, publisher } = platform;
        const recentMerges: typeof records.recentMerges = () => {
          allowance.charge(RECENT_MERGES_POINTS - 1);
          return records.recentMerges();
        };
        return { ...platform, publisher: writes.counting(publisher), records: { ...records, recentMerges } };
      },
      repositories: () => listRepositories(octokit),
      isGone: ({ owner, name }) => isGone(app, { octokit, owner, name }, installation),
      budget: allowance,
      release(failure) {
        // The token may be from before a permission or a repository was granted.
        if (kindOf(failure) === "forbidden" || kindOf(failure) === "missing") token.distrust();
        allowance.release();
      },
    };
  }

  return {
    name: "github",
    webhookPath,
    limitsRequests: true,
    receive: listenForEvents(probot, {
      appId,
      login: () => login,
      forgetToken: (installation) => accounts.get(installation)?.token.forget(),
    }),
    async examine() {
      const { data } = await app.request("GET /app");
      login = data?.slug && `${data.slug}[bot]`;
      return registrationGaps(data?.permissions ?? {}, data?.events ?? []);
    },
    readWebhookUrl: async () => (await app.request("GET /app/hook/config")).data.url,
    installations: () => listInstallations(app),
    async admit(installation, priority, urgent) {
      const allowance = await accounts.memo(installation).budget.admit(priority, urgent);
      if (typeof allowance === "number") return { waitMs: allowance };
      let access: Access | "gone" = "gone";
      try {
        return (access = await accessTo(installation, allowance));
      } finally {
        if (access === "gone") allowance.release();
      }
    },
  };
}
