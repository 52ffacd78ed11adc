import { APP_MANIFEST } from "../../server/manifest.ts";
import { quoted } from "../../model/finding.ts";
import { isLoopback } from "../../forges/github/connect/choose-host.ts";
import { Failure } from "../../model/failure.ts";
import { plainUrl } from "../../model/plain-url.ts";

export interface ManifestChoices {
  name: string;
  public: boolean;
  /** Absent for an App that only lends its token to the Action. */
  webhookUrl?: string;
  homepage: string;
}

/** A server's bare address gets the path that `ordergate serve` listens on. */
export function parseWebhookUrl(text: string): string {
  const url = plainUrl(text.trim());
  if (!url) {
    throw new Failure("The webhook URL is not a plain http or https URL.", "write it like https://gate.example.com.");
  }
  if (isLoopback(url.href)) {
    throw new Failure(
      `GitHub can't deliver to ${quoted(url.host)}, which is this machine's name for itself.`,
      "give an address that GitHub can reach, or that of a relay which you trust with your webhooks.",
    );
  }
  if (url.pathname === "/") url.pathname = "/api/github/webhooks";
  return url.href;
}

/** What GitHub is asked to register: app.yml, with what differs from one owner to the next. */
export function buildManifest({ name, webhookUrl, homepage, ...choices }: ManifestChoices): object {
  const webhook = webhookUrl ? { hook_attributes: { url: webhookUrl, active: true } } : { default_events: undefined };
  return { ...APP_MANIFEST, name, url: homepage, public: choices.public, ...webhook };
}
