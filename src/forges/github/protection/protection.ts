import type { Protection } from "../../../platform/protection.ts";
import type { Connection } from "../api/connection.ts";

export function createProtection(connection: Connection): Protection {
  return connection;
}
