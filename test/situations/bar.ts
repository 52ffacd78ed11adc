import { BRANCH, manyFiles, ORDER, POLICY, ROOT_ORDER, situation as s, source } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const UNSIGNED = "refused order-unsigned";
const WEAKENED = { notices: ["review-weakened"] };
const WORKFLOW = ".github/workflows/ci.yml";
const GUARDED = 'review: { paths: ["src/auth", "**/*.sql"] }';
const COORDINATED = "order: { coordinators: [cora] }";
const SIGNED = { author: "cora", signer: "cora" };

/** A coordinator commits the order, and the agent does the work. */
function coordinated(w, keys = {}, authorship = SIGNED, policy = COORDINATED) {
  w.create(policy).commit(BRANCH, { [ORDER]: w.order(keys) }, authorship);
  return w.open(null);
}

function changing(policy, existing, files) {
  return (w) => {
    w.create(policy, existing);
    w.open({}, { files });
  };
}

export const bar = [
  s("the class is lowered", MISSING, (w) => w.reissue(w.open({ review: "named" }), {}), {
    ...WEAKENED,
    says: ["had review `named`"],
  }),
  s(
    "the class is lowered, and the verdict given",
    "passed",
    (w) => {
      const pull = w.open({ review: "named" });
      w.reissue(pull, {});
      pull.approve("rita");
    },
    WEAKENED,
  ),
  s("twice is lowered to named", MISSING, (w) => {
    const pull = w.open({ review: "twice" });
    w.reissue(pull, { review: "named" });
    pull.approve("rita");
  }),
  s("the class is raised", MISSING, (w) => w.reissue(w.open(), { review: "named" }), { notices: ["order-amended"] }),
  s(
    "the class is lowered by a force-push",
    MISSING,
    (w) => w.open({ review: "named" }).amend({ [ORDER]: w.order() }),
    WEAKENED,
  ),
  s("the class is lowered, and that is squashed away", MISSING, (w) => {
    const pull = w.open({ review: "named" });
    w.reissue(pull, {});
    pull.push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }));
  }),
  s("the order moves to another path", MISSING, (w) =>
    w.open({ review: "named" }).commit({ [ORDER]: null, [ROOT_ORDER]: w.order() }),
  ),
  s("the class is lowered in a merge commit", MISSING, (w) => {
    const pull = w.open({ review: "named" });
    w.moveBase();
    pull.updateBranch({ edit: { [ORDER]: w.order() } });
  }),
  s("a version is hidden behind a merge", MISSING, (w) => {
    const pull = w.open({ review: "named" });
    pull.push(w.repo.makeCommit([w.repo.makeCommit(["main"], { [ORDER]: w.order() }), pull.head], {}));
  }),
  s("a version on the second page of commits", MISSING, (w) => {
    const pull = w.open();
    for (let count = 0; count < 120; count++) pull.commit({ "x.txt": `${count}` });
    w.reissue(pull, { review: "named" });
    w.reissue(pull, {});
  }),
  s("a force-push that keeps the order", "passed", (w) => w.open().amend({ "x.txt": "x" }), { notices: [] }),
  ...["null", "collected"].map((beforeCommit) =>
    s(
      `a force-push whose earlier head is ${beforeCommit}`,
      MISSING,
      (w) => {
        w.github.quirks.beforeCommit = beforeCommit;
        w.open().amend({ "x.txt": "x" });
      },
      { says: ["can't be fetched"] },
    ),
  ),
  s("an earlier version had an unknown class", MISSING, (w) => w.reissue(w.open({ review: "nmaed" }), {})),
  s("an earlier version had two classes", MISSING, (w) => w.reissue(w.open({ review: "named\n- review: twice" }), {})),
  s(
    "an earlier version couldn't be read",
    MISSING,
    (w) => w.reissue(w.open(null, { files: { [ORDER]: "- review: twice\n" } }), {}),
    { says: ["an earlier version of the order can't be read"] },
  ),
  s("an earlier version lacked a key", "passed", (w) => w.reissue(w.open({ review: undefined, base: undefined }), {}), {
    notices: [],
  }),
  s("a ceiling is raised", "passed", (w) => w.reissue(w.open(), { "cap-usd": 40 }), {
    notices: ["order-amended"],
    says: ["cap-usd was `$4` and is `$40`"],
  }),
  ...[
    ["dropped", "named", ["ravi"], MISSING],
    ["dropped, and approves", "named", ["rita"], "passed"],
    ["joined by another", "named @rita @ravi", ["ravi"], MISSING],
    ["replaced", "named @ravi", ["ravi"], MISSING],
    ["replaced, and both approve", "named @ravi", ["ravi", "rita"], "passed"],
  ].map(([name, review, approvers, answer]) =>
    s(
      `the named reviewer is ${name}`,
      answer,
      (w) => {
        const pull = w.open({ review: "named @rita" });
        w.reissue(pull, { review });
        for (const login of approvers) pull.approve(login);
      },
      WEAKENED,
    ),
  ),
  s(
    "the named reviewers are narrowed",
    "passed",
    (w) => {
      const pull = w.open({ review: "named @RITA @ravi" });
      w.reissue(pull, { review: "named @rita" });
      pull.approve("rita");
    },
    { notices: ["order-amended"] },
  ),

  s(
    "below the policy's minimum",
    MISSING,
    (w) => w.under("review: { minimum: 2 }", { review: "named" }).approve("rita"),
    { says: ["at least 2 verdicts"] },
  ),
  s("at the policy's minimum", "passed", (w) => w.under("review: { minimum: 1 }").approve("rita")),
  s("a guarded folder changes", MISSING, changing(GUARDED, {}, { "src/auth/.keys": "k" }), {
    says: ["src/auth/.keys"],
  }),
  s("a guarded file with a line break in its name", MISSING, changing(GUARDED, {}, { "db/a\nb.sql": "k" })),
  s("nothing guarded changes", "passed", changing(GUARDED, {}, { "src/author.ts": "k", ".github/workflows.md": "k" })),
  s("a guarded file is deleted", MISSING, changing(GUARDED, { "a.sql": "k" }, { "a.sql": null })),
  s("a guarded file is moved away", MISSING, changing(GUARDED, { "a.sql": source() }, { "a.txt": { from: "a.sql" } })),
  s(
    "another file is moved",
    "passed",
    changing(GUARDED, { [WORKFLOW]: "on: push" }, { "src/b.ts": { from: "src/send.ts" } }),
  ),
  ...[150, 450].flatMap((count) => [
    s(`a guarded file after ${count} others`, MISSING, changing(GUARDED, {}, { ...manyFiles(count), "z.sql": "k" })),
    s(`${count} files that aren't guarded`, "passed", changing(GUARDED, {}, manyFiles(count))),
  ]),
  s("more files than GitHub lists, with guarded paths", MISSING, changing(GUARDED, {}, manyFiles(3001)), {
    says: ["more files than GitHub lists"],
  }),
  s("more files than GitHub lists, with none", "passed", changing(undefined, {}, manyFiles(3001))),
  s("a workflow is added", MISSING, changing(undefined, {}, { [WORKFLOW]: "on: push" }), {
    says: ["changes a workflow"],
  }),
  s("a workflow is added, and approved", "passed", (w) =>
    w.open({}, { files: { [WORKFLOW]: "on: push" } }).approve("rita"),
  ),
  s(
    "a workflow is moved away",
    MISSING,
    changing(undefined, { [WORKFLOW]: source() }, { "ci.yml": { from: WORKFLOW } }),
  ),
  s(
    "a workflow after more files than GitHub lists",
    MISSING,
    changing(undefined, {}, { ...manyFiles(3001, ".a"), [WORKFLOW]: "on: push" }),
  ),
  s("only the base changed a workflow", "passed", (w) => {
    w.open({}, { files: manyFiles(150) });
    w.moveBase({ [WORKFLOW]: "on: push" });
  }),
  s("the policy is deleted", MISSING, changing("title: ignore", {}, { [POLICY]: null }), {
    says: ["changes the policy"],
  }),
  s("the policy is moved away", MISSING, changing("title: ignore", {}, { "policy.yml": { from: POLICY } })),

  s("a coordinator signed the order", "passed", (w) => coordinated(w), { says: ["ordered by cora"] }),
  s("GitHub signed it for a coordinator", "passed", (w) => coordinated(w, {}, { author: "cora", signer: "github" })),
  s(
    "a coordinating team's member signed it",
    "passed",
    (w) => coordinated(w, {}, SIGNED, 'order: { coordinators: ["@acme/leads"] }') && w.team("leads", ["cora"]),
    { teams: true },
  ),
  s("the coordinating team is hidden", `${UNSIGNED} team-unreadable`, (w) =>
    coordinated(w, {}, SIGNED, 'order: { coordinators: ["@acme/gone"] }'),
  ),
  s("a hidden coordinator may have replaced the signed order", "refused team-unreadable", (w) => {
    const pull = coordinated(w, {}, SIGNED, 'order: { coordinators: [cora, "@acme/gone"] }');
    w.reissue(pull, { "cap-usd": 1 }, { author: "rita", signer: "rita" });
    w.reissue(pull, {});
  }),
  s("an unsigned commit in a coordinator's name", UNSIGNED, (w) => coordinated(w, {}, { author: "cora" })),
  s("a coordinator's signature that doesn't verify", UNSIGNED, (w) =>
    coordinated(w, {}, { ...SIGNED, validSignature: false }),
  ),
  s("the agent signs a commit in a coordinator's name", UNSIGNED, (w) =>
    coordinated(w, {}, { author: "cora", signer: "agent" }),
  ),
  s("GitHub signed it for the agent", UNSIGNED, (w) => coordinated(w, {}, { author: "agent", signer: "github" })),
  s("the agent edits a signed order", UNSIGNED, (w) => w.reissue(coordinated(w), { "cap-usd": 40 })),
  s("a coordinator signs a later commit that leaves the order alone", UNSIGNED, (w) =>
    w.under(COORDINATED).commit({ "x.txt": "x" }, SIGNED),
  ),
  s("a coordinator signs a merge that changes the order", UNSIGNED, (w) => {
    const pull = w.under(COORDINATED);
    w.moveBase();
    pull.updateBranch({ by: "cora", signer: "cora", edit: { [ORDER]: w.order({ wall: "2h" }) } });
  }),
  s("a rebase keeps the signature", "passed", (w) => {
    const pull = coordinated(w);
    w.moveBase();
    pull.rebase();
  }),
  s(
    "a coordinator lowers the class, and the branch is rebased",
    "passed",
    (w) => {
      const pull = coordinated(w, { review: "twice" });
      w.reissue(pull, {}, SIGNED);
      w.moveBase();
      pull.rebase();
    },
    { notices: ["order-amended"] },
  ),
  ...[
    ["", MISSING, []],
    [", and is approved", "passed", ["rita"]],
  ].map(([name, answer, approvers]) =>
    s(
      `the agent force-pushes to a replaced order, its successor is lost${name}`,
      answer,
      (w) => {
        w.github.quirks.beforeCommit = "null";
        const pull = coordinated(w);
        const first = pull.head;
        w.reissue(pull, { review: "named" }, SIGNED);
        pull.push(first);
        for (const login of approvers) pull.approve(login);
      },
      { says: ["can't be fetched", "get the review that it asks for."] },
    ),
  ),
  s("a signature lowers nothing where no coordinator is set", MISSING, (w) =>
    w.reissue(w.open({ review: "named" }), {}, SIGNED),
  ),
  ...["reverts", "force-pushes"].map((how) =>
    s(`the agent ${how} to an order that a coordinator replaced`, `${UNSIGNED} review-verdict-missing`, (w) => {
      const pull = coordinated(w);
      const first = pull.head;
      w.reissue(pull, { review: "named" }, SIGNED);
      if (how === "reverts") w.reissue(pull, {});
      else pull.push(first);
    }),
  ),
  s("a coordinator signs two rounds at once", "passed", (w) => {
    const files = { "o/a.md": w.order({ review: "twice" }), "o/a-r2.md": w.order() };
    w.create('order: { coordinators: [cora], paths: ["o/*.md"] }').commit(BRANCH, files, SIGNED);
    w.open(null);
  }),

  ...[
    [250, "passed"],
    [251, "refused pull-too-large"],
  ].map(([commits, answer]) =>
    s(`${commits} commits`, answer, (w) => {
      const pull = w.open();
      let tip = pull.head;
      for (let count = 1; count < commits; count++) tip = w.repo.makeCommit([tip], { "x.txt": `${count}` });
      pull.push(tip);
    }),
  ),
  ...[
    [300, MISSING],
    [1001, "refused pull-too-large review-verdict-missing"],
  ].map(([commits, answer]) =>
    s(`a version ${commits} commits deep is force-pushed away`, answer, (w) => {
      const pull = w.open();
      const first = pull.head;
      let tip = first;
      for (let count = 2; count < commits; count++) tip = w.repo.makeCommit([tip], { "x.txt": `${count}` });
      pull.push(w.repo.makeCommit([tip], { [ORDER]: w.order({ review: "named" }) }));
      pull.push(first);
    }),
  ),
  s("over a hundred force-pushes", "refused pull-too-large review-verdict-missing", (w) => {
    const pull = w.open();
    for (let count = 0; count < 101; count++) pull.amend({ "x.txt": `${count}` });
  }),

  s("the agent squashes an order onto its branch through a coordinator's pull request", UNSIGNED, (w) => {
    const hers = w.under(COORDINATED, null, { branch: "typo", author: "cora" });
    hers.commit({ [ORDER]: w.order() }, { author: "agent" });
    w.repo.commit(BRANCH, { "x.txt": "x" });
    hers.retarget(BRANCH, { by: "agent" });
    hers.merge({ method: "squash", by: "agent" });
    return w.repo.open(BRANCH);
  }),

  s(
    "the policy's mode changes after 150 other files",
    MISSING,
    changing("title: ignore", {}, { ...manyFiles(150, ".a"), [POLICY]: { mode: "executable" } }),
  ),
  s("a guarded file with a backslash in its name", "passed", changing(GUARDED, {}, { "src\\auth": "k" })),
  s(
    "a workflow changes where a verdict is owed anyway",
    MISSING,
    (w) => w.open({ review: "named" }, { files: { [WORKFLOW]: "on: push" } }),
    {
      says: ["review class is `named`; it changes a workflow."],
    },
  ),
  s("an earlier version lacked a class, and had a notice", "passed", (w) =>
    w.reissue(w.open({ review: undefined, state: "new" }), {}),
  ),
  s(
    "a class is lowered in steps",
    MISSING,
    (w) => {
      const pull = w.open({ review: "twice" });
      w.reissue(pull, { review: "named" });
      w.reissue(pull, { wall: "2h" });
    },
    {
      notices: ["order-amended", "review-weakened"],
      says: [
        "It owes 2 verdicts: an earlier version of the order had review `twice`.",
        "get the review that it asks for.",
      ],
    },
  ),
  s(
    "several keys are amended",
    "passed",
    (w) => {
      const pull = w.open({ wall: "90s", "cap-usd": 0.125, capabilities: "none", model: "big-1" });
      w.reissue(pull, { wall: "2h", "cap-usd": 0.125, capabilities: "none" });
      w.reissue(pull, { capabilities: "s3, smtp" });
    },
    {
      says: [
        "model was `big-1` and is absent; cap-usd was `$0.125`",
        "wall was `1m30s`, then `2h` and is `1h`",
        "capabilities was `none` and is `s3, smtp`",
      ],
    },
  ),
  s("the order moves to another path, and named another branch before", MISSING, (w) =>
    w.open({ review: "named", branch: "fix/other" }).commit({ [ORDER]: null, [ROOT_ORDER]: w.order() }),
  ),
  s("a * match named another branch before", MISSING, (w) =>
    w
      .under('order: { paths: ["o/*.md"] }', { review: "named", branch: "fix/other" }, { path: "o/a.md" })
      .commit({ "o/a.md": w.order() }),
  ),
  s("a coordinator signs the agent's order as it stands", "passed", (w) =>
    w.under(COORDINATED).push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }, SIGNED)),
  ),
  s("a coordinator replaces the branch, and lowers the class", "passed", (w) =>
    coordinated(w, { review: "twice" }).push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }, SIGNED)),
  ),
  s(
    "the agent lowers a signed class",
    `${UNSIGNED} review-verdict-missing`,
    (w) => w.reissue(coordinated(w, { review: "named" }), {}),
    {
      says: ["or have a coordinator sign the present order"],
    },
  ),
  s("an order that GitHub signed has merged into another branch too", "passed", (w) => {
    const pull = coordinated(w, {}, { author: "cora", signer: "github" });
    w.repo.push("release", "main");
    w.repo.push("backport", pull.head);
    w.repo.open("backport", { base: "release" }).merge({ method: "squash" });
  }),
  s("a hidden coordinator may have signed the order that a known one signed", "passed", (w) => {
    w.create('order: { coordinators: [cora, "@acme/gone"] }').commit(
      BRANCH,
      { [ORDER]: w.order() },
      { author: "rita", signer: "rita" },
    );
    w.open(null).push(w.repo.makeCommit(["main"], { [ORDER]: w.order() }, SIGNED));
  }),
  s("a hundred versions of the order, in a hundred force-pushes", "passed", (w) => {
    const pull = w.open({ "cap-usd": 1 });
    for (let cap = 2; cap <= 100; cap++) pull.amend({ [ORDER]: w.order({ "cap-usd": cap }) });
    pull.amend({ "x.txt": "x" });
  }),

  s("a guarded file whose name starts with a line break", MISSING, changing(GUARDED, {}, { "src/auth/\nkeys": "k" })),

  s("a workflow is dropped by a merge of three commits, in a large pull request", MISSING, (w) => {
    const pull = w.open({}, { files: manyFiles(150, ".a") });
    pull.push(w.repo.makeCommit([pull.head, w.repo.tip(), w.moveBase({ [WORKFLOW]: "on: push" })], {}));
  }),
];
