import { BRANCH, manyFiles, ORDER, ROOT_ORDER, situation as s, source } from "./world.ts";

const STALE = "waiting review-verdict-stale";
const UNCAPPED = "patches come from git, so a comparison has no cap on files";
const SEND = "src/send.ts";
const RETRY = { 30: "  retry()" };
const BASE_FILES = { "run.sh": "echo\n", "logo.png": Buffer.from([0, 1, 2]), "old.txt": source({ 1: "  old" }) };

/**
 * The same situation under each thing that a forge may do with a review's commit, and with the branches' logs hidden.
 * `withoutLog` is the answer where only a log tells this history from one that must not pass.
 */
function underQuirks(name, answer, arrange, { withoutLog = answer, ...more } = {}) {
  return [{}, { moveReviews: true }, { moveReviews: true, activityUnavailable: true }].map((quirks) =>
    s(
      [name, ...Object.keys(quirks)].join(", "),
      quirks.activityUnavailable ? withoutLog : answer,
      (w) => {
        w.quirks(quirks);
        return arrange(w);
      },
      more,
    ),
  );
}

/** An approved patch of `files`, rebased over a change to the same source file, with `edit` slipped in. */
const rebased = (files, edit) => (w) => {
  w.create(undefined, BASE_FILES);
  const pull = w.approved({ files: { [SEND]: source(RETRY), ...files } });
  w.moveBase({ [SEND]: `  new first line\n${source()}` });
  pull.rebase({ edit });
};
const shifted = (edits) => ({ [SEND]: `  new first line\n${source(edits)}` });

/** Two functions with the same body, so that a hunk reads the same in either. */
const twins = (first, second, top = "") =>
  `${top}function one() {\n${source({ 30: first })}}\nfunction two() {\n${source({ 30: second })}}\n`;

