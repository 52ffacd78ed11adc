import { APP_MANIFEST } from "../../src/forges/github/install/app-manifest.ts";

export type Permissions = Record<string, "read" | "write" | undefined>;

export interface App {
  id: number;
  slug: string;
  permissions: Permissions;
  events: string[];
  /** Once it is set, the App's JWTs are verified against it. */
  privateKey?: string;
}

export const gateApp = (): App => ({
  id: 1,
  slug: APP_MANIFEST.name,
  permissions: { ...APP_MANIFEST.default_permissions },
  events: [...APP_MANIFEST.default_events],
});

export const actionsApp = (): App => ({
  id: 15368,
  slug: "github-actions",
  permissions: { checks: "write", contents: "read", metadata: "read", pull_requests: "write", statuses: "write" },
  events: [],
});
