import { createHmac, timingSafeEqual } from "node:crypto";
import { dirname } from "node:path/posix";
import * as z from "zod/mini";
import type { Delivery, Heard, Repository, Task } from "../../../platform/app.ts";
import { isOid } from "../../git/cat-file.ts";
import { GITEA } from "../conventions.ts";
import { GATE_NAME } from "../rule-pins.ts";

/** One token reaches every repository. */
export const INSTALLATION = 1;

/** Each spelling of the policy, and its folder, which a push lists when that is a link or a submodule. */
const POLICY_PATHS = new Set(GITEA.policyPaths.flat().flatMap((path) => [path, dirname(path)]));

/** The states that satisfy a required check. */
const SATISFYING = ["success", "warning", "skipped"];

const IDLE_EVENTS = ["pull_request_assign", "pull_request_milestone", "pull_request_review_request"];

/** Gitea tells of a deleted branch first, and then retargets. What takes longer than this is left to the sweep. */
const RETARGET_MS = 3000;

const Oid = z.string().check(z.refine(isOid));
/** It becomes a part of a path on the gate's own server, and must stay one. */
const Name = z.string().check(z.regex(/^(?!\.\.?$)[\w.-]{1,100}$/));
const Account = z.nullish(z.object({ login: z.string() }));
const Paths = z.nullish(z.array(z.string()));

/** No address is read from a delivery. */
const Payload = z.object({
  action: z.optional(z.string()),
  sender: Account,
  repository: z.object({ id: z.int(), name: Name, owner: z.object({ login: Name }), default_branch: z.string() }),
  pull_request: z.nullish(
    z.object({
      number: z.int(),
      head: z.object({ sha: z.union([Oid, z.literal("")]) }),
      merged: z.boolean(),
      merge_commit_sha: z.nullish(Oid),
    }),
  ),
  comment: z.nullish(z.object({ user: Account })),
  ref: z.optional(z.string()),
  ref_type: z.optional(z.string()),
  head_commit: z.nullish(z.object({ added: Paths, removed: Paths, modified: Paths })),
  sha: z.optional(z.string()),
  context: z.optional(z.string()),
  state: z.optional(z.string()),
});
type Payload = z.infer<typeof Payload>;

/** Checks a delivery and says what it names. `gate` is the gate's own login, once that is known. */
export function receive({ headers, body }: Delivery, secret: string, gate?: string): Heard | { refused: string } {
  const event = headers["x-gitea-event-type"];
  if (typeof event !== "string") return { refused: "The delivery does not name its event." };
  const given = Buffer.from(String(headers["x-hub-signature-256"]));
  const due = Buffer.from(`sha256=${createHmac("sha256", secret).update(body).digest("hex")}`);
  if (given.length !== due.length || !timingSafeEqual(given, due)) return { refused: "The signature does not match." };

  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return { refused: "The body is not JSON. Set the webhook's content type to application/json." };
  }
  const { data: payload } = Payload.safeParse(json);
  if (!payload) return { refused: "The body is not an event of a repository." };
  const { id, owner, name } = payload.repository;
  return {
    installation: INSTALLATION,
    tasks: tasksOf(event, payload, { id, owner: owner.login, name }, gate).filter((task) => task !== false),
    changed: { repositories: event === "repository", repository: id },
  };
}

function tasksOf(event: string, payload: Payload, repository: Repository, gate?: string): (Task | false)[] {
  const { action, pull_request: pull, comment, sha = "", context, state = "" } = payload;
  const byGate = gate !== undefined && payload.sender?.login === gate;
  if (event === "push") return [pushTask(payload, repository, byGate)];
  // The pull requests into a branch that is deleted or renamed get another target, and no event of their own.
  if (event === "delete")
    return [payload.ref_type === "branch" && { kind: "repository", repository, settleMs: RETARGET_MS }];
  if (event === "status") {
    // Another's status is either a forgery to write over, or may be the last thing that a merge waits for.
    const matters = !byGate && isOid(sha) && (context === GATE_NAME || SATISFYING.includes(state));
    return [matters && { kind: "commit", repository, target: { commit: sha, pulls: [] } }];
  }
  if (!pull) return [];

  const { number, head, merged, merge_commit_sha: commit } = pull;
  const judging = { kind: "commit" as const, repository, target: { commit: head.sha, pulls: [{ number }] } };
  if (action === "closed") {
    return [
      !!head.sha && { ...judging, onlyClosed: true },
      merged && { kind: "merged", repository, commit: commit ?? "", pulls: [number] },
    ];
  }
  // No comment is a fact, but the gate mends its own. What it writes itself is no news.
  const isNews = comment
    ? !byGate && (gate === undefined || comment.user?.login === gate)
    : !(byGate && event === "pull_request_review_comment") && !IDLE_EVENTS.includes(event);
  return [isNews && !merged && !!head.sha && judging];
}

/** A delivery doesn't say whether a push was forced, so any but the gate's own merge may have rewritten a target. */
function pushTask(payload: Payload, repository: Repository, byGate: boolean): Task | false {
  const base = /^refs\/heads\/(.+)/.exec(payload.ref ?? "")?.[1];
  if (base === undefined) return false;
  if (base !== payload.repository.default_branch) return !byGate && { kind: "repository", repository, base };
  const { added, removed, modified } = payload.head_commit ?? {};
  const keepsPolicy =
    byGate && [added, removed, modified].every((paths) => paths?.every((path) => !POLICY_PATHS.has(path)));
  return !keepsPolicy && { kind: "repository", repository };
}