export const coverage = [
  s(
    "a file is deleted after the approval, and git takes the order for its new name",
    STALE,
    (w) => {
      w.create(undefined, { "template.md": w.order({ review: "named" }) });
      w.approved().commit({ "template.md": null });
    },
    { says: ["the patch to `template.md` has changed"] },
  ),
  s("a push after the approval", STALE, (w) => w.approved().commit({ "x.txt": "x" }), {
    says: [
      "The approval by `@rita` was given on ",
      "the patch to `x.txt` has changed",
      "ask `@rita` to approve the present head",
    ],
  }),
  s(
    "a push of several files and a new order",
    STALE,
    (w) => w.approved().commit({ ...manyFiles(12), [ORDER]: `${w.order({ review: "named" })}\n## More\n` }),
    {
      says: ["the order and the patch to `a/f0.txt`, `a/f1.txt`, ", "`a/f7.txt` and 2 more have changed"],
    },
  ),
  s("approved again after a push", "passed", (w) => {
    const pull = w.approved();
    pull.commit({ "x.txt": "x" });
    pull.approve("rita");
  }),
  s("an approval of an older commit", STALE, (w) => {
    const pull = w.open({ review: "named" });
    const commit = pull.head;
    pull.commit({ "x.txt": "x" });
    pull.approve("rita", { commit });
  }),
  s("a push that is reverted", "passed", (w) => {
    const pull = w.approved();
    pull.commit({ "x.txt": "x" });
    pull.commit({ "x.txt": null });
  }),
  s("the base moves on", "passed", (w) => w.approved() && w.moveBase()),
  ...underQuirks("a clean rebase that shifts the lines", "passed", rebased(), { says: ["the patch is the same"] }),
  ...underQuirks("a rebase with an edit", STALE, rebased({}, shifted({ 30: "  retry(9)" }))),
  ...underQuirks(
    "two clean updates from the base",
    "passed",
    (w) => {
      const pull = w.approved();
      for (const line of [2, 3]) {
        w.moveBase({ [SEND]: source({ [line]: "  changed" }) });
        pull.updateBranch();
      }
    },
    { withoutLog: STALE },
  ),
  ...underQuirks("an edit hidden in a merge commit", STALE, (w) => {
    const pull = w.approved();
    w.moveBase();
    pull.updateBranch({ edit: { "x.txt": "x" } });
  }),
  ...underQuirks(
    "approved after an edit in a merge commit",
    "passed",
    (w) => {
      const pull = w.open({ review: "named" });
      w.moveBase();
      pull.updateBranch({ edit: { "x.txt": "x" } });
      pull.approve("rita");
    },
    { withoutLog: STALE },
  ),
  ...underQuirks("approved after a force-push", "passed", (w) => {
    const pull = w.approved();
    pull.amend({ "x.txt": "x" });
    pull.approve("rita");
  }),
  ...underQuirks("a hidden edit, and then a clean rebase", STALE, (w) => {
    const pull = w.approved();
    pull.amend({ "x.txt": "x" });
    w.moveBase();
    pull.rebase();
  }),
  ...underQuirks("a return to a head from before the approval", STALE, (w) => {
    const pull = w.open({ review: "named" }, { files: { "x.txt": "bad" } });
    const bad = pull.head;
    pull.amend({ "x.txt": "good" });
    pull.approve("rita");
    pull.push(bad);
  }),
  ...underQuirks("a force-push in the second of the approval", STALE, (w) => {
    const pull = w.open({ review: "named" });
    w.inOneSecond(() => pull.approve("rita").pull.amend({ "x.txt": "x" }));
  }),
  s("a merge that was pushed elsewhere before the approval", STALE, (w) => {
    w.quirks({ moveReviews: true });
    const pull = w.open({ review: "named" });
    const merge = w.repo.push("spare", w.repo.makeCommit([pull.head, w.moveBase()], { "x.txt": "x" }));
    pull.approve("rita");
    pull.push(merge);
  }),
  s(
    "a moved review, and nothing that shows what was seen",
    STALE,
    (w) => {
      w.quirks({ moveReviews: true, activityUnavailable: true, beforeCommit: "null" });
      rebased()(w);
    },
    { says: ["can't be identified"] },
  ),
  s("the approved commit is gone", STALE, (w) => {
    w.quirks({ beforeCommit: "collected" });
    rebased()(w);
  }),
  s("a fork's clean rebase, with the review moved", "passed", (w) => {
    w.quirks({ moveReviews: true });
    const pull = w.approved({ fork: w.create().fork("sam") });
    w.moveBase();
    pull.rebase();
  }),

  s("whitespace changes in a rebase", STALE, rebased({}, shifted({ 30: "  retry() " }))),
  s("a hunk is removed in a rebase", STALE, rebased({ [SEND]: source({ ...RETRY, 50: "  check()" }) }, shifted(RETRY))),
  s("a file is dropped in a rebase", STALE, rebased({ "test.txt": "t" }, { "test.txt": null })),
  s("a file is deleted in a rebase", STALE, rebased({}, { "run.sh": null })),
  s("a binary is kept in a rebase", "passed", rebased({ "logo.png": Buffer.from([0, 9]) })),
  s(
    "a binary changes in a rebase",
    STALE,
    rebased({ "logo.png": Buffer.from([0, 9]) }, { "logo.png": Buffer.from([0, 8]) }),
  ),
  s("a mode change is kept in a rebase", "passed", rebased({ "run.sh": { mode: "executable" } })),
  s("a mode changes in a rebase", STALE, rebased({}, { [SEND]: { mode: "executable" } })),
  s(
    "a new file becomes a link in a rebase",
    STALE,
    rebased({ link: "run.sh" }, { link: { content: "run.sh", mode: "symlink" } }),
  ),
  s(
    "a submodule moves in a rebase",
    STALE,
    rebased({ lib: { submodule: "1".repeat(40) } }, { lib: { submodule: "2".repeat(40) } }),
  ),
  s("a rename is kept in a rebase", "passed", rebased({ "new.txt": { from: "old.txt" } })),
  s(
    "a rename gets another name in a rebase",
    STALE,
    rebased({ "new.txt": { from: "old.txt" } }, { "newer.txt": { from: "new.txt" } }),
  ),
  s("a copy becomes a rename in a rebase", STALE, rebased({ "new.txt": BASE_FILES["old.txt"] }, { "old.txt": null })),
  s("the base changes a hunk's context", STALE, (w) => {
    const pull = w.approved();
    w.moveBase({ [SEND]: source({ 27: "  unlock()" }) });
    pull.rebase();
  }),
  s("the base and the patch both change a binary", STALE, (w) => {
    w.create(undefined, BASE_FILES);
    const pull = w.approved({ files: { "logo.png": Buffer.from([0, 9]) } });
    const order = w.repo.read(ORDER, pull.head);
    pull.push(
      w.repo.makeCommit([w.moveBase({ "logo.png": Buffer.from([0, 7]) })], {
        [ORDER]: order,
        "logo.png": Buffer.from([0, 9]),
      }),
    );
  }),
  ...[
    ["on the same base", ""],
    ["on a newer base", "// new\n"],
  ].map(([name, top]) =>
    s(`a hunk moves to a place that looks alike, ${name}`, STALE, (w) => {
      w.create(undefined, { [SEND]: twins() });
      const pull = w.approved({ files: { [SEND]: twins("  allow()") } });
      w.moveBase({ [SEND]: twins(undefined, undefined, top), "y.txt": "y" });
      pull.rebase({ edit: { [SEND]: twins(undefined, "  allow()", top) } });
    }),
  ),
  s(
    "the order's body changes",
    STALE,
    (w) => w.approved().commit({ [ORDER]: `${w.order({ review: "named" })}\n## More\n` }),
    { says: ["the order has changed"] },
  ),
  s("a root order is kept while another merges", "passed", (w) => {
    const pull = w.approved({ path: ROOT_ORDER });
    w.moveBase({ [ROOT_ORDER]: w.order({ branch: "fix/other", review: "twice" }) });
    pull.updateBranch({ edit: { [ROOT_ORDER]: w.order({ review: "named" }) } });
  }),
  s("a comparison that is cut short", STALE, rebased(manyFiles(300)), {
    says: ["too large"],
    differs: { Gitea: ["passed", UNCAPPED] },
  }),
  s("a comparison just within the cap", "passed", rebased(manyFiles(297))),
  s("a large pull request, approved on its head", "passed", (w) => w.approved({ files: manyFiles(400) })),

  ...[
    ["keeps the patch", "passed", false],
    ["alters the patch", STALE, true],
  ].flatMap(([name, answer, hides]) =>
    [false, true].map((rewound) =>
      s(`a change of target that ${name}${rewound ? ", with the old target reset afterwards" : ""}`, answer, (w) => {
        w.create().push("side", "main");
        if (hides) w.repo.commit("side", { "x.txt": "x" });
        const pull = w.approved({ base: "side" });
        pull.retarget("main");
        if (rewound) w.repo.push("side", w.moveBase());
      }),
    ),
  ),
  s(
    "a change of target from a branch with no log",
    STALE,
    (w) => {
      w.quirks({ activityUnavailable: true });
      w.create().push("side", "main");
      w.approved({ base: "side" }).retarget("main");
    },
    { says: ["against a base that can't be identified"] },
  ),
  s("a change of target from the default branch, with no log", STALE, (w) => {
    w.quirks({ activityUnavailable: true });
    w.create().push("release", "main");
    const pull = w.open({ review: "named", base: "release" });
    pull.approve("rita");
    pull.retarget("release");
  }),
  s("approved after a change of target", "passed", (w) => {
    w.create().commit("side", { "x.txt": "x" });
    const pull = w.open({ review: "named" }, { base: "side" });
    pull.retarget("main");
    pull.approve("rita");
  }),
  s("the target is rewound under an approval", STALE, (w) => {
    w.create().commit("side", { "x.txt": "x" });
    w.open({ review: "named", base: "side" }, { base: "side" }).approve("rita");
    w.repo.push("side", "main");
  }),
  ...[
    ["merged", "merge", false, "passed"],
    ["squashed", "squash", false, STALE],
    ["squashed, and then rebased on", "squash", true, "passed"],
  ].flatMap(([name, method, rebase, answer]) =>
    underQuirks(
      `the pull request below is ${name}`,
      answer,
      (w) => {
        const parent = w.open({}, { branch: "fix/first", files: { "first.txt": "1\n" } });
        const child = w.open({ review: "named", base: "fix/first" }, { base: "fix/first" });
        child.approve("rita");
        parent.merge({ method, deleteBranch: true });
        if (rebase) child.rebase({ upstream: parent.head });
        return child;
      },
      { withoutLog: STALE },
    ),
  ),

  s("the old target takes a commit, is rewound, and is left", STALE, (w) => {
    w.create().commit("side", { "auth.txt": "off" });
    const mask = w.repo.commit(BRANCH, { "auth.txt": null }, { from: "side" });
    const pull = w.approved({ base: "side", files: { "auth.txt": "off" } });
    w.repo.push("side", mask);
    w.repo.push("side", "main");
    pull.retarget("main");
  }),
  s("a change of target in the second of the approval, and another after it", STALE, (w) => {
    w.create().push(BRANCH, w.repo.commit("side", { "x.txt": "x" }));
    const pull = w.open({ review: "named" });
    w.inOneSecond(() => {
      pull.retarget("side");
      pull.approve("rita");
    });
    pull.retarget("main");
  }),
  ...[
    ["", {}],
    [", with no log", { activityUnavailable: true }],
    [", and the rest is rebased", {}],
  ].map(([name, quirks]) =>
    s(`the base takes a commit that the pull request undoes${name}`, STALE, (w) => {
      w.quirks(quirks);
      const first = w.open(null, { branch: "guard", files: { "guard.txt": "on" } });
      w.repo.push(BRANCH, first.head);
      const pull = w.approved({ files: { "guard.txt": null } });
      first.merge();
      if (name.includes("rebased")) pull.rebase();
      return pull;
    }),
  ),
  s("the base is rewritten above a large approved pull request", "passed", (w) => {
    const pull = w.open({ review: "named" }, { files: manyFiles(300) });
    w.moveBase();
    pull.updateBranch();
    pull.approve("rita");
    w.open(null, { branch: "other" }).merge();
    w.repo.push("main", w.repo.makeCommit([w.repo.tip().parents[0]], { "z.txt": "z" }));
  }),
  ...underQuirks("a return to an older commit, and then a clean update", STALE, (w) => {
    const pull = w.open({ review: "named" }, { files: { "x.txt": "bad" } });
    const bad = pull.head;
    pull.commit({ "x.txt": "good" });
    pull.approve("rita");
    pull.push(bad);
    w.moveBase();
    pull.updateBranch();
  }),
  ...[
    ["", false],
    [", and the rest is rebased with no log", true],
  ].map(([name, hidden]) =>
    s(
      `a commit that the pull request undoes ${hidden ? "merges into" : "is pushed to"} the base${name}`,
      STALE,
      (w) => {
        w.quirks({ activityUnavailable: hidden });
        const guard = w.create().commit(BRANCH, { "guard.txt": "on" });
        const pull = w.approved({ files: { "guard.txt": null } });
        w.repo.push(hidden ? "guard" : "main", guard);
        if (hidden) pull.rebase({ onto: w.repo.open("guard").merge() });
      },
    ),
  ),
  ...underQuirks(
    "an approval of work that began on a direct push",
    "passed",
    (w) => {
      w.create();
      w.moveBase();
      w.approved();
      w.moveBase();
    },
    { withoutLog: STALE },
  ),

  s("a deletion is kept in a rebase", "passed", rebased({ "run.sh": null })),
  s(
    "a rename gets another source in a rebase",
    STALE,
    (w) => {
      w.create(undefined, { "a.txt": source(), "b.txt": source() });
      const pull = w.approved({ files: { "c.txt": { from: "a.txt" } } });
      w.moveBase();
      pull.rebase({ edit: { "a.txt": source(), "b.txt": null } });
    },
    { says: ["the patch to `a.txt`, `b.txt` has changed"] },
  ),
  s("a rebase undoes a mode that the base set", STALE, (w) => {
    const pull = w.approved();
    w.moveBase({ [SEND]: { mode: "executable" } });
    pull.rebase({ edit: { [SEND]: { mode: "file" } } });
  }),
  s("text becomes a binary in a rebase", STALE, rebased({}, { [SEND]: Buffer.from([0, 1]) })),
  s("a push makes the patch too large to compare", STALE, (w) => w.approved().commit(manyFiles(300)), {
    says: ["too large"],
    differs: { Gitea: [STALE, UNCAPPED] },
  }),
  ...underQuirks("a push in the second of the approval is taken back", STALE, (w) => {
    const pull = w.open({ review: "named" }, { files: { "x.txt": "bad" } });
    const bad = pull.head;
    w.inOneSecond(() => pull.amend({ "x.txt": "good" }) && pull.approve("rita"));
    pull.push(bad);
  }),
  ...underQuirks("an edit is merged in, in the second of the approval", STALE, (w) => {
    const pull = w.open({ review: "named" });
    w.moveBase();
    w.inOneSecond(() => pull.approve("rita") && pull.updateBranch({ edit: { "x.txt": "x" } }));
  }),
  s("an approval of an older commit, which the branch then passes through", STALE, (w) => {
    const pull = w.open({ review: "named" });
    const commit = pull.head;
    const head = pull.commit({ "x.txt": "x" });
    pull.approve("rita", { commit });
    pull.push(commit);
    pull.push(head);
  }),
  s(
    "an approval of an older merge, and a later push",
    STALE,
    (w) => {
      const pull = w.open({ review: "named" });
      w.moveBase();
      const commit = pull.updateBranch();
      pull.commit({ "x.txt": "x" });
      pull.approve("rita", { commit });
      pull.commit({ "y.txt": "y" });
    },
    { says: ["the patch to `x.txt`, `y.txt` has changed"] },
  ),
  ...[
    ["with the review moved", { moveReviews: true }],
    ["with no log", { activityUnavailable: true }],
  ].map(([name, quirks]) =>
    s(`ten clean updates, ${name}`, "passed", (w) => {
      w.quirks(quirks);
      const pull = w.approved();
      for (let update = 0; update < 10; update++) {
        w.moveBase();
        pull.updateBranch();
      }
    }),
  ),
  s(
    "a change of target in the second of the approval",
    STALE,
    (w) => {
      w.create().commit("side", { "x.txt": "x" });
      const pull = w.open({ review: "named" }, { base: "side" });
      w.inOneSecond(() => pull.approve("rita").pull.retarget("main"));
    },
    { says: ["The approval by `@rita` was given against another base"] },
  ),
  s("the target is rewound in the second of the approval", STALE, (w) => {
    w.create().commit("side", { "x.txt": "x" });
    const pull = w.open({ review: "named", base: "side" }, { base: "side" });
    w.inOneSecond(() => pull.approve("rita") && w.repo.push("side", "main"));
  }),
  s("the target is rewound, and the approved commit is rewritten", STALE, (w) => {
    w.create().commit("side", { "x.txt": "x" });
    const pull = w.open({ review: "named", base: "side" }, { base: "side" });
    pull.approve("rita");
    w.repo.push("side", "main");
    pull.amend({});
  }),
  s("the target was rewound before the approval", "passed", (w) => {
    w.create().commit("side", { "x.txt": "x" });
    const pull = w.open({ review: "named", base: "side" }, { base: "side" });
    w.repo.push("side", "main");
    pull.approve("rita");
  }),
  ...[false, true].map((rewound) =>
    s(`a change of target from the default branch${rewound ? ", once rewound," : ""} alters the patch`, STALE, (w) => {
      w.create().push("release", "main");
      w.moveBase();
      const pull = w.open({ review: "named", base: "release" });
      pull.approve("rita");
      if (rewound) w.repo.push("main", "release");
      pull.retarget("release");
    }),
  ),
  ...["before the approval", "after the change of target"].map((when) =>
    s(`the old target's other work merged ${when}`, STALE, (w) => {
      const other = () => w.open(null, { branch: "side", files: { "y.txt": "y" } }).merge({ deleteBranch: true });
      w.create();
      if (when.startsWith("before")) other();
      w.repo.commit("side", { "x.txt": "x" });
      const pull = w.approved({ base: "side" });
      pull.retarget("main");
      w.repo.deleteBranch("side");
      if (when.startsWith("after")) other();
      return pull;
    }),
  ),
  ...["merged in the second of the approval", "pushed, and the rest is rebased"].map((how) =>
    s(`a commit that the pull request undoes is ${how}`, STALE, (w) => {
      const guard = w.create().commit(BRANCH, { "guard.txt": "on" });
      const pull = w.open({ review: "named" }, { files: { "guard.txt": null } });
      if (how.startsWith("merged")) {
        w.repo.push("guard", guard);
        const first = w.repo.open("guard");
        w.inOneSecond(() => pull.approve("rita") && first.merge());
      } else {
        pull.approve("rita");
        w.repo.push("main", guard);
        w.moveBase();
        pull.rebase();
      }
    }),
  ),
  s("the branch starts from an earlier merge, with no log", "passed", (w) => {
    w.quirks({ activityUnavailable: true });
    w.open(null, { branch: "first", files: { "first.txt": "1" } }).merge();
    return w.approved();
  }),

  ...[
    ["merges into the base", STALE, (w) => w.repo.open("guard").merge()],
    [
      "merges into the base, and it is approved again",
      "passed",
      (w, pull) => w.repo.open("guard").merge() && pull.approve("rita"),
    ],
    [
      "is pushed to the base",
      STALE,
      (w) => w.repo.push("main", w.repo.makeCommit(["main", "guard"], { "guard.txt": "on" })),
    ],
    ["merges into the base, and the head moves", STALE, (w, pull) => w.repo.open("guard").merge() && pull.commit({})],
    [
      "is in the new target",
      STALE,
      (w, pull) => w.repo.open("copy", { base: "release" }).merge() && pull.retarget("release"),
      "release",
    ],
  ].map(([name, answer, then, base = "main"]) =>
    s(`an undone commit, which would be a second merge base, ${name}`, answer, (w) => {
      w.create().push("release", "main");
      w.repo.push("guard", w.repo.commit(BRANCH, { "guard.txt": "on" }));
      w.repo.open("guard", { base: "release" }).merge();
      const pull = w.open({ review: "named", base }, { files: { "guard.txt": null } });
      w.open(null, { branch: "other", files: { "y.txt": "y" } }).merge();
      w.repo.push("copy", "main");
      pull.updateBranch();
      pull.approve("rita");
      then(w, pull);
      return pull;
    }),
  ),

  s(
    "an update that brings a second merge base, and undoes it",
    STALE,
    (w) => {
      const root = w.create().tip();
      const guard = w.repo.makeCommit([root], { "guard.txt": "on" });
      w.moveBase();
      const shown = w.moveBase();
      w.repo.push(BRANCH, shown);
      w.repo.push("main", w.repo.makeCommit([shown, guard], { "guard.txt": "on" }));
      const pull = w.approved();
      pull.push(w.repo.makeCommit([pull.head, guard], {}));
    },
    { says: ["several merge bases"] },
  ),
  s("a commit that merged into another branch, and that the pull request undoes, is pushed to the base", STALE, (w) => {
    w.create().push("release", "main");
    const guard = w.open(null, { branch: "guard", base: "release", files: { "guard.txt": "on" } }).merge();
    w.repo.push(BRANCH, guard);
    const pull = w.approved({ files: { "guard.txt": null } });
    w.repo.push("main", guard);
    return pull;
  }),
  s("clean updates that bring two other pull requests' merges", "passed", (w) => {
    const pull = w.approved();
    for (const branch of ["one", "two"]) {
      w.open(null, { branch, files: { [branch]: branch } }).merge();
      pull.updateBranch();
    }
    return pull;
  }),
  ...underQuirks("an approval of an older commit, which the branch returns to and leaves", STALE, (w) => {
    const pull = w.open({ review: "named" });
    const commit = pull.head;
    pull.commit({ "x.txt": "x" });
    pull.approve("rita", { commit });
    pull.push(commit);
    w.moveBase();
    pull.rebase({ edit: { "x.txt": "x" } });
  }),
  ...underQuirks("an approval of a commit that becomes a head only afterwards, and is left", STALE, (w) => {
    const commit = w.create().makeCommit(["main"], { [ORDER]: w.order({ review: "named" }) });
    w.repo.push(BRANCH, w.repo.makeCommit([commit], { "x.txt": "x" }));
    const pull = w.repo.open(BRANCH);
    pull.approve("rita", { commit });
    pull.push(commit);
    w.moveBase();
    pull.rebase({ edit: { "x.txt": "x" } });
  }),
  ...underQuirks("an approval of a commit below a former head, which the branch then passes through", STALE, (w) => {
    const order = { [ORDER]: w.order({ review: "named" }) };
    const commit = w.create().makeCommit(["main"], order);
    w.repo.push(BRANCH, w.repo.makeCommit([commit], { "a.txt": "a" }));
    const pull = w.repo.open(BRANCH);
    const unseen = w.repo.makeCommit(["main"], { ...order, "x.txt": "x" });
    pull.push(unseen);
    pull.approve("rita", { commit });
    for (const head of [commit, unseen]) pull.push(head);
  }),
  ...underQuirks("an approval of a former head that comes back by a plain push, and is left", STALE, (w) => {
    const pull = w.open({ review: "named" });
    const below = pull.head;
    pull.commit({ "a.txt": "a" });
    const commit = pull.head;
    const unseen = w.repo.makeCommit(["main"], { [ORDER]: w.order({ review: "named" }), "x.txt": "x" });
    pull.push(unseen);
    pull.approve("rita", { commit });
    for (const head of [below, commit, unseen]) pull.push(head);
  }),
  ...underQuirks("an approval of a fork's former head, which gets its first check only afterwards", STALE, (w) => {
    const fork = w.create().fork("eve");
    const pull = w.open({ review: "named" }, { fork, author: "eve" });
    const commit = pull.head;
    pull.amend({ "x.txt": "x" });
    const unseen = pull.head;
    pull.approve("rita", { commit });
    pull.push(commit);
    w.announce(commit);
    pull.push(unseen);
  }),
  s("an approval of a former head that is passed through and then collected, with no log", STALE, (w) => {
    w.quirks({ moveReviews: true, activityUnavailable: true, beforeCommit: "collected" });
    const pull = w.open({ review: "named" });
    const commit = pull.head;
    pull.amend({ "x.txt": "x" });
    const unseen = pull.head;
    pull.approve("rita", { commit });
    for (const head of [commit, unseen]) pull.push(head);
  }),
  ...["a former head", "a commit below a former head"].flatMap((what, below) =>
    ["returns to", "passes through"].flatMap((how, leaves) =>
      underQuirks(`an approval of ${what} in a stack, which the branch ${how} after a retarget`, STALE, (w) => {
        const order = { [ORDER]: w.order({ review: "named" }) };
        w.create().commit("lower", { "x.txt": "x" }, { from: "main" });
        const commit = w.repo.makeCommit(["lower"], order);
        w.repo.push(BRANCH, below ? w.repo.makeCommit([commit], { "a.txt": "a" }) : commit);
        const pull = w.repo.open(BRANCH, { base: "lower" });
        const whole = w.repo.makeCommit(["main"], { ...order, "x.txt": "x" });
        pull.push(whole);
        pull.approve("rita", { commit });
        pull.retarget("main");
        pull.push(commit);
        if (leaves) pull.push(whole);
      }),
    ),
  ),
  ...underQuirks("a merge with an edit that is taken off for the approval, and put back", STALE, (w) => {
    const pull = w.open({ review: "named" });
    const approved = pull.head;
    w.moveBase();
    pull.updateBranch({ edit: { "x.txt": "x" } });
    const merge = pull.head;
    pull.push(approved);
    pull.approve("rita");
    pull.push(merge);
  }),
  ...underQuirks("two clean rebases", "passed", (w) => {
    const pull = w.approved();
    for (const line of [2, 3]) {
      w.moveBase({ [SEND]: source({ [line]: "  changed" }) });
      pull.rebase();
    }
  }),
];
