import { stringify } from "yaml";
import { commitsBetween, isAncestor, mergeBase } from "../../stand-in/git/ancestry.ts";
import type { Commit } from "../../stand-in/git/objects.ts";
import type { Pull } from "../../stand-in/model/pull.ts";
import type { Review } from "../../stand-in/model/review.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { filesFor, FIRST_FILES, POLICY_PATH } from "./files-for.ts";
import { orderPaths, orderText } from "./order-text.ts";
import type { Edit, OrderEdit, Scenario } from "./scenarios.ts";
import type { Policy, PullTruth, ReviewTruth, Truth } from "./truth.ts";

export const BRANCH = "fix/retry";

const PUSHERS = ["agent", "rita", "sam", "tess", "carol", "owner", "checker"];

const SIGNING = {
  "by carol": { author: "carol", signer: "carol" },
  "on GitHub": { author: "carol", signer: "github" },
  badly: { author: "carol", signer: "carol", validSignature: false },
  "in carol's name": { author: "carol", signer: "agent" },
  not: { author: "agent", signer: undefined },
};

const policyOf = (chosen: Scenario["policy"]): Policy => ({
  coordinators: chosen.coordinators ?? [],
  unsigned: chosen.unsigned,
  selfSign: !!chosen.selfSign,
  exempt: chosen.exempt ? ["agent"] : [],
  reviewers: chosen.reviewers ?? [],
  minimum: chosen.minimum ?? 0,
  paths: chosen.guardsAuth ? ["src/auth/**"] : [],
  override: ["owner"],
  cap: chosen.capped ? 10 : null,
});

const policyText = ({ coordinators, exempt, cap, selfSign, ...review }: Policy) =>
  stringify({
    order: { coordinators, exempt, "self-sign": selfSign },
    review,
    limits: cap === null ? {} : { "cap-usd": cap },
  });

/** A stand-in GitHub with one pull request, and beside it the truth of what is done there. */
export class World {
  readonly github = new StandIn();
  readonly repo;
  readonly pull;
  readonly truth: Truth;
  readonly pulls = new Map<Pull, PullTruth>();
  readonly reviews: { review: Review; truth: ReviewTruth }[] = [];

  constructor({ policy: chosen, quirks, start }: Scenario) {
    const { github } = this;
    const policy = policyOf(chosen);
    github.limits.lift();
    const repo = (this.repo = github.createRepo("acme/widgets", {
      files: { ...FIRST_FILES, [POLICY_PATH]: policyText(policy) },
      collaborators: { reader: "read", ...Object.fromEntries(PUSHERS.map((login) => [login, "write" as const])) },
    }));
    github.createTeam("acme/inner", ["tess"], { parent: github.createTeam("acme/core", ["rita", "sam"]) });
    const teams = { "@acme/core": ["rita", "sam", "tess"] };
    this.truth = {
      policy,
      branches: repo.branches,
      forgets: !!quirks.beforeCommit,
      pushers: new Set(PUSHERS),
      teams,
    };

    this.moveBase("main", { file: "src/b.ts", line: 25, to: "new" });
    repo.push("release", "main");
    this.moveBase("release", { file: "src/a.ts", line: 15, to: "new" });

    const fork = start.fork ? repo.fork("agent") : undefined;
    const home = fork ?? repo;
    const work = () => home.commit(BRANCH, filesFor(start.edit, home.tip(BRANCH)));
    home.push(BRANCH, repo.tip(start.target));
    if (start.orderLast) work();
    const { files, signing } = this.order(start.order, home.tip(BRANCH), start.target);
    // An exempt author mostly has no order.
    if (!chosen.exempt || start.order.atRoot) home.commit(BRANCH, files, signing);
    if (!start.orderLast) work();
    this.pull = repo.open(BRANCH, { base: start.target, fork });
    this.note();

    Object.assign(github.quirks, {
      moveReviews: !!quirks.moveReviews,
      beforeCommit: quirks.beforeCommit ?? "kept",
      missingPathError: !quirks.silentMissingPath,
      activityUnavailable: !!quirks.activityUnavailable,
      // A read that lags can't show a head that has already been collected.
      laggingReads: quirks.beforeCommit === "collected" ? 0 : (quirks.laggingReads ?? 0),
      emptyForkLookup: !quirks.fullForkLookup,
    });
  }

