import { commitsBetween, isAncestor } from "../git/ancestry.ts";
import { type Commit, NO_COMMIT, ObjectStore } from "../git/objects.ts";
import { blobOf, editTree, entryAt, type Files } from "../git/tree.ts";
import { accountJson, checkRunJson, checkSuiteJson, repositoryJson } from "../rest/json.ts";
import type { StandIn } from "../stand-in.ts";
import { pushPayload } from "../webhooks/push-payload.ts";
import { type Account, DEFAULT_ADMIN, DEFAULT_AUTHOR } from "./account.ts";
import type { App } from "./app.ts";
import { type Authorship, authorship, withCoAuthors } from "./authorship.ts";
import { type CheckRun, Checks, type CheckSuite, type RequiredCheck, type Status } from "./checks.ts";
import type { Installation } from "./installation.ts";
import { lagPush } from "./lag.ts";
import { MergeQueue } from "./merge-queue.ts";
import { MOST_LISTED, Pull } from "./pull.ts";
import { found, Rejection, validate } from "./rejection.ts";
import { checksRequiredBy, classicChecks, type Ruleset } from "./ruleset.ts";

export type Role = "none" | "read" | "triage" | "write" | "maintain" | "admin";

/** A commit, a branch name, or a full or abbreviated id. */
export type Revision = Commit | string;

export interface CommitOptions extends Authorship {
  message?: string;
  /** Named in `Co-authored-by` trailers. */
  coAuthors?: string[];
  /** Who pushes; the author unless given. */
  by?: string;
  /** The parent; else the branch's tip, or the default branch's for a new branch. */
  from?: Revision;
}

export interface OpenOptions {
  author?: string;
  base?: string;
  title?: string;
  body?: string;
  draft?: boolean;
  /** The fork that holds the branch. */
  fork?: Repository;
  /** Committed to the branch first, by the author. */
  files?: Files;
}

export interface Activity {
  id: number;
  type: "push" | "force_push" | "branch_creation" | "branch_deletion" | "pr_merge" | "merge_queue_merge";
  branch: string;
  before: string;
  after: string;
  actor: Account;
  timestamp: string;
}

export class Repository {
  readonly __typename = "Repository";
  readonly github: StandIn;
  readonly databaseId: number;
  readonly owner: Account;
  name: string;
  readonly parent?: Repository;
  readonly store: ObjectStore;
  readonly branches = new Map<string, Commit>();
  /** The name that each renamed branch has now. */
  readonly renamedBranches = new Map<string, string>();
  readonly pulls: Pull[] = [];
  /** Every pull request that has ever held, or was merged as, a commit. */
  readonly pullsByCommit = new Map<Commit, Set<Pull>>();
  readonly activity: Activity[] = [];
  readonly queues = new Map<string, MergeQueue>();
  isPrivate = false;
  defaultBranch = "main";
  /** Classic branch protection. */
  requiredChecks: RequiredCheck[] = [];
  classic = { enforceAdmins: false, requiresPulls: false };
  readonly rulesets: Ruleset[] = [];
  /** Further fields of the REST object, under their REST names. */
  settings: Record<string, unknown> = {
    archived: false,
    allow_merge_commit: true,
    allow_squash_merge: true,
    merge_commit_title: "MERGE_MESSAGE",
    merge_commit_message: "PR_TITLE",
    squash_merge_commit_title: "COMMIT_OR_PR_TITLE",
    squash_merge_commit_message: "COMMIT_MESSAGES",
  };
  readonly roles = new Map<string, Role>([
    [DEFAULT_AUTHOR, "write"],
    [DEFAULT_ADMIN, "admin"],
  ]);
  readonly results = new Map<Commit, Checks>();
  private readonly pushed = new Set<Commit>();

  constructor(github: StandIn, owner: Account, name: string, parent?: Repository) {
    this.github = github;
    this.databaseId = github.nextId();
    this.owner = owner;
    this.name = name;
    this.parent = parent;
    this.store = parent?.store ?? new ObjectStore();
  }

