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
  slug: "ordergate",
  permissions: {
    checks: "write",
    contents: "read",
    members: "read",
    merge_queues: "read",
    metadata: "read",
    pull_requests: "write",
    statuses: "write",
  },
  events: [
    "check_run",
    "check_suite",
    "member",
    "membership",
    "merge_group",
    "pull_request",
    "pull_request_review",
    "push",
    "team",
  ],
});

export const actionsApp = (): App => ({
  id: 15368,
  slug: "github-actions",
  permissions: { checks: "write", contents: "read", metadata: "read", pull_requests: "write", statuses: "write" },
  events: [],
});
