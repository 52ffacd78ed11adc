import type { Forge } from "../platform/facts.ts";
import type { PullHint, Target } from "../model/target.ts";
import { pullTarget, readQueueBranch, reviewHints, type PullEvent } from "../forges/github/event-target.ts";
import { readRelayTitle } from "../forges/github/install/relay-title.ts";

interface EventPull {
  number: number;
  head: { ref: string; sha: string };
  base?: { repo?: { id?: number } };
}

interface WorkflowRun {
  event: string;
  head_sha: string;
  head_branch: string | null;
  display_title?: string;
  pull_requests?: EventPull[];
}

/** What the Action reads of the runner's event. */
export interface RunnerEvent {
  name: string;
  payload: Omit<PullEvent, "pull_request"> & {
    repository?: { id?: number; default_branch?: string };
    pull_request?: EventPull & { merged?: boolean };
    workflow_run?: WorkflowRun;
    merge_group?: { head_sha: string; head_ref: string; base_ref: string };
    ref?: string;
  };
}

export interface Picked {
  targets: Target[];
  /** True for all open pull requests, false for the one that the event is about. */
  many: boolean;
  /** That one's number, where the event gives it. */
  pull?: number;
  /** Set when that one is closed. A relayed closing doesn't say whether it was a merge. */
  closed?: "merged" | "perhaps merged";
  /** Set when a sweep finds the targets. It takes "all" open heads, or the "stale" ones and some others in turn. */
  sweeps?: "all" | "stale";
}

function one(target: Target, pull = target.pulls.length === 1 ? target.pulls[0]?.number : undefined): Picked {
  return { targets: [target], many: false, pull };
}

function hintOf(pull: EventPull): PullHint {
  return { number: pull.number, branch: pull.head.ref };
}

function mergeGroup(commit: string, ref: string, base?: string): Picked {
  const named = readQueueBranch(ref);
  const queue = base?.replace(/^refs\/heads\//, "") ?? named?.queue;
  if (!queue) throw new Error("The merge group's branch does not name the queue that holds it.");
  return one({ commit, pulls: [], queue }, named?.number);
}

function relayed(run: WorkflowRun, repository: number | undefined): Picked {
  if (run.event === "merge_group") return mergeGroup(run.head_sha, run.head_branch ?? "");

  const title = readRelayTitle(run.display_title ?? "");
  // The list also has pull requests that other repositories opened from this branch, under their own numbers.
  const pulls = (run.pull_requests ?? [])
    .filter((pull) => (pull.base?.repo?.id ?? repository) === repository && pull.number !== title?.number)
    .map(hintOf);
  if (title) pulls.unshift({ number: title.number, branch: run.head_branch ?? undefined });
  const reviews = title?.review ? reviewHints(title.number, title.action, { node_id: title.review }) : undefined;
  const picked = one({ commit: run.head_sha, pulls, previous: title?.previous, reviews }, title?.number);
  return { ...picked, closed: title?.action === "closed" ? "perhaps merged" : undefined };
}

async function numbered(forge: Forge, number: number): Promise<Picked> {
  const found = await forge.findPull(number);
  if (found === "absent")
    throw new Error(`The input pull-request names #${number}, and there is no such pull request.`);
  if (found === "closed") return { targets: [], many: false, pull: number, closed: "perhaps merged" };
  return one({ commit: found.head, pulls: [{ number, branch: found.branch }] });
}

/** The commits that an event asks about. `pull` is the input of that name, which overrules the event. */
export async function pickTargets(forge: Forge, { name, payload }: RunnerEvent, pull?: number): Promise<Picked> {
  if (pull !== undefined) return numbered(forge, pull);
  if (name === "schedule") return { targets: [], many: true, sweeps: "stale" };
  if (name === "workflow_dispatch") return { targets: [], many: true, sweeps: "all" };
  if (name === "push") {
    const onDefault = payload.ref === `refs/heads/${payload.repository?.default_branch}`;
    return { targets: [], many: true, sweeps: onDefault ? "stale" : undefined };
  }

  const { pull_request: request, workflow_run: run, merge_group: group } = payload;
  if (request) {
    const closed = payload.action === "closed" && request.merged ? "merged" : undefined;
    return { ...one(pullTarget({ ...payload, pull_request: request })), closed };
  }
  if (run) return relayed(run, payload.repository?.id);
  if (group) return mergeGroup(group.head_sha, group.head_ref, group.base_ref);
  throw new Error(
    `The event ${name} names no pull request. Give the input pull-request, or run on pull_request, ` +
      "pull_request_target, pull_request_review, workflow_run, merge_group, push, schedule or workflow_dispatch.",
  );
}
