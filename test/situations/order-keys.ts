import { BRANCH, ORDER, POLICY, situation as s, source } from "./world.ts";

const LIMITS = "limits: { cap-usd: 10, wall: 1h30m, models: [Big-1], backends: [codex], capabilities: [node, s3] }";
const WITHIN = { "cap-usd": 10, wall: "90m", model: "big-1", backend: "Codex", capabilities: "s3" };
const short = (commit) => commit.oid.slice(0, 8);

/** A pull request stacked on another, which is then squashed into main. */
function stacked(w, keys) {
  const parent = w.open({}, { branch: "fix/first", files: { "first.txt": "1\n" } });
  const child = w.open({ base: `fix/first @ ${short(parent.head)}`, ...keys }, { base: "fix/first" });
  return { parent, child };
}

export const orderKeys = [
  ...["repo", "branch", "base", "task", "review", "cap-usd", "wall"].map((key) =>
    s(`no ${key}`, `refused order-${key}-missing`, (w) => w.open({ [key]: undefined }), {
      says: [`The order has no \`${key}\``],
    }),
  ),
  s(
    "every fault at once",
    "refused order-task-missing branch-mismatch repo-mismatch order-wall-invalid review-verdict-missing",
    (w) => w.open({ task: undefined, branch: "fix/other", repo: "gadgets", wall: 60, review: "named" }),
    { notices: [] },
  ),
  s("an empty value", "refused order-task-missing", (w) => w.open({ task: "" }), {
    says: ["which the gate needs", "gives no value", `${ORDER}:6`],
  }),
  s(
    "a key under a later heading",
    "refused order-base-missing",
    (w) => w.open(null, { files: { [ORDER]: `${w.order({ base: undefined })}\n## Notes\n\n- base: main\n` } }),
    { says: ["stands on line 12"] },
  ),
  s("an invalid key that nothing needs", "passed", (w) => w.open({ worktree: "relative/path", state: "done" }), {
    notices: ["order-has-no-state", "order-worktree-invalid"],
  }),
  s("a policy that needs no ceilings", "passed", (w) =>
    w.under("order: { require: [] }", { "cap-usd": undefined, wall: undefined }),
  ),
  s("a policy that needs a model", "refused order-model-missing", (w) => w.under("order: { require: [model] }"), {
    says: ["the policy needs"],
  }),

  ...[
    "acme/Widgets",
    "https://github.com/acme/widgets.git",
    "git@github.com:widgets.git",
    "C:\\src\\widgets\\",
    "/src/widgets/.git",
  ].map((repo) => s(`repo ${repo}`, "passed", (w) => w.open({ repo }))),
  s("another repo", "refused repo-mismatch", (w) => w.open({ repo: "widgets/gadgets" }), {
    says: [`${ORDER}:3`, "measured, and does not match"],
  }),
  s("a clone's other name", "passed", (w) => w.under("order: { repo-names: [Gadgets] }", { repo: "/src/gadgets" })),
  s("another branch", "refused branch-mismatch", (w) => w.open({ branch: "fix/Retry" })),
  s("the branch as a full ref", "passed", (w) => w.open({ branch: `refs/heads/${BRANCH}` })),
  ...["origin/main", "refs/heads/main"].map((base) => s(`base ${base}`, "passed", (w) => w.open({ base }))),
  s("another base", "refused base-mismatch", (w) => w.open({ base: "release/origin/main" }), {
    says: ["base `release/origin/main`, but", "retarget the pull request to `release/origin/main`", "targets `main`"],
  }),
  s("retargeted away from the order's base", "refused base-mismatch", (w) => {
    const pull = w.open();
    w.repo.push("release", "main");
    pull.retarget("release");
  }),
  s("retargeted to the order's base", "passed", (w) => {
    const pull = w.open({ base: "release" });
    w.repo.push("release", "main");
    pull.retarget("release");
  }),
  s(
    "a later round names its own branch",
    "passed",
    (w) => {
      const pull = w.open();
      w.reissue(pull, { base: `${BRANCH} @ ${short(pull.head)}` });
    },
    { notices: ["order-amended"] },
  ),
  s(
    "a later round must target the default branch",
    "refused base-mismatch",
    (w) => {
      w.create().push("release", "main");
      w.open({ base: BRANCH }, { base: "release" });
    },
    { says: ["its own branch"] },
  ),
  s("a later round's fork point is not on the branch", "refused fork-point-mismatch", (w) => {
    const pull = w.open();
    w.reissue(pull, { base: `${BRANCH} @ ${short(w.moveBase())}` });
  }),

  s("the fork point", "passed", (w) => w.open({ base: `main @ ${short(w.create().tip())}` }), {
    says: ["| base | `main @ ", "| measured |"],
  }),
  s("an older fork point", "passed", (w) => {
    const point = w.create().tip();
    w.moveBase();
    w.open({ base: `main @ ${short(point)}` });
    w.moveBase();
  }),
  s("a fork point that is no commit", "refused fork-point-mismatch", (w) => w.open({ base: "main @ 0123abc" })),
  s(
    "a fork point that only the base has",
    "refused fork-point-mismatch",
    (w) => {
      const pull = w.open();
      w.reissue(pull, { base: `main @ ${short(w.moveBase())}` });
    },
    { says: ["ancestor of the head"] },
  ),
  s(
    "a fork point that only the head has",
    "refused fork-point-mismatch",
    (w) => {
      const pull = w.open();
      w.reissue(pull, { base: `main @ ${short(pull.head)}` });
    },
    { says: ["ancestor of the base"] },
  ),
  s("a fork point in a stranger's fork", "refused fork-point-mismatch", (w) =>
    w.open({ base: `main @ ${short(w.create().fork("sam").commit("x", { x: "x" }))}` }),
  ),
  s("a branch that is named like the fork point", "refused fork-point-mismatch", (w) => {
    w.create().push("abc1234", "main");
    w.open({ base: "main @ abc1234" });
  }),
  ...[
    ["a fork point that held before a rebase", "passed", undefined],
    ["a fork point that held for another order", "refused fork-point-mismatch", "another task"],
  ].map(([name, answer, task]) =>
    s(name, answer, (w) => {
      const start = w.create().tip();
      const base = `main @ ${short(w.moveBase())}`;
      const pull = w.open({ base });
      pull.rebase({ onto: start, upstream: "main" });
      if (task) w.reissue(pull, { base, task });
    }),
  ),
  s("a fork point that held before the base was rewritten", "passed", (w) => {
    w.create().commit("release", { "r.txt": "1\n" });
    const old = w.repo.tip("release");
    const pull = w.open({ base: `release @ ${short(old)}` }, { base: "release" });
    w.repo.commit("release", { "r.txt": "2\n" }, { from: "main" });
    pull.rebase({ upstream: old });
  }),

  s("stacked on an open pull request", "passed", (w) => stacked(w).child),
  s("stacked on one that was squashed into the target", "passed", (w) => {
    const { parent, child } = stacked(w);
    parent.merge({ method: "squash", deleteBranch: true });
    return child;
  }),
  s("retargeted before the one below has merged", "refused base-mismatch", (w) => {
    const { child } = stacked(w);
    child.retarget("main");
    return child;
  }),
  s("the one below merged into another branch", "refused base-mismatch", (w) => {
    const { parent, child } = stacked(w);
    w.repo.push("release", "main");
    parent.retarget("release");
    parent.merge();
    child.retarget("main");
    return child;
  }),
  s("a fork's merged branch only has the base's name", "refused base-mismatch", (w) => {
    w.open({}, { branch: "fix/first", fork: w.create().fork("sam"), files: { "first.txt": "1\n" } }).merge();
    return w.open({ base: "fix/first" });
  }),
  s("a stack's fork point is in neither pull request", "refused fork-point-mismatch", (w) => {
    const { parent, child } = stacked(w, { base: "fix/first @ 0123abc" });
    parent.merge({ method: "squash", deleteBranch: true });
    return child;
  }),

  s("at every limit", "passed", (w) => w.under(LIMITS, WITHIN)),
  s("over the cap", "refused cap-usd-exceeded", (w) => w.under(LIMITS, { ...WITHIN, "cap-usd": "$10.50" }), {
    says: ["`$10.50`", "`$10`"],
  }),
  s("over the wall", "refused wall-exceeded", (w) => w.under(LIMITS, { ...WITHIN, wall: "91m" }), {
    says: ["is 1h31m, and the policy allows 1h30m."],
  }),
  s("another model", "refused model-not-allowed", (w) => w.under(LIMITS, { ...WITHIN, model: "big-2" })),
  s("another backend", "refused backend-not-allowed", (w) => w.under(LIMITS, { ...WITHIN, backend: "other" })),
  s(
    "another capability",
    "refused capability-not-allowed",
    (w) => w.under(LIMITS, { ...WITHIN, capabilities: "s3, smtp" }),
    { says: ["It allows `node`, `s3`.", "the capability `smtp`."] },
  ),
  s(
    "no capability is allowed",
    "refused capability-not-allowed",
    (w) => w.under("limits: { capabilities: [] }", { capabilities: "s3" }),
    { says: ["It allows none."] },
  ),
  s(
    "limited keys can't be left out",
    "refused order-model-missing order-backend-missing order-capabilities-missing order-cap-usd-missing order-wall-missing",
    (w) => w.under(`${LIMITS}\norder: { require: [] }`, { "cap-usd": undefined, wall: undefined }),
  ),
  s("a limit that the branch raises for itself", "refused cap-usd-exceeded review-verdict-missing", (w) =>
    w.under(
      "limits: { cap-usd: 1 }",
      {},
      { files: { [POLICY]: "limits: { cap-usd: 100 }", "src/send.ts": source({ 1: "x" }) } },
    ),
  ),

  ...[
    "fix it [skip ci]",
    "[CI SKIP] fix it",
    "fix [no ci]",
    "fix [skip actions]",
    "fix [ skip ci ]",
    "fix skip-checks: true",
    "fix skip-checks :true",
    "fix \u202Eti",
    "fix \u001B[2J",
  ].map((task) =>
    s(`the task ${JSON.stringify(task)}`, "refused task-unsafe", (w) => w.open({ task }), { notices: [] }),
  ),
  s("a task that only speaks of skipping", "passed", (w) => w.open({ task: "skip ci runs for [docs] — naïve 🙂" }), {
    notices: ["title-differs"],
  }),

  s("a fork point that only a former target had", "refused fork-point-mismatch", (w) => {
    const pull = w.open({ base: `main @ ${short(w.create().commit("side", { "x.txt": "x" }))}` }, { base: "side" });
    w.repo.push("side", "main");
    pull.retarget("main");
  }),

  s("a base with origin inside its name", "refused base-mismatch", (w) => w.open({ base: "maorigin/in" })),
  s("a target whose own name starts with origin", "passed", (w) => {
    w.create().push("origin/main", "main");
    w.open({ base: "origin/main" }, { base: "origin/main" });
  }),
  s("a repo with .git inside its name", "refused repo-mismatch", (w) => w.open({ repo: "wid.gitgets" })),
  ...[
    ["the first of the commits below", "passed", (w, parent) => parent.head],
    ["only on the head", "refused fork-point-mismatch", (w, parent, child) => child.head],
  ].map(([name, answer, pointOf]) =>
    s(`a stack's fork point is ${name}`, answer, (w) => {
      const { parent, child } = stacked(w);
      w.reissue(child, { base: `fix/first @ ${short(pointOf(w, parent, child))}` });
      parent.commit({ "first.txt": "2\n" });
      parent.merge({ method: "squash", deleteBranch: true });
      return child;
    }),
  ),
  s("a fork point that no earlier head can vouch for", "refused fork-point-mismatch review-verdict-missing", (w) => {
    w.quirks({ beforeCommit: "null" });
    const pull = w.open();
    pull.amend({ [ORDER]: w.order({ base: `main @ ${short(w.moveBase())}` }) });
  }),
  s("a fork point that the target lost in the second that it became the target", "refused fork-point-mismatch", (w) => {
    const pull = w.open({ base: `main @ ${short(w.create().commit("side", { "x.txt": "x" }))}` }, { base: "side" });
    w.inOneSecond(() => {
      w.repo.push("side", "main");
      pull.retarget("main");
    });
  }),
  s("a worktree can't be measured on a forge", "passed", (w) => w.open({ worktree: "/work/retry" }), {
    says: ["`/work/retry` | declared |", "| branch | `fix/retry` | measured |", "| repo | `widgets` | measured |"],
  }),
  ...[
    [120, ""],
    [121, "…"],
  ].map(([length, cut]) =>
    s(
      `an earlier task of ${length} characters is quoted`,
      "passed",
      (w) => w.reissue(w.open({ task: "🙂".repeat(length) }), {}),
      {
        says: [`task was \`${"🙂".repeat(120)}${cut}\` and is`],
      },
    ),
  ),
  s("a control character is named", "refused task-unsafe", (w) => w.open({ task: "fix \u001B it" }), {
    says: ["U+001B"],
  }),

  s("the default branch is renamed", "passed", (w) => {
    w.open({ base: `origin/main @ ${short(w.create().tip())}` });
    w.repo.renameBranch("main", "trunk");
  }),
  s("the order's base is renamed, and is not the target", "refused base-mismatch", (w) => {
    w.create().push("release", "main");
    w.open({ base: "release" });
    w.repo.renameBranch("release", "stable");
  }),
  s("the order's base never existed", "refused base-mismatch", (w) => w.open({ base: "master" })),
  s("the branch that the one below merged into is renamed", "passed", (w) => {
    const { parent, child } = stacked(w);
    parent.merge({ method: "squash", deleteBranch: true });
    w.repo.renameBranch("main", "trunk");
    return child;
  }),
  s("the default branch was once merged into the target", "refused base-mismatch", (w) => {
    w.create().push("release", "main");
    w.moveBase();
    w.repo.open("main", { base: "release" }).merge();
    return w.open({}, { base: "release" });
  }),
  ...[
    ["is kept", "passed", () => {}],
    ["lives on", "refused base-mismatch", (w) => w.repo.commit("develop", { "b.txt": "b" })],
  ].map(([name, answer, goOn]) =>
    s(`the order's base has merged into the target, and ${name}`, answer, (w) => {
      w.create().commit("develop", { "a.txt": "a" });
      w.repo.open("develop").merge();
      goOn(w);
      return w.open({ base: "develop" });
    }),
  ),
  ...["widgets", "https://example.com/acme/Widgets.git", "/home/dana/widgets"].map((repo) =>
    s(`the repository is renamed from ${repo}`, "passed", (w) => {
      w.open({ repo });
      w.repo.rename("gadgets");
    }),
  ),
  s("the repository is renamed from another name than the order's", "refused repo-mismatch", (w) => {
    w.open({ repo: "sprockets" });
    w.repo.rename("gadgets");
  }),
];
