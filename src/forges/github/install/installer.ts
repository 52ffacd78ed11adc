import { causeOf, Failure } from "../../../model/failure.ts";
import { quoted } from "../../../model/finding.ts";
import { parseWebhookUrl } from "../../../model/plan.ts";
import type { AppChoices, Installer, RegisteredApp, Registration } from "../../../platform/installer.ts";
import { htmlText } from "../../../report/escape.ts";
import { type Host, isLoopback } from "../connect/choose-host.ts";
import { createOctokit, findToken } from "../connect/client.ts";
import { GITHUB } from "../conventions.ts";
import { isEnterpriseServer } from "../protection/settings.ts";
import { APP_MANIFEST } from "./app-manifest.ts";
import { chooseWorkflows } from "./choose-workflows.ts";

const LONGEST_APP_NAME = 34;

export function appName(...owners: string[]): string {
  return ["ordergate", ...owners].join("-").slice(0, LONGEST_APP_NAME);
}

function deliveryUrl(text: string): string {
  const url = parseWebhookUrl(text, "/api/github/webhooks");
  if (isLoopback(url.href)) {
    throw new Failure(
      `GitHub can't deliver to ${quoted(url.host)}, which is this machine's name for itself.`,
      "give an address that GitHub can reach, or that of a relay which you trust with your webhooks.",
    );
  }
  return url.href;
}

/** The form that hands an App's manifest to GitHub. It loads nothing from anywhere. */
function renderPage(formUrl: string, manifest: object): string {
  const json = htmlText(JSON.stringify(manifest, null, 2));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Register the ordergate App</title>
<body style="font: 1rem/1.5 system-ui; max-width: 42rem; margin: 3rem auto; padding: 0 1rem">
<h1>Register the ordergate App</h1>
<p>GitHub will ask you to confirm the name. The App's key then goes to the command that is waiting in your terminal.</p>
<form method="post" action="${htmlText(formUrl)}">
<input type="hidden" name="manifest" value="${json}">
<button style="font: inherit; padding: 0.4rem 1rem">Continue on GitHub</button>
</form>
<pre>${json}</pre>
</body>
</html>
`;
}

/** It needs no token: the code is the secret. */
async function redeem({ apiUrl }: Host, code: string): Promise<RegisteredApp> {
  const octokit = createOctokit(apiUrl);
  const { data } = await octokit.request("POST /app-manifests/{code}/conversions", { code }).catch((error: unknown) => {
    // The cause may quote the request's address, and the code in it still buys the key.
    throw new Failure(
      `GitHub did not hand over the App's key: ${causeOf(error).replaceAll(code, "CODE")}`,
      "delete the App under Settings > Developer settings if it is there, and run this again.",
    );
  });
  const app = data as { id: number; slug: string; html_url: string; pem: string; webhook_secret: string | null };
  const { host, protocol } = new URL(apiUrl);
  const settings = {
    APP_ID: String(app.id),
    // Both Probot and actions/create-github-app-token read `\n` as a line break. Only the first reads base64.
    PRIVATE_KEY: app.pem.trim().replace(/\r?\n/g, "\\n"),
    ...(app.webhook_secret && { WEBHOOK_SECRET: app.webhook_secret }),
    ...(isEnterpriseServer(apiUrl) && { GHE_HOST: host, GHE_PROTOCOL: protocol.slice(0, -1) }),
  };
  return { id: app.id, slug: app.slug, installUrl: `${app.html_url}/installations/new`, settings };
}

/** GitHub's manifest flow, for app.yml with what differs from one owner to the next. */
function registerApp(host: Host, { name, org, webhookUrl, ...choices }: AppChoices): Registration {
  const manifest = {
    ...APP_MANIFEST,
    name: name ?? (org ? appName(org) : appName()),
    url: `${host.webUrl}/${org ?? ""}`,
    public: choices.public ?? false,
    ...(webhookUrl === undefined
      ? { default_events: undefined }
      : { hook_attributes: { url: deliveryUrl(webhookUrl), active: true } }),
  };
  const formUrl = `${host.webUrl}${org ? `/organizations/${org}` : ""}/settings/apps/new`;
  return {
    page: (returnUrl, state) => renderPage(`${formUrl}?state=${state}`, { ...manifest, redirect_url: returnUrl }),
    redeem: (code) => redeem(host, code),
  };
}

export function githubInstaller(host: Host): Installer {
  return {
    conventions: GITHUB,
    serverSteps: [
      "Install your App on this repository. If you have none, run `ordergate setup` and `ordergate serve` elsewhere.",
    ],
    protectCommand: "ordergate protect",
    async workflows(request, repository) {
      const token = repository && (await findToken(host).catch(() => undefined));
      const connection = token ? { ...repository, octokit: createOctokit(host.apiUrl, token) } : undefined;
      return chooseWorkflows(request, host.apiUrl, connection);
    },
    registerApp: (choices) => registerApp(host, choices),
  };
}
