import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@jest/globals";
import { addSigningKey } from "../../../stand-in/gitea/signing-keys.ts";
import { scratch } from "../../support/run.ts";
import { git, GitCopy } from "./git-copy.ts";

export const GATE = "gate";

const REVIEWS = {
  approved: ["APPROVED", "pull_request_review_approved"],
  "changes-requested": ["REQUEST_CHANGES", "pull_request_review_rejected"],
  commented: ["COMMENT", "pull_request_review_comment"],
  pending: ["PENDING"],
};

const keys = new Map();
const seconds = () => Math.floor(Date.now() / 1000);

/** Tries until `act` stops rejecting, or 20 seconds are up. */
export async function eventually(act, deadline = Date.now() + 20_000) {
  try {
    return await act();
  } catch (error) {
    if (Date.now() > deadline) throw error;
    await sleep(100);
    return eventually(act, deadline);
  }
}

let looking;

/** Resolves once the gate's queue has been seen empty. Plays that run side by side share one look at it. */
async function whenIdle(gate) {
  const look = () => (looking ??= sleep(50).then(() => ((looking = undefined), gate.metric("ordergate_queue_size"))));
  while ((await look()) > 0);
}

/** Whether a rule could need the clock to tell which of two steps came first. */
function areTimed(one, other) {
  if (one.open.length === 0) return false;
  if (one.kind === "push" && other.kind === "push") return !!(one.commit.signature || other.commit.signature);
  const timed = ["review", "push", "retarget", "merge", "updateBranch", "close", "reopen"];
  return one.kind !== other.kind && [one, other].every(({ kind }) => timed.includes(kind));
}

/** Takes a real Gitea through a script. After each step it waits for that step's webhooks, and for the gate's answer. */
export class Play {
  /** Gitea's own for each repository, pull request and review of the script. */
  real = new Map();
  times = new Map();
  waiting = [];

  constructor(gitea, gate, { owner, steps }) {
    Object.assign(this, { gitea, gate, owner, steps });
    this.repo = steps.find(({ kind }) => kind === "create").repo;
    this.admin = gitea.admin.api;
  }

  /** Resolves to whether Gitea told the gate of the last step. */
  async run() {
    const { steps } = this;
    const opening = steps.find(({ kind }) => kind === "open").at;
    const started = seconds();
    const timeOf = (at) => (at < opening ? started - (opening - at) / 1000 : (this.times.get(at) ?? seconds()));
    this.copy = new GitCopy(this.repo.store, { timeOf, signers: await this.addPeople() });
    await this.admin("POST", "/orgs", { username: this.owner });

    let ended = 0;
    for (const [index, step] of steps.entries()) {
      this.before = steps[index - 1];
      if (this.before && areTimed(this.before, step)) await sleep(Math.max(0, (ended + 1) * 1000 - Date.now()));
      this.times.set(step.at, seconds());
      [this.since, this.expected] = [this.gate.webhooks.events.length, []];
      await this.acts[step.kind](step, steps[index + 1]);
      await Promise.all(this.expected);
      ended = seconds();
      if (step.open.length > 0 && this.expected.length > 0) await whenIdle(this.gate);
    }
    for (const { pull, head, base } of steps.at(-1).open) {
      const shown = await this.onPull(GATE, "GET", pull, "");
      expect([shown.state, shown.head.sha, shown.base.ref]).toEqual(["open", this.copy.idOf(head), base]);
    }
    return this.expected.length > 0;
  }

  /** Makes the account of everyone who is in a commit, and resolves to the signers. */
  async addPeople() {
    const commits = [...this.repo.store.all.values()].filter(({ kind }) => kind === "commit");
    const logins = new Set(
      commits.flatMap(({ author, committer }) => [author.login ?? [], committer.login ?? []].flat()),
    );
    for (const login of logins) await this.gitea.account(login);
    const signers = new Map();
    for (const { signature, committer } of commits) {
      if (!signature || !committer.login) continue;
      const account = await this.gitea.account(signature.signer);
      if (!keys.has(account)) keys.set(account, addSigningKey(this.gitea.url, account, scratch()));
      signers.set(account.login, await keys.get(account));
    }
    return signers;
  }

