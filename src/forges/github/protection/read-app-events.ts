import type { Connection } from "../api/connection.ts";

/** The events that an App's registration subscribes to. A private App is hidden from most tokens. */
export async function readAppEvents({ octokit }: Connection, slug: string): Promise<string[]> {
  const { data } = await octokit.request("GET /apps/{app_slug}", { app_slug: slug });
  return data?.events ?? [];
}
