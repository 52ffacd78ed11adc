import type { Connection } from "../api/connection.ts";

export interface RegisteredApp {
  id: number;
  slug: string;
  installUrl: string;
  privateKey: string;
  /** Absent for an App without a webhook. */
  webhookSecret?: string;
}

/** Ends the manifest flow. It needs no token: the code is the secret. */
export async function convertManifest(octokit: Connection["octokit"], code: string): Promise<RegisteredApp> {
  const { data } = await octokit.request("POST /app-manifests/{code}/conversions", { code });
  const app = data as { id: number; slug: string; html_url: string; pem: string; webhook_secret: string | null };
  return {
    id: app.id,
    slug: app.slug,
    installUrl: `${app.html_url}/installations/new`,
    privateKey: app.pem,
    webhookSecret: app.webhook_secret ?? undefined,
  };
}
