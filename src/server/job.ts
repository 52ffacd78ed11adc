import type { Target } from "../model/target.ts";
import type { Repository } from "../forges/github/installations/installations.ts";
import type { Share } from "../forges/github/installations/shares.ts";

interface Common {
  installation: number;
  /** Set on work that can wait for events. */
  share?: Share;
  /** Attempts in a row that have failed. */
  failures?: number;
}

/** Judge one commit and publish the answer. */
export interface CommitJob extends Common {
  kind: "commit";
  repository: Repository;
  target: Target;
  /** Heads that it replaced besides `target.previous`, from repeats. */
  alsoPrevious?: string[];
  /** Write even an unchanged answer. */
  force?: boolean;
  /** All that happened is that a pull request closed, which can make no answer worse. */
  onlyClosed?: boolean;
  /** Times in a row that GitHub has not shown what the event told of. */
  lags?: number;
  /** The check already says that GitHub can't be read. */
  withdrawn?: boolean;
  /** When a write last went unanswered. It may land yet, over a newer one. */
  doubtedAt?: number;
}

/** Post the final record of the pull requests that one commit merged. */
export interface MergedJob extends Common {
  kind: "merged";
  repository: Repository;
  commit: string;
  pulls: number[];
  /** Times in a row that GitHub has not shown the merge. */
  lags?: number;
}

/** Judge a repository's open pull requests, or those into `base`. */
export interface RepositoryJob extends Common {
  kind: "repository";
  repository: Repository;
  base?: string;
}

/** Judge the open pull requests in all of an installation's repositories. */
export interface InstallationJob extends Common {
  kind: "installation";
}

/** The same as far as the sweep's share goes, from where it last ran out. */
export interface SweepJob extends Common {
  kind: "sweep";
  after?: { repository: number; pull: number };
}

/** Start a sweep of each installation. */
export interface RoundJob extends Common {
  kind: "round";
  installation: typeof NO_INSTALLATION;
}

/** Jobs hold identifiers only. A new kind needs a member here, a case in `keyOf`, and one in `run-job.ts`. */
export type Job = CommitJob | MergedJob | RepositoryJob | InstallationJob | SweepJob | RoundJob;

/** Work that the App does in its own name. */
export const NO_INSTALLATION = 0;

/** Jobs with one key are repeats: they are merged, and run one at a time. */
export function keyOf(job: Job): string {
  switch (job.kind) {
    case "commit":
      return `commit/${job.repository.id}/${job.target.commit}`;
    case "merged":
      return `merged/${job.repository.id}/${job.commit}`;
    case "repository":
      return `repository/${job.repository.id}/${job.base ?? ""}`;
    case "installation":
    case "sweep":
    case "round":
      return `${job.kind}/${job.installation}`;
  }
}
