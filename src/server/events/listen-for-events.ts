import type { Context, Probot } from "probot";
import type { Target } from "../../model/target.ts";
import type { Repository } from "../../forges/github/installations/installations.ts";
import type { Installations } from "../installation-access.ts";
import type { Job } from "../job.ts";
import type { Services } from "../jobs/job-context.ts";
import { mayChangePolicy } from "./may-change-policy.ts";
import { rerunTarget } from "./rerun-target.ts";

/** A delivery is answered once its jobs are queued or, while Redis is away and they wait in this process, after this. */
const ACKNOWLEDGE_MS = 1000;

/** The repository that holds an owner's fallback policy. */
const OWNER_REPOSITORY = ".github";

type EventName = Extract<Parameters<Probot["on"]>[0], string>;
type Payload<Name extends EventName> = Context<Name>["payload"];
type Unplaced<Kind> = Kind extends Job ? Omit<Kind, "installation"> : never;
type Wish = Unplaced<Job>;

interface InRepository {
  repository: { id: number; full_name: string };
}

/** Events are hints: each only names what to judge, and the job reads the present state. */
export function listenForEvents(probot: Probot, services: Services, installations: Installations): void {
  const { identity, log } = services;

  function on<Name extends EventName>(
    names: Name[],
    wishes: (payload: Payload<Name>, installation: number) => (Wish | false | undefined)[],
  ): void {
    probot.on(names, async ({ payload }) => {
      const installation = (payload as { installation?: { id: number } }).installation?.id;
      if (!installation) return;
      const jobs = wishes(payload, installation).flatMap((wish) => (wish ? [{ ...wish, installation } as Job] : []));
      const queued = Promise.all(jobs.map((job) => services.enqueue(job)));
      await new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          resolve(undefined);
          queued.catch((error: unknown) => log.warn({ err: error }, "An event was acknowledged and then not queued"));
        }, ACKNOWLEDGE_MS);
        queued.finally(() => clearTimeout(timer)).then(resolve, reject);
      });
    });
  }

  on(["pull_request.opened", "pull_request.reopened", "pull_request.stacked", "pull_request_review"], (payload) => [
    judging(payload, headOf(payload)),
  ]);
  on(["pull_request.closed"], (payload) => [{ ...judging(payload, headOf(payload)), onlyClosed: true }]);
  on(["pull_request.closed"], (payload) => {
    const { merged, merge_commit_sha: commit, number } = payload.pull_request;
    return [!!merged && { kind: "merged", repository: repositoryOf(payload), commit: commit ?? "", pulls: [number] }];
  });
  on(["pull_request.synchronize"], (payload) => [judging(payload, { ...headOf(payload), previous: payload.before })]);
  on(["pull_request.edited"], (payload) => {
    const { changes, sender } = payload;
    const retitled = changes.title && (!sender || sender.login !== identity.login());
    return [(changes.base ?? retitled) && judging(payload, headOf(payload))];
  });
  on(["merge_group.checks_requested"], (payload) => {
    const { head_sha: commit, base_ref } = payload.merge_group;
    return [payload.repository && judging(payload as InRepository, { commit, pulls: [], queue: branchOf(base_ref) })];
  });
  on(["check_run.rerequested", "check_suite.rerequested"], (payload) => {
    const target = rerunTarget(payload, identity.appId);
    return [target && { ...judging(payload, target), force: true }];
  });

  on(["push"], (payload) => {
    const branch = branchOf(payload.ref);
    if (!branch || payload.deleted) return [];
    if (branch === payload.repository.default_branch)
      return mayChangePolicy(payload) ? [recheckingPolicy(payload)] : [];
    // Rewriting a base changes the patch of each pull request into it, and those get no event of their own.
    return [payload.forced && { ...rechecking(payload), base: branch }];
  });
  on(["repository.edited"], (payload) => [payload.changes.default_branch && recheckingPolicy(payload)]);
  on(["repository.transferred", "repository.unarchived"], (payload) => [recheckingPolicy(payload)]);
  on(["repository.renamed"], (payload) => [
    payload.changes.repository.name.from === OWNER_REPOSITORY ? EVERYTHING : recheckingPolicy(payload),
  ]);
  on(["repository.created", "repository.deleted", "repository.publicized", "repository.privatized"], (payload) => [
    repositoryOf(payload).name === OWNER_REPOSITORY && EVERYTHING,
  ]);

  on(["member"], (payload) => [rechecking(payload)]);
  on(["team", "membership", "organization.member_added", "organization.member_removed"], () => [EVERYTHING]);
  on(
    ["installation.created", "installation.unsuspend", "installation.new_permissions_accepted"],
    (_payload, installation) => {
      installations.forget(installation);
      return [EVERYTHING];
    },
  );
  on(["installation_repositories.added"], (payload, installation) => {
    installations.forget(installation);
    return payload.repositories_added.map((repository) => rechecking({ repository }));
  });
}

const EVERYTHING: Wish = { kind: "installation", share: "recheck" };

function judging(payload: InRepository, target: Target): Wish & { kind: "commit" } {
  return { kind: "commit", repository: repositoryOf(payload), target };
}

function rechecking(payload: InRepository): Wish & { kind: "repository" } {
  return { kind: "repository", repository: repositoryOf(payload), share: "recheck" };
}

function recheckingPolicy(payload: InRepository): Wish {
  return repositoryOf(payload).name === OWNER_REPOSITORY ? EVERYTHING : rechecking(payload);
}

function repositoryOf({ repository: { id, full_name } }: InRepository): Repository {
  const [owner = "", name = ""] = full_name.split("/");
  return { id, owner, name };
}

function headOf(payload: { pull_request: { number: number; head: { sha: string; ref: string | null } } }): Target {
  const { number, head } = payload.pull_request;
  return { commit: head.sha, pulls: [{ number, branch: head.ref ?? undefined }] };
}

function branchOf(ref: string): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
