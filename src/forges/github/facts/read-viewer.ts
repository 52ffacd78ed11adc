import type { Connection } from "../api/connection.ts";
import { query } from "../api/query.ts";
import type { Self } from "../nodes/results-node.ts";

/** The App that the token belongs to. */
export async function readViewer(connection: Connection): Promise<Self> {
  const { viewer } = await query<{ viewer: { login: string } }>(connection, "query Viewer { viewer { login } }");
  return { slug: viewer.login.replace(/\[bot\]$/, "") };
}
