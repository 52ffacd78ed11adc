/** What `ordergate setup` registers, and `app.yml` is generated from. docs/app.md gives the reason for each entry. */
export const APP_MANIFEST = {
  name: "ordergate",
  description: "A merge gate for pull requests written by coding agents",
  public: false,
  default_permissions: {
    checks: "write",
    contents: "read",
    members: "read",
    merge_queues: "read",
    metadata: "read",
    pull_requests: "write",
    statuses: "write",
  },
  default_events: [
    "check_run",
    "check_suite",
    "member",
    "membership",
    "merge_group",
    "organization",
    "pull_request",
    "pull_request_review",
    "push",
    "repository",
    "team",
  ],
} as const;
