import { commitsBetween, isAncestor, mergeBase } from "../git/ancestry.ts";
import { type Change, changes } from "../git/changes.ts";
import { mergeCommits } from "../git/merge.ts";
import { type Commit, headline } from "../git/objects.ts";
import { rebase } from "../git/rebase.ts";
import { editTree, type Files } from "../git/tree.ts";
import { accountJson, pullJson } from "../rest/json.ts";
import { type Account, DEFAULT_ADMIN } from "./account.ts";
import { type Authorship, authorship } from "./authorship.ts";
import type { CheckRun, Status } from "./checks.ts";
import { lagReviews } from "./lag.ts";
import { mergeCommit, type MergeCommitOptions } from "./merge-commit.ts";
import type { QueueEntry } from "./merge-queue.ts";
import { Rejection, validate } from "./rejection.ts";
import type { CommitOptions, OpenOptions, Repository, Revision } from "./repository.ts";
import { Review, type ReviewState } from "./review.ts";
import type { Team } from "./team.ts";

/** How many of its commits and files the API lists. */
export const MOST_LISTED = { commits: 250, files: 3000 };

/** Its other fields have their GraphQL names. */
export interface TimelineEvent {
  __typename: string;
  id: string;
  pullRequest: Pull;
  actor: Account;
  createdAt: string;
}

export interface ReviewOptions {
  body?: string;
  commit?: Revision;
}

export interface MergeOptions extends MergeCommitOptions {
  by?: string;
  /** Merges whatever the required checks say, as an administrator can. */
  bypass?: boolean;
  deleteBranch?: boolean;
}

type Rewrite = Pick<Authorship, "signer"> & { by?: string };

export class Pull {
  readonly __typename = "PullRequest";
  readonly repo: Repository;
  readonly headRepo: Repository;
  readonly databaseId: number;
  readonly id: string;
  readonly number: number;
  readonly author: Account;
  readonly branch: string;
  readonly createdAt: string;
  readonly reviews: Review[] = [];
  /** Who is asked to review. A review answers the request. */
  readonly requested = new Set<Account>();
  readonly requestedTeams = new Set<Team>();
  timeline: TimelineEvent[] = [];
  head: Commit;
  base: string;
  /** The base's tip when the pull request last changed, which is what GitHub reports. */
  baseCommit: Commit;
  title: string;
  body: string;
  isDraft: boolean;
  state: "OPEN" | "CLOSED" | "MERGED" = "OPEN";
  updatedAt: string;
  closedAt: string | null = null;
  mergedAt: string | null = null;
  mergedBy: Account | null = null;
  mergeCommit: Commit | null = null;
  /** The copies of its commits that a rebase merge put on the base. */
  rebased: Commit[] = [];
  stack: { number: number; baseRefName: string; pulls: Pull[] } | null = null;
  /** The latest request to merge it in the background. */
  asyncMerge?: { uuid: string; run(): object; result?: object };
  private compared?: { base: Commit; head: Commit; commits: Commit[]; changes?: Change[] };

  constructor(
    repo: Repository,
    headRepo: Repository,
    branch: string,
    options: OpenOptions & { author: string; base: string },
  ) {
    const { github } = repo;
    this.repo = repo;
    this.headRepo = headRepo;
    this.databaseId = github.nextId();
    this.id = `PR_${this.databaseId}`;
    this.number = repo.pulls.length + 1;
    this.author = github.account(options.author);
    this.branch = branch;
    this.createdAt = this.updatedAt = github.clock.now;
    this.head = headRepo.tip(branch);
    this.base = options.base;
    this.baseCommit = repo.tip(options.base);
    this.title = options.title ?? headline(this.head);
    this.body = options.body ?? "";
    this.isDraft = options.draft ?? false;
    github.nodes.set(this.id, this);
    this.refresh();
  }

  get url(): string {
    return `${this.repo.url}/pull/${this.number}`;
  }

