import { pullTarget, readQueueBranch, reviewHints, type PullEvent } from "../forges/github/event-target.ts";
import { readRelayTitle } from "../forges/github/install/relay-title.ts";
import type { Target } from "../model/target.ts";
import type { Forge } from "../platform/facts.ts";
import type { Runner } from "./runner.ts";

interface WorkflowRun {
  event: string;
  head_sha: string;
  head_branch: string | null;
  display_title?: string;
  pull_requests?: { number: number; head: { ref: string }; base?: { repo?: { id?: number } } }[];
}

/** What the Action reads of the runner's event. */
interface Payload extends Partial<PullEvent> {
  repository?: { id?: number; default_branch?: string };
  pull_request?: PullEvent["pull_request"] & { merged?: boolean };
  workflow_run?: WorkflowRun;
  merge_group?: { head_sha: string; head_ref: string; base_ref: string };
  ref?: string;
}

export interface Picked {
  target?: Target;
  /** The pull request that the event is about, where it gives one. */
  pull?: number;
  /** Set when that one is closed. A relayed closing doesn't say whether it was a merge. */
  closed?: "merged" | "perhaps merged";
  /** Set when a sweep finds the targets. It takes "all" open heads, or the "stale" ones and some others in turn. */
  sweeps?: "all" | "stale";
}

/** What an event asks about. `pull` is the input of that name, which overrules the event. */
export async function pickTarget(forge: Forge, context: Runner["context"], pull?: number): Promise<Picked> {
  const [name, payload] = [context.eventName, context.payload as Payload];
  if (pull !== undefined) return numbered(forge, pull);
  if (name === "schedule") return { sweeps: "stale" };
  if (name === "workflow_dispatch") return { sweeps: "all" };
  if (name === "push")
    return payload.ref === `refs/heads/${payload.repository?.default_branch}` ? { sweeps: "stale" } : {};

  const { pull_request: request, workflow_run: run, merge_group: group } = payload;
  if (request) {
    const closed = payload.action === "closed" && request.merged ? "merged" : undefined;
    return { target: pullTarget({ ...payload, pull_request: request }), pull: request.number, closed };
  }
  if (run) return relayed(run, payload.repository?.id);
  if (group) return mergeGroup(group.head_sha, group.head_ref, group.base_ref);
  throw new Error(
    `The event ${name} names no pull request. Give the input pull-request, or run on pull_request, ` +
      "pull_request_target, pull_request_review, workflow_run, merge_group, push, schedule or workflow_dispatch.",
  );
}

async function numbered(forge: Forge, pull: number): Promise<Picked> {
  const found = await forge.findPull(pull);
  if (found === "absent") throw new Error(`The input pull-request names #${pull}, and there is no such pull request.`);
  if (found === "closed") return { pull, closed: "perhaps merged" };
  return { pull, target: { commit: found.head, pulls: [{ number: pull, branch: found.branch }] } };
}

function mergeGroup(commit: string, ref: string, base?: string): Picked {
  const named = readQueueBranch(ref);
  const queue = base?.replace(/^refs\/heads\//, "") ?? named?.queue;
  if (!queue) throw new Error("The merge group's branch does not name the queue that holds it.");
  return { target: { commit, pulls: [], queue }, pull: named?.number };
}

function relayed(run: WorkflowRun, repository: number | undefined): Picked {
  if (run.event === "merge_group") return mergeGroup(run.head_sha, run.head_branch ?? "");

  const title = readRelayTitle(run.display_title ?? "");
  // The list also has pull requests that other repositories opened from this branch, under their own numbers.
  const pulls: Target["pulls"] = (run.pull_requests ?? [])
    .filter(({ base, number }) => (base?.repo?.id ?? repository) === repository && number !== title?.number)
    .map(({ number, head }) => ({ number, branch: head.ref }));
  if (title) pulls.unshift({ number: title.number, branch: run.head_branch ?? undefined });
  const reviews = title?.review ? reviewHints(title.number, title.action, { node_id: title.review }) : undefined;
  return {
    target: { commit: run.head_sha, pulls, previous: title?.previous, reviews },
    pull: title || pulls.length === 1 ? pulls[0]?.number : undefined,
    closed: title?.action === "closed" ? "perhaps merged" : undefined,
  };
}