  get fullName(): string {
    return `${this.owner.login}/${this.name}`;
  }

  get url(): string {
    return `https://github.com/${this.fullName}`;
  }

  get installation(): Installation | undefined {
    const installation = this.github.installationOn(this.owner);
    return installation?.repos.has(this) ? installation : undefined;
  }

  permission(login: string): Role {
    return login === this.owner.login ? "admin" : (this.roles.get(login.toLowerCase()) ?? "none");
  }

  canPush(login: string): boolean {
    return ["write", "maintain", "admin"].includes(this.permission(login));
  }

  setPermission(login: string, role: Role): void {
    const action = role === "none" ? "removed" : this.permission(login) === "none" ? "added" : "edited";
    this.roles.set(login.toLowerCase(), role);
    this.announce("member", DEFAULT_ADMIN, { action, member: accountJson(this.github.account(login)), changes: {} });
    this.github.clock.tick();
  }

  setDefaultBranch(branch: string): void {
    validate(this.branches.has(branch), `The branch ${branch} was not found.`);
    const from = this.defaultBranch;
    this.defaultBranch = branch;
    this.announce("repository", DEFAULT_ADMIN, { action: "edited", changes: { default_branch: { from } } });
    this.github.clock.tick();
  }

  /** The old name goes on leading here, until another repository takes it. */
  rename(name: string): void {
    const from = this.name;
    this.name = name;
    this.github.repos.set(this.fullName.toLowerCase(), this);
    this.announce("repository", DEFAULT_ADMIN, { action: "renamed", changes: { repository: { name: { from } } } });
    this.github.clock.tick();
  }

  /** Open pull requests into the branch follow it, and those from it are closed. */
  renameBranch(from: string, to: string, { by = DEFAULT_ADMIN } = {}): void {
    const tip = this.tip(from);
    validate(!this.branches.has(to), `The branch ${to} already exists.`);
    for (const pull of this.pullsFrom(from)) pull.close({ by });
    for (const pull of this.pullsInto(from)) pull.base = to;
    this.branches.set(to, tip).delete(from);
    for (const [old, now] of this.renamedBranches) if (now === from) this.renamedBranches.set(old, to);
    this.renamedBranches.set(from, to);
    this.record("branch_deletion", from, tip, undefined, by);
    this.record("branch_creation", to, undefined, tip, by);
    if (this.defaultBranch === from) this.setDefaultBranch(to);
    else this.github.clock.tick();
  }

  fork(owner = DEFAULT_AUTHOR): Repository {
    const fork = new Repository(this.github, this.github.account(owner), this.name, this);
    Object.assign(fork, { isPrivate: this.isPrivate, defaultBranch: this.defaultBranch });
    for (const [branch, tip] of this.branches) fork.branches.set(branch, tip);
    this.github.repos.set(fork.fullName.toLowerCase(), fork);
    return fork;
  }

