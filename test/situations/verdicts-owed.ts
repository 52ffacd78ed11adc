import { manyFiles, ORDER, POLICY, ROOT_ORDER, situation as s, source, WORKFLOW } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const WEAKENED = { notices: ["review-weakened"] };
const GUARDED = 'review: { paths: ["src/auth", "**/*.sql"] }';
const EXEMPT = "order: { exempt: [cora] }";

function changing(policy, existing, files) {
  return (w) => {
    w.create(policy, existing);
    w.open({}, { files });
  };
}

export const verdictsOwed = [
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
        w.quirks({ beforeCommit });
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
  s("more files than the forge lists, with guarded paths", MISSING, changing(GUARDED, {}, manyFiles(3001)), {
    says: ["lists, so one may match"],
    differs: { Gitea: ["passed", "git lists every changed file, and none of these is guarded"] },
  }),
  s("more files than the forge lists, with none", MISSING, changing(undefined, {}, manyFiles(3001)), {
    says: ["one may instruct agents"],
    differs: { Gitea: ["passed", "git lists every changed file, and none of these instructs agents"] },
  }),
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
    "a workflow after more files than the forge lists",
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

  ...[
    ["app/(admin)/", "app/(admin)/page.tsx", "app/(shop)/page.tsx"],
    ["app/[id]", "app/[id]/page.tsx", "app/[slug]/page.tsx"],
    ["app/[[...slug]]/route.ts", "app/[[...slug]]/route.ts", "app/[[...slug]]/page.ts"],
    ["app/(admin)/[id]/**/*.tsx", "app/(admin)/[id]/edit/page.tsx", "app/(admin)/[id]/edit/page.css"],
    ["app/@modal/(.)photo/", "app/@modal/(.)photo/page.tsx", "app/@modal/(.)photos/page.tsx"],
    ["routes/{a,b}/+page.ts", "routes/{a,b}/+page.ts", "routes/c/+page.ts"],
    ["src/[ab].ts", "src/a.ts", "src/c.ts"],
  ].flatMap(([entry, guarded, other]) => {
    const policy = `review: { paths: ["${entry}"] }`;
    return [
      s(`${entry} guards ${guarded}`, MISSING, changing(policy, {}, { [guarded]: "k" })),
      s(`${entry} doesn't guard ${other}`, "passed", changing(policy, {}, { [other]: "k" })),
    ];
  }),

  s("an order that nobody signed", MISSING, (w) => w.asWritten().open(), {
    says: ["no coordinator has signed the order", "the default policy"],
  }),
  s("an order that nobody signed, approved", "passed", (w) => w.asWritten().open().approve("rita")),
  s("an unsigned order's verdict is not owed on top of its class's", "passed", (w) => w.asWritten().approved()),
  s("an unsigned order that owes two verdicts", MISSING, (w) => w.under("review: { unsigned: 2 }").approve("rita")),
  s("a signature where no coordinator is set", MISSING, (w) => w.sign(w.asWritten().open())),
  s("an exempt person's unsigned order", MISSING, (w) => w.asWritten().under(EXEMPT, {}, { author: "cora" })),
  s("an agent adds an order to an exempt author's pull request", MISSING, (w) =>
    w.reissue(w.asWritten().under(EXEMPT, null, { author: "cora" }), {}, { author: "agent" }),
  ),
];