  get open() {
    return this.repo.pulls.filter(({ state }) => state === "OPEN");
  }

  truthOf(pull: Pull) {
    return this.pulls.get(pull) as PullTruth;
  }

  /** Call it after anything that moves a branch or a target. */
  note() {
    for (const pull of this.open) {
      const { head, base: target, branch } = pull;
      const base = this.repo.tip(target);
      const past = this.pulls.get(pull);
      const { heads = new Set<Commit>(), commits = new Set<Commit>(), reviews = [] } = past ?? {};
      const bases = past?.target === target ? past.bases : [];
      const rewound = !isAncestor(bases.at(-1) ?? base, base);
      heads.add(head);
      const own = commitsBetween(base, head);
      for (const commit of own) commits.add(commit);
      const same = past?.head === head && past.target === target && past.commitCount === own.length && !rewound;
      for (const review of reviews) {
        review.unsettled ||= rewound || review.target !== target;
        if (past?.head !== head) review.laterHeads.push(head);
      }
      const fork = pull.headRepo !== this.repo;
      this.pulls.set(pull, {
        author: pull.author.login,
        branch,
        fork,
        target,
        head,
        heads,
        commits,
        reviews,
        bases: [...bases, base],
        answeredAt: same ? past.answeredAt : undefined,
        commitCount: own.length,
        replaced: [...(past?.replaced ?? []), ...(past && !isAncestor(past.head, head) ? [past.head] : [])],
      });
    }
  }

  moveBase(branch: string, edit: Edit) {
    this.repo.commit(branch, filesFor(edit, this.repo.tip(branch)), { author: "maintainer" });
    // No reader can tell a base that lags from one that has not moved.
    this.github.lags.clear();
  }

  earlierHead(back: number | null) {
    const others = [...this.truthOf(this.pull).heads].filter((head) => head !== this.pull.head);
    return back === null ? this.pull.head : (others.at(-back) ?? others[0] ?? this.pull.head);
  }

  review(by: string, state: ReviewTruth["state"], { back = null as number | null, below = false, body = "" } = {}) {
    const { pull, repo } = this;
    const former = this.earlierHead(back);
    // GitHub takes a review of any commit that the pull request has held, whether or not it was ever the head.
    const earlier = below && this.truthOf(pull).commits.has(former.parents[0]) ? former.parents[0] : former;
    const head = repo.store.all.has(earlier.oid) ? earlier : pull.head;
    const { now: at } = this.github.clock;
    const { commits, heads, answeredAt = at } = this.truthOf(pull);
    const review = pull.review(by, state, { commit: head, body });
    const truth: ReviewTruth = {
      by,
      state,
      saw: { head, base: repo.tip(pull.base) },
      target: pull.base,
      unsettled: false,
      at,
      held: new Set([...commits, ...heads]),
      answered: answeredAt < at,
      laterHeads: [],
      overrides: false,
      editors: [],
    };
    this.truthOf(pull).reviews.push(truth);
    this.reviews.push({ review, truth });
    return { review, truth };
  }

  order(edit: OrderEdit, head: Commit, target: string) {
    const base = this.repo.tip(target);
    const forkPoints = { "merge base": mergeBase(base, head), "base tip": base, head };
    const text = orderText({
      branch: edit.flaw === "other branch" ? "fix/other" : BRANCH,
      base: edit.base === "own branch" ? BRANCH : (edit.base ?? target),
      forkPoint: edit.forkPoint ? forkPoints[edit.forkPoint]?.oid : undefined,
      class: edit.flaw === "unknown class" ? "skim" : edit.class,
      reviewers: edit.reviewers ?? [],
      cap: edit.flaw === "dear" ? 50 : 4,
    });
    const [own, root] = orderPaths(BRANCH);
    const [path, other] = edit.atRoot ? [root, own] : [own, root];
    return {
      files: { [path]: text, [other]: edit.flaw === "left twice" ? text : null },
      signing: SIGNING[edit.signed],
    };
  }
}