  get commits(): Commit[] {
    return this.comparison().commits;
  }

  get changes(): Change[] {
    const compared = this.comparison();
    return (compared.changes ??= changes(mergeBase(compared.base, this.head)?.tree, this.head.tree));
  }

  /** The branch whose rules it is held to. */
  get trunk(): string {
    return this.stack?.baseRefName ?? this.base;
  }

  get queueEntry(): QueueEntry | undefined {
    return this.repo.queues.get(this.trunk)?.entries.find((entry) => entry.pull === this);
  }

  check(name?: string): CheckRun | undefined {
    return this.repo.check(this.head, name);
  }

  status(context?: string): Status | undefined {
    return this.repo.status(this.head, context);
  }

  commit(files: Files, options: CommitOptions = {}): Commit {
    return this.headRepo.commit(this.branch, files, { author: this.author.login, ...options });
  }

  /** Sets the branch, by force if need be. */
  push(revision: Revision, { by = this.author.login } = {}): Commit {
    return this.headRepo.push(this.branch, revision, { by });
  }

  amend(files: Files, { by = this.author.login, signer, message }: Rewrite & { message?: string } = {}): Commit {
    const { store } = this.repo;
    const old = this.headRepo.tip(this.branch);
    const content = { tree: editTree(store, old.tree, files), parents: old.parents, message: message ?? old.message };
    return this.push(store.commit({ ...content, ...this.stamp(by, signer), author: old.author }), { by });
  }

  rebase(options: Rewrite & { onto?: Revision; upstream?: Revision; edit?: Files } = {}): Commit {
    const { by = this.author.login, onto = this.base, upstream = onto, edit } = options;
    const { repo } = this;
    const { committer, signature } = this.stamp(by, options.signer);
    const range = { head: this.headRepo.tip(this.branch), onto: repo.tip(onto), upstream: repo.tip(upstream) };
    const tip = rebase(repo.store, range, { committer, signature });
    if (!edit) return this.push(tip, { by });
    const parents = tip === range.onto ? [tip] : tip.parents;
    const tree = editTree(repo.store, tip.tree, edit);
    return this.push(repo.store.commit({ ...tip, tree, parents, committer, signature }), { by });
  }

  /** Merges the base in: with GitHub's button, or by hand if there is an `edit` to hide in the merge commit. */
  updateBranch(options: Rewrite & { from?: Revision; edit?: Files } = {}): Commit {
    const { by = this.author.login, from = this.base, edit, signer = edit ? undefined : "github" } = options;
    const { store } = this.repo;
    const [ours, theirs] = [this.headRepo.tip(this.branch), this.repo.tip(from)];
    validate(!isAncestor(theirs, ours), "There are no new commits on the base branch.");
    const tree = mergeCommits(store, ours, theirs, edit);
    const message = `Merge branch '${this.base}' into ${this.branch}`;
    return this.push(store.commit({ tree, parents: [ours, theirs], message, ...this.stamp(by, signer) }), { by });
  }

  close({ by = this.author.login } = {}): void {
    this.demandOpen();
    this.dequeue({ by });
    this.refresh();
    this.state = "CLOSED";
    this.closedAt = this.repo.github.clock.now;
    this.finish("closed", by);
  }

  reopen({ by = this.author.login } = {}): void {
    const tip = this.headRepo.branches.get(this.branch);
    validate(this.state === "CLOSED", "The pull request is not closed.");
    validate(tip && isAncestor(this.head, tip), `The ${this.branch} branch was force-pushed or deleted.`);
    Object.assign(this, { state: "OPEN", closedAt: null, head: tip });
    this.refresh();
    this.record("ReopenedEvent", by, {});
    this.finish("reopened", by);
  }

