import { setTimeout as sleep } from "node:timers/promises";
import { statusOf } from "../forges/github/api/status-of.ts";
import type { Client } from "../forges/github/installations/installation-clients.ts";
import { readRegistration, readWebhookUrl } from "../forges/github/installations/registration.ts";
import type { Host } from "../forges/github/graphql/merged-pull.ts";
import { backOff } from "./back-off.ts";
import type { Log } from "./create-log.ts";
import { registrationGaps } from "./registration-gaps.ts";
import { REFUSALS_PATH } from "./routes/refusals.ts";
import type { Settings } from "./settings.ts";

/** What only GitHub can tell the App about itself. Each is absent until GitHub has answered. */
export interface Identity {
  appId: number;
  /** Whose results are the App's own, and of what kind. */
  host: Required<Host>;
  /** The App's own account, `name[bot]`. */
  login(): string | undefined;
  /** The page that checks link to. It waits for GitHub's first answer, so that the first checks have links too. */
  docsUrl(): Promise<string | undefined>;
}

/** Asks in the background until GitHub answers, and warns of whatever the registration lacks. */
export function learnIdentity(app: Client, settings: Settings, log: Log): Identity {
  let login: string | undefined;
  let publicUrl = settings.publicUrl;

  /** Resolves after the first try. */
  async function persist(what: string, read: () => Promise<void>, failures = 1): Promise<void> {
    await read().catch((error: unknown) => {
      const hint = statusOf(error) === 401 ? " Check APP_ID, the private key and this machine's clock." : "";
      log.warn({ err: error }, `Could not read ${what} from GitHub, and will try again.${hint}`);
      void sleep(backOff(failures), undefined, { ref: false }).then(() => persist(what, read, failures + 1));
    });
  }

  void persist("the App's registration", async () => {
    const registration = await readRegistration(app);
    login = registration.slug && `${registration.slug}[bot]`;
    for (const gap of registrationGaps(registration)) log.warn(gap);
  });

  const asked =
    settings.docsUrl || publicUrl
      ? undefined
      : persist("the App's webhook URL", async () => {
          publicUrl = publicUrlOf(await readWebhookUrl(app), settings.webhookPath);
          if (!publicUrl)
            log.warn("The webhook URL is not this server's, so checks have no links. Set ORDERGATE_PUBLIC_URL.");
        });

  return {
    appId: settings.appId,
    host: { self: { appId: settings.appId }, posts: "check" },
    login: () => login,
    async docsUrl() {
      await asked;
      return settings.docsUrl ?? (publicUrl && `${publicUrl}${REFUSALS_PATH}`);
    },
  };
}

/** A URL with another path is a relay's, which serves no page of ours. */
function publicUrlOf(webhookUrl: string | undefined, webhookPath: string): string | undefined {
  const url = URL.parse(webhookUrl ?? "");
  const path = url?.pathname.replace(/\/+$/, "") ?? "";
  const own = webhookPath.replace(/\/+$/, "");
  return url && path.endsWith(own) ? `${url.origin}${path.slice(0, path.length - own.length)}` : undefined;
}
