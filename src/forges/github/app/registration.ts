import { APP_MANIFEST } from "../install/app-manifest.ts";

const { default_permissions: PERMISSIONS, default_events: EVENTS } = APP_MANIFEST;

const WITHOUT: Record<keyof typeof PERMISSIONS | (typeof EVENTS)[number], string> = {
  checks: "no check can be posted",
  contents: "orders and the policy can't be read",
  members: "a team in the policy or an order is refused as team-unreadable",
  merge_queues: "a merge queue is never answered",
  metadata: "repositories can't be listed",
  pull_requests: "titles can't be synced, and without read access nothing can be judged",
  statuses: "a ruleset can't pin the check to this App",
  check_run: "Re-run does nothing",
  check_suite: "Re-run all checks does nothing",
  member: "a change of collaborator waits for the sweep",
  membership: "a change to a team's members waits for the sweep",
  merge_group: "a merge queue waits for the sweep",
  organization: "a member's removal waits for the sweep",
  pull_request: "a new or changed pull request waits for the sweep",
  pull_request_review: "a verdict waits for the sweep",
  push: "a change of policy waits for the sweep",
  repository: "a rename or a new default branch waits for the sweep",
  team: "a change to a team waits for the sweep",
};

const LEVELS = [undefined, "read", "write", "admin"];

/** A sentence for each permission and event of the manifest that the App lacks. */
export function registrationGaps(permissions: Record<string, string | undefined>, events: string[]): string[] {
  // GitHub subscribes an App that writes checks to these two by itself.
  const subscribed = permissions.checks === "write" ? [...events, "check_run", "check_suite"] : events;
  return [
    ...(Object.keys(PERMISSIONS) as (keyof typeof PERMISSIONS)[])
      .filter((name) => LEVELS.indexOf(permissions[name]) < LEVELS.indexOf(PERMISSIONS[name]))
      .map((name) => `The App lacks the permission ${name}: ${PERMISSIONS[name]}, so ${WITHOUT[name]}.`),
    ...EVENTS.filter((name) => !subscribed.includes(name)).map(
      (name) => `The App is not subscribed to the event ${name}, so ${WITHOUT[name]}.`,
    ),
  ];
}