  fullName(repo = this.repo) {
    return this.real.get(repo).full_name;
  }

  remote(repo) {
    return `${this.gitea.url}/${this.fullName(repo)}.git`;
  }

  async call(login, method, path, body, repo = this.repo) {
    return (await this.gitea.account(login)).api(method, `/repos/${this.fullName(repo)}${path}`, body);
  }

  onPull(login, method, pull, path, body) {
    return this.call(login, method, `/pulls/${pull.number}${path}`, body);
  }

  /** The step has not ended until a webhook of this type has come, about this pull request or branch. */
  hear(type, about, repo = this.repo) {
    const { id } = this.real.get(repo);
    const matches = ({ type: given, payload: { repository, pull_request: pull, ref } }) =>
      given === type &&
      repository.id === id &&
      (about.number ? pull?.number === about.number : ref.replace("refs/heads/", "") === about);
    const lost = () => Promise.reject(new Error(`Gitea sent no ${type} about ${about.number ?? about}.`));
    this.expected.push(this.gate.webhooks.until(matches, this.since).catch(lost));
  }

  hearPush({ open }, repo, branch) {
    this.hear("push", branch, repo);
    for (const { pull } of open)
      if (pull.headRepo === repo && pull.branch === branch) this.hear("pull_request_sync", pull);
  }

  /** Gitea retargets or closes the pull requests into a deleted branch in the background, and tells of no retarget. */
  async awaitDeletion(repo, branch) {
    this.real.get(repo).tips.delete(branch);
    this.hear("delete", branch, repo);
    for (const { pull } of this.before.open.filter(({ base }) => base === branch))
      await eventually(async () => {
        const { state, base } = await this.onPull(GATE, "GET", pull, "");
        if (state === "open" && base.ref === branch) throw new Error(`#${pull.number} still targets ${branch}.`);
      });
  }

  async setRole(login, role) {
    await this.gitea.account(login);
    await this.admin("PUT", `/repos/${this.fullName()}/collaborators/${login}`, { permission: role });
    this.roles.set(login, role);
  }

  /** A script checks nobody's permission, and Gitea does. */
  async withRole(login, role, act) {
    const own = this.roles.get(login) ?? "read";
    if (own === role || own === "admin") return act();
    await this.setRole(login, role);
    await act();
    return this.setRole(login, own);
  }

  /** Takes a commit that Gitea has made for the script's. */
  async adopt(commit, repo, branch) {
    const { id } = (await this.call(GATE, "GET", `/branches/${branch}`, undefined, repo)).commit;
    await git(await this.gitea.account(GATE), "fetch", "--quiet", "--no-write-fetch-head", this.remote(repo), id);
    this.copy.ids.set(commit, id);
  }

  async edit({ pull, by }, change) {
    await this.onPull(by, "PATCH", pull, "", change);
    this.hear("pull_request", pull);
  }