  find(revision: Revision): Commit | undefined {
    if (typeof revision !== "string") return revision;
    const pull = /^(?:refs\/)?pull\/(\d+)\/head$/.exec(revision);
    if (pull) return this.pulls[Number(pull[1]) - 1]?.head;
    const branch = revision === "HEAD" ? this.defaultBranch : revision.replace(/^(refs\/)?heads\//, "");
    const object = this.branches.get(branch) ?? this.store.find(revision);
    return object?.kind === "commit" ? object : undefined;
  }

  tip(revision: Revision = this.defaultBranch): Commit {
    return found(this.find(revision), `No commit found for ${typeof revision === "string" ? revision : ""}`);
  }

  read(path: string, revision?: Revision): string | undefined {
    return blobOf(entryAt(this.tip(revision).tree, path))?.bytes.toString();
  }

  /** Makes a commit on the first parent's tree, and pushes nothing. */
  makeCommit(parents: Revision[], files: Files, options: CommitOptions = {}): Commit {
    const commits = parents.map((parent) => this.tip(parent));
    const subject = options.message ?? `Change ${Object.keys(files)[0] ?? "nothing"}`;
    return this.store.commit({
      tree: editTree(this.store, commits[0]?.tree, files),
      parents: commits,
      message: withCoAuthors(subject, options.coAuthors),
      ...authorship(options, this.github.clock.now),
    });
  }

  commit(branch: string, files: Files, options: CommitOptions = {}): Commit {
    const parent = options.from ?? this.branches.get(branch) ?? this.branches.get(this.defaultBranch);
    const commit = this.makeCommit(parent ? [parent] : [], files, options);
    return this.push(branch, commit, { by: options.by ?? commit.author.login ?? undefined });
  }

  /** Sets the branch, by force if need be. */
  push(branch: string, revision: Revision, options: { by?: string; as?: Activity["type"] } = {}): Commit {
    const { github } = this;
    const { by = DEFAULT_AUTHOR } = options;
    const [before, after] = [this.branches.get(branch), this.tip(revision)];
    if (before === after) return after;
    const forced = before !== undefined && !isAncestor(before, after);
    const commits = commitsBetween(before ?? this.branches.get(this.defaultBranch), after);
    const fresh = commits.filter((commit) => !this.pushed.has(commit));
    for (const commit of commits) {
      this.store.all.set(commit.oid, commit);
      this.pushed.add(commit);
    }
    lagPush(this, branch, fresh);

    this.branches.set(branch, after);
    this.record(options.as ?? (forced ? "force_push" : before ? "push" : "branch_creation"), branch, before, after, by);
    for (const { app, repos, permissions } of github.installations.values()) {
      if (repos.has(this) && permissions.checks === "write") this.suite(after, app, branch);
    }
    this.announce("push", by, pushPayload({ branch, before, after, forced, commits, by }));
    for (const pull of this.pullsFrom(branch)) pull.headMoved(after, forced, by);
    if (forced) {
      for (const pull of this.pullsInto(branch)) pull.recordForcePush("BaseRefForcePushedEvent", before, after, by);
      if (github.quirks.beforeCommit === "collected") this.collect(commitsBetween(after, before));
    }
    for (const commit of commits) {
      for (const pull of this.pullsByCommit.get(commit) ?? []) {
        if (pull.state === "OPEN" && pull.base === branch && pull.head === commit) pull.landed(after, by, before);
      }
    }
    github.clock.tick();
    return after;
  }

  /** Closes its pull requests, but retargets those into it if it has itself been merged. */
  deleteBranch(branch: string, { by = DEFAULT_ADMIN } = {}): void {
    const before = this.tip(branch);
    const merged = this.pulls.findLast(
      (pull) => pull.state === "MERGED" && pull.headRepo === this && pull.branch === branch,
    );
    for (const pull of this.pullsFrom(branch)) pull.close({ by });
    for (const pull of this.pullsInto(branch)) {
      if (merged) pull.retarget(merged.base, { by, automatic: true });
      else pull.close({ by });
    }
    this.branches.delete(branch);
    this.record("branch_deletion", branch, before, undefined, by);
    this.announce("push", by, pushPayload({ branch, before, forced: false, commits: [], by }));
    this.github.clock.tick();
  }

  open(branch: string, options: OpenOptions = {}): Pull {
    const { fork: headRepo = this, base = this.defaultBranch, files } = options;
    const author = options.author ?? options.fork?.owner.login ?? DEFAULT_AUTHOR;
    if (files) headRepo.commit(branch, files, { author, from: headRepo.branches.get(branch) ?? this.tip(base) });
    const twin = headRepo.pullsFrom(branch).some((pull) => pull.repo === this && pull.base === base);
    validate(!twin, `A pull request already exists for ${headRepo.owner.login}:${branch}.`);
    const pull = new Pull(this, headRepo, branch, { ...options, author, base });
    this.pulls.push(pull);
    pull.announce("opened", author);
    this.github.clock.tick();
    return pull;
  }

  /** The open pull requests from this branch, here and in the parent repository. */
  pullsFrom(branch: string): Pull[] {
    const matches = (pull: Pull): boolean => pull.branch === branch && pull.headRepo === this && pull.state === "OPEN";
    return [...this.pulls.filter(matches), ...(this.parent?.pulls.filter(matches) ?? [])];
  }

  pullsInto(branch: string): Pull[] {
    return this.pulls.filter((pull) => pull.base === branch && pull.state === "OPEN");
  }

  /** Makes a stack of pull requests, bottom first. */
  stack(...pulls: [Pull, ...Pull[]]): void {
    const stack = { number: this.github.nextId(), baseRefName: pulls[0].base, pulls };
    for (const pull of pulls) pull.stack = stack;
    for (const pull of pulls) pull.announce("stacked", pull.author.login);
    this.github.clock.tick();
  }

  /** The branch's merge queue, which this turns on. */
  queue(branch = this.defaultBranch): MergeQueue {
    const queue = this.queues.get(branch) ?? new MergeQueue(this, branch);
    this.queues.set(branch, queue);
    return queue;
  }

  checks(revision: Revision): Checks {
    const commit = this.tip(revision);
    const checks = this.results.get(commit) ?? new Checks();
    this.results.set(commit, checks);
    return checks;
  }

  check(revision: Revision, name = "ordergate"): CheckRun | undefined {
    return this.checks(revision).runs.findLast((run) => run.name === name);
  }

  status(revision: Revision, context = "ordergate"): Status | undefined {
    return this.checks(revision).statuses.findLast((status) => status.context === context);
  }

  /** The App's suite on the commit, made if there is none. */
  suite(commit: Commit, app: App, branch: string | null = null): CheckSuite {
    const { suites } = this.checks(commit);
    const existing = suites.find((suite) => suite.app === app);
    if (existing) return existing;
    const suite = { id: this.github.nextId(), app, commit, branch, createdAt: this.github.clock.now, runs: [] };
    suites.push(suite);
    return suite;
  }

  /** Presses Re-run on the newest run of that name, or on its whole suite. */
  rerun(revision: Revision, { name = "ordergate", suite = false, by = DEFAULT_ADMIN } = {}): void {
    const run = found(this.check(revision, name), `There is no check run named ${name}.`);
    const [event, subject] = suite
      ? ["check_suite", checkSuiteJson(this, run.suite)]
      : ["check_run", checkRunJson(this, run)];
    this.announce(event, by, { action: "rerequested", [event]: subject });
    this.github.clock.tick();
  }

  /** As many of a diff's files as the API lists. */
  listable<T>(files: T[]): T[] {
    validate(
      files.length <= this.github.quirks.refuseDiffsAbove,
      "Server Error: Sorry, this diff is taking too long to generate.",
    );
    return files.slice(0, MOST_LISTED.files);
  }

  demandChecks(branch: string, commit: Commit): void {
    for (const required of [...classicChecks(this, branch), ...checksRequiredBy(this, branch)]) {
      const standing = this.checks(commit).standing(required);
      if (standing !== "passing")
        throw new Rejection(405, `Required status check "${required.context}" is ${standing}.`);
    }
  }

  announce(name: string, by: string, fields: object): void {
    const sender = accountJson(this.github.account(by));
    this.github.webhooks.emit(name, this.installation, { ...fields, repository: repositoryJson(this), sender });
  }

  private record(
    type: Activity["type"],
    branch: string,
    before: Commit | undefined,
    after: Commit | undefined,
    by: string,
  ): void {
    const { github } = this;
    const ends = { before: before?.oid ?? NO_COMMIT, after: after?.oid ?? NO_COMMIT };
    const actor = github.account(by);
    this.activity.push({ id: github.nextId(), type, branch, ...ends, actor, timestamp: github.clock.now });
  }

  private collect(commits: Commit[]): void {
    const tips = [...this.github.repos.values()]
      .filter(({ store }) => store === this.store)
      .flatMap((repo) => [...repo.branches.values(), ...repo.pulls.map((pull) => pull.head)]);
    for (const commit of commits) if (!tips.some((tip) => isAncestor(commit, tip))) this.store.all.delete(commit.oid);
  }
}
