import { createHash } from "node:crypto";
import { isMap, parseDocument } from "yaml";
import { encodeExternalId } from "../../src/forges/github/results/external-id.ts";
import { GATE_NAME, RECORD_NAME } from "../../src/forges/github/results/result-names.ts";
import { letsMerge } from "../../src/model/decision.ts";

export const BRANCH = "fix/retry";
export const ORDER = `.orders/${BRANCH}.md`;
export const ROOT_ORDER = "_MASTER_ORDER.md";
export const POLICY = ".github/ordergate.yml";
export const GATE_WORKFLOW = ".github/workflows/ordergate.yml";
export const WORKFLOW = ".github/workflows/ci.yml";
export const TASK = "retry a failed send twice";

/** As a commit's `signer`: the forge itself, for the commit's author. */
export const FORGE = "github";

/** A source file of indented lines, so that no hunk has a function heading. `edits` replaces lines by number. */
export const source = (edits = {}) =>
  Array.from({ length: 60 }, (_, index) => edits[index + 1] ?? `  line ${index + 1}`).join("\n") + "\n";

export const manyFiles = (count, folder = "a") =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${folder}/f${index}.txt`, `${index}\n`]));

/** Git's id for a file of this text. */
export const blobOf = (text) =>
  createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest("hex");

/** The kinds of review, each with the stand-in's word for it. A pending one has not been submitted. */
export const REVIEW_KINDS = {
  approved: "APPROVED",
  "changes-requested": "CHANGES_REQUESTED",
  commented: "COMMENTED",
  pending: "PENDING",
};

/** The policy with `review.unsigned: 0`, unless it sets that key itself or has no place for it. */
export function waivingUnsigned(policy = "") {
  const document = parseDocument(policy);
  const review = document.get("review", true);
  if (document.errors.length > 0 || document.hasIn(["review", "unsigned"])) return policy;
  if ([document.contents, review].some((node) => node && !isMap(node))) return policy;
  document.setIn(["review", "unsigned"], 0);
  return String(document);
}

/**
 * What a situation is written against: its corner of the forge in memory. The stand-in serves that as GitHub, and
 * `script.ts` takes the steps down for any other forge. Situations use its verbs and its pull requests' alone. One that
 * not every forge has adds its name to `needs`, which keeps the situation off the others.
 *
 * It has an owner of its own, so many can share a server. "acme/" in a policy, an order or a team's name stands for that
 * owner. rita, ravi and cora can push; sam can only read.
 *
 * The verdict that an unsigned order owes would hide what most situations are about, so the repository's policy waives
 * it. `asWritten` turns that off.
 */
export class World {
  needs = new Set();

  constructor(github, owner = "acme") {
    this.github = github;
    this.owner = owner;
  }

  own(text) {
    return text.replaceAll("acme/", `${this.owner}/`);
  }

  /** The repository gets exactly the policy that it is given, or none. */
  asWritten() {
    this.exact = true;
    return this;
  }

  create(given, files = {}) {
    const policy = this.exact ? given : waivingUnsigned(given);
    this.repo = this.github.createRepo(this.own("acme/widgets"), {
      collaborators: { rita: "write", ravi: "write", cora: "write", sam: "read" },
      files: { "src/send.ts": source(), ...(policy === undefined ? {} : { [POLICY]: this.own(policy) }), ...files },
    });
    return this.repo;
  }

  /** Turns on habits of `stand-in/model/quirks.ts`. Each is a need by its own name. */
  quirks(quirks) {
    for (const [name, value] of Object.entries(quirks)) if (this.github.quirks[name] !== value) this.needs.add(name);
    Object.assign(this.github.quirks, quirks);
  }

  /** Acts with the clock held, so that the forge's times don't tell what came first. */
  inOneSecond(act) {
    this.needs.add("a held clock");
    this.github.clock.hold();
    act();
    this.github.clock.release();
  }

  /** The forge tells the gate of a commit, and keeps a trace of that if it keeps any. */
  announce(commit) {
    this.repo.suite(commit, this.github.app);
  }

  /** Gives the owner a policy for all its repositories. */
  ownerWide(policy, options) {
    this.needs.add("an owner's policy");
    this.github.createRepo(this.own("acme/.github"), { files: { [POLICY]: policy }, private: false, ...options });
  }

  /** Whatever can be deleted from a pull request's timeline is. */
  eraseTimeline(pull) {
    pull.timeline = [];
  }

  team(name, logins, options) {
    if (options?.parent) this.needs.add("child teams");
    return this.github.createTeam(this.own(`acme/${name}`), logins, options);
  }

  /** An order that fits, with `keys` replacing its values. `undefined` leaves a key out. */
  order(keys = {}) {
    const all = {
      repo: "widgets",
      branch: BRANCH,
      base: "main",
      task: TASK,
      review: "none",
      "cap-usd": 4,
      wall: "60m",
      ...keys,
    };
    const lines = Object.entries(all).flatMap(([key, value]) => (value === undefined ? [] : [`- ${key}: ${value}`]));
    return this.own(`# ORDER — retry\n\n${lines.join("\n")}\n`);
  }

  /** Opens a pull request with an order, or with none when `keys` is null, and one changed line. */
  open(keys = {}, { branch = BRANCH, path = `.orders/${branch}.md`, files, ...options } = {}) {
    const repo = this.repo ?? this.create();
    const order = keys && { [path]: this.order({ branch, ...keys }) };
    const work = files ?? { "src/send.ts": source({ 30: "  retry()" }) };
    return repo.open(branch, { title: TASK, files: { ...order, ...work }, ...options });
  }

  /** Opens a pull request under a policy. */
  under(policy, keys, options) {
    this.create(policy);
    return this.open(keys, options);
  }

  /** Opens a pull request that owes one verdict and has rita's. */
  approved(options) {
    const pull = this.open({ review: "named" }, options);
    pull.approve("rita");
    return pull;
  }

  reissue(pull, keys, options) {
    return pull.commit({ [ORDER]: this.order(keys) }, options);
  }

  review(pull, by, kind, body = "") {
    return pull.review(by, REVIEW_KINDS[kind], { body });
  }

  /** A review that neither approves nor requests changes. */
  comment(pull, by, body) {
    return this.review(pull, by, "commented", body);
  }

  /** A review that signs the order with these keys. */
  sign(pull, keys = {}, by = "cora", kind = "commented") {
    return this.review(pull, by, kind, `- order: ${blobOf(this.order(keys))}`);
  }

  /** The gate has answered on a pull request's head. A gate that follows each step has done that by itself. */
  judged({ repo, head, number, branch }, state) {
    const { app, actions, clock } = this.github;
    const externalId = encodeExternalId({ hash: "0", state, pulls: [number], unsettled: false });
    for (const [poster, name] of [
      [app, GATE_NAME],
      [actions, RECORD_NAME],
    ]) {
      const suite = { id: this.github.nextId(), app: poster, commit: head, branch, createdAt: clock.now, runs: [] };
      const conclusion = letsMerge(state) ? "success" : "failure";
      suite.runs.push({
        id: this.github.nextId(),
        suite,
        name,
        status: "completed",
        conclusion,
        externalId,
        completedAt: clock.now,
        title: state,
      });
      repo.checks(head).suites.push(suite);
    }
  }

  moveBase(files = { [`other${this.github.nextId()}.txt`]: "other\n" }) {
    return this.repo.commit("main", files, { author: "maintainer" });
  }
}

/**
 * A row of the table. `arrange` builds it and may return the pull request to judge, which is otherwise the first.
 * `answer` is the state, then the exact refusal codes. `more` may have the exact `notices`, text that the check `says`,
 * `teams` when it takes a token that can read them, `needs` that its steps don't show, and `differs`, which gives a
 * forge's name another answer and its cause: `{ Gitea: ["waiting review-verdict-stale", "it forgets …"] }`.
 */
export function situation(name, answer, arrange, more = {}) {
  return {
    name,
    ...readAnswer(answer),
    ...more,
    build(world) {
      const result = arrange(world);
      return result?.__typename === "PullRequest" ? result : world.repo.pulls[0];
    },
  };
}

function readAnswer(answer) {
  const [state, ...codes] = answer.split(" ");
  return { state, codes: codes.sort() };
}

/** What a situation expects of the forge of this name. */
export function expectedOn(forge, situation) {
  const [answer] = situation.differs?.[forge] ?? [];
  return answer ? readAnswer(answer) : situation;
}
