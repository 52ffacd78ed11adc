import type { Client } from "./installation-clients.ts";

/** The App as it is registered on GitHub. */
export interface Registration {
  slug: string | undefined;
  permissions: Record<string, string | undefined>;
  events: string[];
}

export async function readRegistration(app: Client): Promise<Registration> {
  const { data } = await app.request("GET /app");
  return { slug: data?.slug, permissions: data?.permissions ?? {}, events: data?.events ?? [] };
}

export async function readWebhookUrl(app: Client): Promise<string | undefined> {
  return (await app.request("GET /app/hook/config")).data.url;
}