  retarget(base: string, { by = this.author.login, automatic = false } = {}): void {
    this.demandOpen();
    validate(this.repo.branches.has(base), `Proposed base branch '${base}' was not found`);
    const from = { ref: { from: this.base }, sha: { from: this.baseCommit.oid } };
    this.dequeue({ by });
    if (automatic) this.record("AutomaticBaseChangeSucceededEvent", by, { oldBase: this.base, newBase: base });
    else this.record("BaseRefChangedEvent", by, { previousRefName: this.base, currentRefName: base });
    this.base = base;
    this.refresh();
    this.finish("edited", by, { changes: { base: from } });
  }

  retitle(title: string, { by = this.author.login } = {}): void {
    validate(title.trim() && Array.from(title).length <= 256, "Validation Failed: title must be 1 to 256 characters");
    const from = this.title;
    this.title = title.trim();
    if (this.title !== from) this.finish("edited", by, { changes: { title: { from } } });
  }

  /** `by` is null for an account that has since been deleted. */
  review(by: string | null, state: ReviewState = "APPROVED", { body = "", commit }: ReviewOptions = {}): Review {
    const { github } = this.repo;
    const author = github.account(by ?? `deleted-${github.nextId()}`);
    if (by === null) author.deleted = true;
    const verb = state === "APPROVED" ? "approve" : state === "CHANGES_REQUESTED" ? "request changes on" : undefined;
    validate(!verb || author !== this.author, `Can not ${verb} your own pull request`);
    const review = new Review(this, author, state, body, commit ? this.repo.tip(commit) : this.head);
    lagReviews(this);
    this.reviews.push(review);
    if (state !== "PENDING") this.requested.delete(author);
    if (state !== "PENDING") review.announce("submitted", author.login);
    return review;
  }

  /** From a login or `org/team`. A request that stands already leaves no trace. */
  requestReview(name: string, { by = this.author.login } = {}): void {
    const { requestedReviewer, standing, payload } = this.reviewerNamed(name);
    if (standing.has(requestedReviewer)) return;
    standing.add(requestedReviewer);
    this.record("ReviewRequestedEvent", by, { requestedReviewer });
    this.finish("review_requested", by, payload);
  }

  removeRequest(name: string, { by = this.author.login } = {}): void {
    const { requestedReviewer, standing, payload } = this.reviewerNamed(name);
    if (standing.delete(requestedReviewer)) this.finish("review_request_removed", by, payload);
  }

  private reviewerNamed(name: string): { requestedReviewer: object; standing: Set<object>; payload: object } {
    const { github } = this.repo;
    const team = github.teams.get(name.toLowerCase());
    if (team)
      return {
        requestedReviewer: team,
        standing: this.requestedTeams,
        payload: { requested_team: { slug: team.slug } },
      };
    const account = github.account(name);
    return {
      requestedReviewer: account,
      standing: this.requested,
      payload: { requested_reviewer: accountJson(account) },
    };
  }

  approve(by: string | null, options?: ReviewOptions): Review {
    return this.review(by, "APPROVED", options);
  }

  requestChanges(by: string | null, options?: ReviewOptions): Review {
    return this.review(by, "CHANGES_REQUESTED", options);
  }

  merge(options: MergeOptions = {}): Commit {
    const { by = DEFAULT_ADMIN, bypass } = options;
    this.demandMergeable(bypass);
    if (!bypass && this.repo.queues.has(this.trunk))
      throw new Rejection(405, "Changes must be made through the merge queue");
    const onto = this.repo.tip(this.base);
    const commit = mergeCommit(this, onto, by, options);
    this.dequeue({ by });
    this.landed(commit, by, onto);
    this.repo.push(this.base, commit, { by, as: "pr_merge" });
    if (options.deleteBranch) this.headRepo.deleteBranch(this.branch, { by });
    return commit;
  }

