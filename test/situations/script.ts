import { StandIn } from "../../stand-in/stand-in.ts";
import { FORGE, REVIEW_KINDS, World } from "./world.ts";

/**
 * A situation as steps that any forge can be taken through, and what it `needs` of that forge. A step has its `kind`,
 * the time that it happened `at`, and the pull requests that are `open` after it. What follows from a step, such as the
 * push of a merge, is left to the forge.
 */
export function scriptOf(situation, owner = "acme") {
  const model = new StandIn();
  const world = new World(model, owner);
  const { needs } = world;
  const steps = [];
  let following = false;

  /** Takes down each call of a method. `describe` gets its result and its arguments. */
  function watch(object, kind, describe, when = () => true) {
    const act = object[kind].bind(object);
    object[kind] = (...args) => {
      if (following || !when(...args)) return act(...args);
      const at = Date.parse(model.clock.now);
      following = true;
      const result = act(...args);
      following = false;
      const open = (world.repo?.pulls ?? []).filter(({ state }) => state === "OPEN");
      const step = { kind, at, ...describe(result, ...args) };
      steps.push({ ...step, open: open.map((pull) => ({ pull, head: pull.head, base: pull.base })) });
      return result;
    };
  }

  function watchReview(review) {
    watch(review, "dismiss", (_, { by = "maintainer" } = {}) => ({ review, by }));
    watch(review, "edit", () => void needs.add("edited reviews"));
    const { pull, author, state, body, commit } = review;
    const says = Object.keys(REVIEW_KINDS).find((kind) => REVIEW_KINDS[kind] === state);
    return { review, pull, by: author.login, deleted: author.deleted, says, body, commit };
  }

  function watchPull(pull) {
    const by = (options) => ({ pull, by: options?.by ?? pull.author.login });
    for (const kind of ["close", "reopen"]) watch(pull, kind, (_, options) => by(options));
    watch(pull, "retarget", (_, base, options) => ({ ...by(options), base }));
    watch(pull, "retitle", (_, title, options) => ({ ...by(options), title }));
    watch(pull, "requestReview", (_, login, options) => ({ ...by(options), login }));
    watch(pull, "review", watchReview);
    watch(pull, "merge", (commit, options) => ({ pull, commit, by: "maintainer", method: "merge", ...options }));
    const withButton = ({ edit, from, signer } = {}) => !edit && !from && !signer;
    watch(pull, "updateBranch", (commit, options) => ({ ...by(options), commit }), withButton);
    return { pull, by: pull.author.login, base: pull.base, title: pull.title, body: pull.body };
  }

  function watchRepo(repo) {
    watch(repo, "push", (commit, branch, _, { by = "agent" } = {}) => ({ repo, branch, commit, by }));
    watch(repo, "deleteBranch", (_, branch) => ({ repo, branch }));
    watch(repo, "renameBranch", (_, from, to) => ({ from, to }));
    watch(repo, "rename", (_, name) => ({ name }));
    watch(repo, "setPermission", (_, login, role) => ({ login, role }));
    watch(repo, "fork", (fork) => ({ fork: watchRepo(fork) }));
    watch(repo, "open", watchPull);
    // The commit of `files` is a step of its own.
    const open = repo.open;
    repo.open = (branch, { files, ...options } = {}) => {
      const { fork: head = repo, base = repo.defaultBranch, author = options.fork?.owner.login } = options;
      if (files) head.commit(branch, files, { author, from: head.branches.get(branch) ?? repo.tip(base) });
      return open(branch, options);
    };
    return repo;
  }

  watch(world, "create", (repo) => ({ repo: watchRepo(repo), commit: repo.tip(), roles: new Map(repo.roles) }));
  watch(world, "team", (_, name, members, { hidden } = {}) => ({ name, members, hidden }));
  watch(world, "eraseTimeline", (_, pull) => ({ pull }));
  const pull = situation.build(world);

  const made = new Set(steps.flatMap(({ kind, commit }) => (["merge", "updateBranch"].includes(kind) ? [commit] : [])));
  const commits = [...world.repo.store.all.values()].filter((object) => object.kind === "commit" && !made.has(object));
  if (commits.some(({ committer, signature }) => signature && committer.name.toLowerCase() === FORGE))
    needs.add("commits that the forge signs");
  if (steps.some(({ by }) => by?.endsWith("[bot]"))) needs.add("bots");
  return { owner, steps, pull, needs: [...needs, ...(situation.needs ?? [])] };
}
