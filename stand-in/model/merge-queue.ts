import { Conflict } from "../git/merge.ts";
import type { Commit } from "../git/objects.ts";
import { pushedCommitJson } from "../webhooks/push-payload.ts";
import { type Account, DEFAULT_ADMIN } from "./account.ts";
import { mergeCommit } from "./merge-commit.ts";
import type { Pull } from "./pull.ts";
import { found, validate } from "./rejection.ts";
import type { Repository } from "./repository.ts";

const QUEUE_BOT = "github-merge-queue[bot]";

export interface QueueEntry {
  pull: Pull;
  /** The merge group's commit, its parent and its branch. */
  head: Commit;
  base: Commit;
  branch: string;
  enqueuer: Account;
  enqueuedAt: string;
}

export class MergeQueue {
  readonly entries: QueueEntry[] = [];
  readonly repo: Repository;
  readonly branch: string;
  method: "merge" | "squash" = "merge";

  constructor(repo: Repository, branch: string) {
    this.repo = repo;
    this.branch = branch;
  }

  add(pull: Pull, by: string): QueueEntry {
    validate(!pull.queueEntry, "The pull request is already in the queue");
    const entry = this.build(pull, this.repo.github.account(by), this.repo.github.clock.now);
    pull.announce("enqueued", by);
    return entry;
  }

  /** The entries behind it get new merge groups. */
  remove(pull: Pull, by: string): void {
    const index = this.entries.findIndex((entry) => entry.pull === pull);
    if (index < 0) return;
    const removed = this.entries.splice(index);
    for (const entry of removed) this.destroy(entry, entry.pull === pull ? "dequeued" : "invalidated");
    pull.announce("dequeued", by, { reason: "MANUAL" });
    for (const entry of removed.slice(1)) {
      try {
        this.build(entry.pull, entry.enqueuer, entry.enqueuedAt);
      } catch (error) {
        if (!(error instanceof Conflict)) throw error;
        entry.pull.announce("dequeued", QUEUE_BOT, { reason: "MERGE_CONFLICT" });
      }
    }
  }

  /** Merges an entry and all ahead of it. Only that entry's merge group has to pass. */
  merge(through = this.entries.at(-1)?.pull, { bypass = false } = {}): Commit {
    const last = found(through?.queueEntry, "The pull request is not in the queue");
    validate(this.entries[0]?.base === this.repo.tip(this.branch), "The branch has moved under the queue");
    if (!bypass) this.repo.demandChecks(this.branch, last.head);
    for (const entry of this.entries.splice(0, this.entries.indexOf(last) + 1)) {
      entry.pull.landed(entry.head, entry.enqueuer.login, entry.base);
      this.destroy(entry, "merged");
    }
    return this.repo.push(this.branch, last.head, { by: QUEUE_BOT, as: "merge_queue_merge" });
  }

  private build(pull: Pull, enqueuer: Account, enqueuedAt: string): QueueEntry {
    const base = this.entries.at(-1)?.head ?? this.repo.tip(this.branch);
    const head = mergeCommit(pull, base, enqueuer.login, { method: this.method });
    const branch = `gh-readonly-queue/${this.branch}/pr-${pull.number}-${base.oid}`;
    const entry = { pull, head, base, branch, enqueuer, enqueuedAt };
    this.entries.push(entry);
    this.repo.push(branch, head, { by: QUEUE_BOT });
    this.announce(entry, { action: "checks_requested" });
    return entry;
  }

  private destroy(entry: QueueEntry, reason: string): void {
    this.repo.branches.delete(entry.branch);
    this.announce(entry, { action: "destroyed", reason });
  }

  private announce({ head, base, branch }: QueueEntry, fields: object): void {
    this.repo.announce("merge_group", DEFAULT_ADMIN, {
      ...fields,
      merge_group: {
        head_sha: head.oid,
        head_ref: `refs/heads/${branch}`,
        base_sha: base.oid,
        base_ref: `refs/heads/${this.branch}`,
        head_commit: pushedCommitJson(head),
      },
    });
  }
}