  /** GitHub's "Rebase and merge". */
  rebaseAndMerge({ by = DEFAULT_ADMIN, bypass = false } = {}): Commit {
    this.demandMergeable(bypass);
    const onto = this.repo.tip(this.base);
    const { committer } = this.stamp(by);
    const tip = rebase(this.repo.store, { head: this.head, onto, copyAll: true }, { committer, signature: null });
    this.rebased = commitsBetween(onto, tip);
    for (const commit of this.rebased) this.associate(commit);
    this.landed(tip, by, onto);
    return this.repo.push(this.base, tip, { by, as: "pr_merge" });
  }

  enqueue({ by = DEFAULT_ADMIN, bypass = false } = {}): QueueEntry {
    this.demandMergeable(bypass);
    return this.repo.queue(this.trunk).add(this, by);
  }

  dequeue({ by = DEFAULT_ADMIN } = {}): void {
    this.repo.queues.get(this.trunk)?.remove(this, by);
  }

  // The rest is for the repository, the queue and reviews to call.

  headMoved(after: Commit, forced: boolean, by: string): void {
    const before = this.head;
    this.dequeue({ by });
    this.head = after;
    this.refresh(forced ? this.commits : commitsBetween(before, after));
    if (forced) this.recordForcePush("HeadRefForcePushedEvent", before, after, by);
    if (this.repo.github.quirks.moveReviews && (forced || after.parents.length > 1)) {
      for (const review of this.reviews) if (review.commit === before) review.commit = after;
    }
    this.announce("synchronize", by, { before: before.oid, after: after.oid });
  }

  landed(commit: Commit, by: string, onto = this.baseCommit): void {
    const { github } = this.repo;
    this.state = "MERGED";
    this.baseCommit = onto;
    this.mergeCommit = commit;
    this.mergedBy = github.account(by);
    this.mergedAt = this.closedAt = github.clock.now;
    this.associate(commit);
    this.announce("closed", by);
  }

  recordForcePush(type: string, before: Commit, after: Commit, by: string): void {
    this.record(type, by, { before: this.repo.github.quirks.beforeCommit === "null" ? null : before, after });
  }

  record(type: string, by: string, fields: object): void {
    const { github } = this.repo;
    const common = { id: `E_${github.nextId()}`, pullRequest: this, actor: github.account(by) };
    this.timeline.push({ __typename: type, ...common, createdAt: github.clock.now, ...fields });
  }

  announce(action: string, by: string, fields?: object, name = "pull_request"): void {
    this.updatedAt = this.repo.github.clock.now;
    const number = name === "pull_request" ? { number: this.number } : {};
    this.repo.announce(name, by, { action, ...number, pull_request: pullJson(this), ...fields });
  }

  private finish(action: string, by: string, fields?: object): void {
    this.announce(action, by, fields);
    this.repo.github.clock.tick();
  }

  private stamp(author: string, signer?: string): ReturnType<typeof authorship> {
    return authorship({ author, signer }, this.repo.github.clock.now);
  }

  private demandOpen(): void {
    validate(this.state === "OPEN", "The pull request is not open.");
  }

  private demandMergeable(bypass = false): void {
    if (this.state !== "OPEN" || this.isDraft) throw new Rejection(405, "Pull Request is not mergeable");
    if (!bypass) this.repo.demandChecks(this.trunk, this.head);
  }

  private refresh(added = this.commits): void {
    this.baseCommit = this.repo.tip(this.base);
    for (const commit of added) this.associate(commit);
  }

  private associate(commit: Commit): void {
    const { pullsByCommit } = this.repo;
    pullsByCommit.set(commit, (pullsByCommit.get(commit) ?? new Set<Pull>()).add(this));
  }

  private comparison(): NonNullable<Pull["compared"]> {
    const { head } = this;
    const base = (this.state === "OPEN" ? this.repo.branches.get(this.base) : undefined) ?? this.baseCommit;
    if (this.compared?.base !== base || this.compared.head !== head) {
      this.compared = { base, head, commits: commitsBetween(base, head) };
    }
    return this.compared;
  }
}
