import type { Context } from "probot";
import type { Target } from "../../model/target.ts";
import { readQueueBranch } from "../../forges/github/facts/list-pulls.ts";
import { decodeExternalId } from "../../forges/github/results/external-id.ts";
import { GATE_NAME } from "../../forges/github/results/result-names.ts";

/** The commit whose check someone asked to run again, if the check is this App's gate. */
export function rerunTarget(
  payload: Context<"check_run.rerequested" | "check_suite.rerequested">["payload"],
  appId: number,
): Target | undefined {
  const subject = "check_run" in payload ? payload.check_run : payload.check_suite;
  if (subject.app?.id !== appId || ("name" in subject && subject.name !== GATE_NAME)) return undefined;
  const branch = ("check_suite" in subject ? subject.check_suite : subject).head_branch;
  // The event's own list is empty for a fork, and may hold other repositories' numbers.
  const recorded = "external_id" in subject ? decodeExternalId(subject.external_id) : undefined;
  const pulls = recorded?.pulls.map((number) => ({ number, branch: branch ?? undefined })) ?? [];
  return { commit: subject.head_sha, pulls, queue: readQueueBranch(branch ?? "")?.queue };
}
