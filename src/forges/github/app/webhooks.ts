import { dirname } from "node:path/posix";
import type { Context, Probot } from "probot";
import type { Target } from "../../../model/target.ts";
import type { ForgeApp, Heard, Repository, Task } from "../../../platform/app.ts";
import { GITHUB } from "../conventions.ts";
import { pullTarget, readQueueBranch } from "../event-target.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { GATE_NAME } from "../results/result-names.ts";

/** The repository that holds an owner's fallback policy. */
const OWNER_REPOSITORY = ".github";

/** Where a push's lists end. Older servers list 20 commits, and newer ones 2,048. */
const LISTED = { commits: 20, files: 3000 };

/** Each spelling of the policy, and its folder, which a push lists when that is a link or a submodule. */
const POLICY_PATHS = new Set(GITHUB.policyPaths.flat().flatMap((path) => [path, dirname(path)]));

const EVERYTHING: Task = { kind: "installation" };

type EventName = Extract<Parameters<Probot["on"]>[0], string>;
type Payload<Name extends EventName> = Context<Name>["payload"];

interface InRepository {
  repository: { id: number; full_name: string };
}

interface AnyPayload extends Partial<InRepository> {
  action?: string;
  installation?: { id: number };
  check_run?: { app?: { id: number } };
}

interface Listener {
  appId: number;
  /** The App's own account, once GitHub has told it. */
  login(): string | undefined;
  forgetToken(installation: number): void;
}

/** Has Probot verify each delivery and hand it to the listeners, which say what it names. */
export function listenForEvents(probot: Probot, listener: Listener): ForgeApp["receive"] {
  const named = new WeakMap<object, Task[]>();
  const on: On = (names, tasksOf) =>
    probot.on(names, ({ payload }) => void named.set(payload, [tasksOf(payload) || []].flat()));
  addListeners(on, listener);

  return async ({ headers, body }) => {
    const { "x-github-event": name, "x-github-delivery": id, "x-hub-signature-256": signature } = headers;
    if (!name || !id) return { refused: "The delivery does not name its event." };
    if (!(await probot.webhooks.verify(body, String(signature)))) return { refused: "The signature does not match." };
    const payload = parse(body);
    if (!payload) return { refused: "The body is not a JSON object." };
    const installation = payload.installation?.id ?? 0;
    if (String(name).startsWith("installation")) listener.forgetToken(installation);
    if (installation) await probot.receive({ id, name, payload } as Parameters<Probot["receive"]>[0]);
    return { installation, tasks: named.get(payload) ?? [], changed: changedBy(String(name), payload, listener.appId) };
  };
}

type On = <Name extends EventName>(
  names: Name[],
  tasksOf: (payload: Payload<Name>) => Task | Task[] | false | undefined,
) => void;

/** No event has two listeners. */
function addListeners(on: On, listener: Listener): void {
  on(["pull_request.opened", "pull_request.reopened", "pull_request.stacked"], judgingHead);
  on(["pull_request.synchronize", "pull_request.ready_for_review", "pull_request_review"], judgingHead);
  on(["pull_request.closed"], (payload) => {
    const { merged, merge_commit_sha: commit, number } = payload.pull_request;
    if (!merged) return { ...judgingHead(payload), onlyClosed: true };
    return { kind: "merged", repository: repositoryOf(payload), commit: commit ?? "", pulls: [number] };
  });
  on(["pull_request.edited"], (payload) => {
    const { changes, sender } = payload;
    const retitled = changes.title && (!sender || sender.login !== listener.login());
    return (changes.base ?? changes.body ?? retitled) && judgingHead(payload);
  });
  on(["merge_group.checks_requested"], (payload) => {
    const { head_sha: commit, base_ref } = payload.merge_group;
    return payload.repository && judging(payload as InRepository, { commit, pulls: [], queue: branchOf(base_ref) });
  });
  on(["check_run.rerequested", "check_suite.rerequested"], (payload) => {
    const target = rerunTarget(payload, listener.appId);
    return target && { ...judging(payload, target), force: true };
  });

  on(["push"], (payload) => {
    const branch = branchOf(payload.ref);
    if (!branch || payload.deleted) return [];
    if (branch === payload.repository.default_branch) return mayChangePolicy(payload) && recheckingPolicy(payload);
    // Rewriting a base changes the patch of each pull request into it, and those get no event of their own.
    return payload.forced && { ...rechecking(payload), base: branch };
  });
  on(["repository.edited"], (payload) => payload.changes.default_branch && recheckingPolicy(payload));
  on(["repository.transferred", "repository.unarchived"], recheckingPolicy);
  on(["repository.renamed"], (payload) =>
    payload.changes.repository.name.from === OWNER_REPOSITORY ? EVERYTHING : recheckingPolicy(payload),
  );
  on(
    ["repository.created", "repository.deleted", "repository.publicized", "repository.privatized"],
    (payload) => repositoryOf(payload).name === OWNER_REPOSITORY && EVERYTHING,
  );

  on(["member"], rechecking);
  on(["team", "membership", "organization.member_added", "organization.member_removed"], () => EVERYTHING);
  on(["installation.created", "installation.unsuspend", "installation.new_permissions_accepted"], () => EVERYTHING);
  on(["installation_repositories.added"], ({ repositories_added: added }) =>
    added.map((repository) => rechecking({ repository })),
  );
}

function parse(body: string): AnyPayload | undefined {
  try {
    const value: unknown = JSON.parse(body);
    return typeof value === "object" && value ? value : undefined;
  } catch {
    return undefined;
  }
}

function changedBy(name: string, { action, repository, check_run }: AnyPayload, appId: number): Heard["changed"] {
  const answered = action === "completed" && check_run?.app?.id === appId;
  const touched = answered || ["repository", "pull_request", "pull_request_review"].includes(name);
  return {
    installations: name === "installation",
    repositories: ["installation", "installation_repositories", "repository"].includes(name),
    repository: touched ? repository?.id : undefined,
  };
}

/** False only when a push to the default branch shows all that it changed, and the policy is not among it. */
function mayChangePolicy({ commits, forced, created }: Payload<"push">): boolean {
  if (forced || created || commits.length === 0 || commits.length >= LISTED.commits) return true;
  return commits.some(({ added, modified, removed }) => {
    if (!added || !modified || !removed) return true;
    const paths = [...added, ...modified, ...removed];
    return paths.length >= LISTED.files || paths.some((path) => POLICY_PATHS.has(path));
  });
}

/** The commit whose check someone asked to run again, if the check is this App's gate. */
function rerunTarget(
  payload: Payload<"check_run.rerequested" | "check_suite.rerequested">,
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

function judging(payload: InRepository, target: Target): Task & { kind: "commit" } {
  return { kind: "commit", repository: repositoryOf(payload), target };
}

function judgingHead(payload: InRepository & Parameters<typeof pullTarget>[0]): Task & { kind: "commit" } {
  return judging(payload, pullTarget(payload));
}

function rechecking(payload: InRepository): Task & { kind: "repository" } {
  return { kind: "repository", repository: repositoryOf(payload) };
}

function recheckingPolicy(payload: InRepository): Task {
  return repositoryOf(payload).name === OWNER_REPOSITORY ? EVERYTHING : rechecking(payload);
}

function repositoryOf({ repository: { id, full_name } }: InRepository): Repository {
  const [owner = "", name = ""] = full_name.split("/");
  return { id, owner, name };
}

function branchOf(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