  acts = {
    create: async ({ repo, commit, roles, ...step }, next) => {
      this.real.set(repo, await this.admin("POST", `/orgs/${this.owner}/repos`, { name: "widgets" }));
      this.roles = new Map();
      for (const [login, role] of [...roles, [GATE, "write"]]) await this.setRole(login, role);
      await this.acts.push({ ...step, repo, commit, branch: "main", by: "maintainer" }, next);
    },

    push: async (step, next) => {
      const { repo, branch, commit, by, open } = step;
      const before = this.real.get(repo);
      before.tips ??= new Map();
      if (before.tips.get(branch) === commit) return;
      before.tips.set(branch, commit);
      this.waiting.push(step);
      // Until a pull request is open, new branches go in one push.
      if (open.length === 0 && next?.kind === "push" && next.repo === repo && !before.tips.has(next.branch)) return;
      const pushes = this.waiting.splice(0);
      const refs = pushes.map((one) => `+${this.copy.idOf(one.commit)}:refs/heads/${one.branch}`);
      const pusher = await this.gitea.account(repo === this.repo ? by : repo.owner.login);
      const send = () => git(pusher, "push", "--quiet", this.remote(repo), ...refs);
      await (repo === this.repo ? this.withRole(by, "write", send) : send());
      for (const one of pushes) this.hearPush(one, repo, one.branch);
    },

    fork: async ({ fork }) => {
      this.real.set(fork, await this.call(fork.owner.login, "POST", "/forks", { name: `widgets-${this.owner}` }));
      this.real.get(fork).tips = new Map(this.real.get(this.repo).tips);
    },

    open: async ({ pull, by, base, title, body }) => {
      const head = pull.headRepo === this.repo ? pull.branch : `${pull.headRepo.owner.login}:${pull.branch}`;
      const open = () => this.call(by, "POST", "/pulls", { head, base, title, body });
      await (pull.headRepo === this.repo ? this.withRole(by, "write", open) : open());
      this.hear("pull_request", pull);
    },

    close: (step) => this.edit(step, { state: "closed" }),
    reopen: (step) => this.edit(step, { state: "open" }),
    retarget: (step) => this.edit(step, { base: step.base }),
    retitle: (step) => this.edit(step, { title: step.title }),

    review: async ({ review, pull, by, deleted, says, body, commit }) => {
      const login = deleted ? `${by}-${this.owner}` : by;
      const [event, type] = REVIEWS[says];
      // Gitea takes only an approval without words.
      const words = this.copy.text(body) || (says === "approved" ? "" : "See above.");
      const given = { event, body: words, commit_id: this.copy.idOf(commit) };
      this.real.set(review, await this.onPull(login, "POST", pull, "/reviews", given));
      if (type) this.hear(type, pull);
      if (!deleted) return;
      await Promise.all(this.expected.splice(0));
      await this.admin("DELETE", `/admin/users/${login}`);
    },

    requestReview: async ({ pull, by, login }) => {
      await this.onPull(by, "POST", pull, "/requested_reviewers", { reviewers: [login] });
      this.hear("pull_request_review_request", pull);
    },

    dismiss: ({ review, by }) =>
      this.withRole(by, "admin", () =>
        this.onPull(by, "POST", review.pull, `/reviews/${this.real.get(review).id}/dismissals`, {
          message: "Dismissed",
        }),
      ),

    eraseTimeline: async ({ pull }) => {
      for (const { id, type } of await this.call("agent", "GET", `/issues/${pull.number}/timeline`))
        if (type === "dismiss_review") await this.call("agent", "DELETE", `/issues/comments/${id}`);
    },

    updateBranch: async (step) => {
      const { pull, by, commit } = step;
      await this.onPull(by, "POST", pull, "/update");
      await this.adopt(commit, pull.headRepo, pull.branch);
      this.hearPush(step, pull.headRepo, pull.branch);
    },

    merge: async (step) => {
      const { pull, by, commit, method, deleteBranch } = step;
      const { base } = await this.onPull(by, "GET", pull, "");
      // Gitea looks for conflicts in the background, and refuses until it has.
      await eventually(() =>
        this.onPull(by, "POST", pull, "/merge", { Do: method, delete_branch_after_merge: deleteBranch }),
      );
      await this.adopt(commit, this.repo, base.ref);
      this.real.get(this.repo).tips.set(base.ref, commit);
      this.hear("pull_request", pull);
      this.hearPush(step, this.repo, base.ref);
      if (deleteBranch) await this.awaitDeletion(pull.headRepo, pull.branch);
    },

    deleteBranch: async ({ repo, branch }) => {
      await this.call("maintainer", "DELETE", `/branches/${branch}`, undefined, repo);
      await this.awaitDeletion(repo, branch);
    },
    renameBranch: ({ from, to }) => this.call("maintainer", "PATCH", `/branches/${from}`, { name: to }),
    rename: async ({ name }) => {
      Object.assign(this.real.get(this.repo), await this.admin("PATCH", `/repos/${this.fullName()}`, { name }));
    },
    setPermission: ({ login, role }) => this.setRole(login, role),

    /** Only its members can list a team, so the gate is one unless the team is hidden. */
    team: async ({ name, members, hidden }) => {
      const team = { name, permission: "read", units: ["repo.code"] };
      const { id } = await this.admin("POST", `/orgs/${this.owner}/teams`, team);
      for (const login of hidden ? members : [...members, GATE]) {
        await this.gitea.account(login);
        await this.admin("PUT", `/teams/${id}/members/${login}`);
      }
    },
  };
}
