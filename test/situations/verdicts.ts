import { FORGE, ORDER, ROOT_ORDER, situation as s, source } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const REJECTED = "refused review-verdict-rejected";
const INELIGIBLE = "refused review-reviewer-ineligible";
const named = { review: "named" };
const reviewers = (list) => `review: { reviewers: ${JSON.stringify(list)} }`;
const teams = { teams: true };
const bots = { needs: ["bots"] };

function approvedBy(pull, ...logins) {
  for (const login of logins) pull.approve(login);
}

export const verdicts = [
  s("named, with no review", MISSING, (w) => w.open(named), {
    says: [
      "It owes 1 verdict: the order's review class is `named`.",
      "ask someone who can push",
      "needs 1 verdict, and has none",
      "review class is `named`",
    ],
  }),
  s("named, approved", "passed", (w) => w.approved(), {
    says: ["Passed: approved by rita", "counts: given on this head"],
  }),
  s("master-verify-only", "passed", (w) => w.open({ review: "master-verify-only" })),
  ...["thrice", "constructor"].map((review) =>
    s(`the class ${review}`, "refused review-class-unknown", (w) => w.open({ review }), { says: ["`named`, `twice`"] }),
  ),
  s("a class of the policy's own", MISSING, (w) =>
    approvedBy(w.under("review: { classes: { thrice: 3 } }", { review: "thrice" }), "rita", "ravi"),
  ),
  s("twice, with one approval given twice", MISSING, (w) => approvedBy(w.open({ review: "twice" }), "rita", "rita"), {
    says: ["ask someone else who can push", "needs 2 verdicts, and has 1"],
  }),
  s("twice, with two", "passed", (w) => approvedBy(w.open({ review: "twice" }), "rita", "ravi")),
  s("approved by someone who can't push", MISSING, (w) => w.open(named).approve("sam"), {
    says: ["`sam` | accept | does not count", "can't push"],
  }),
  s("approved by someone who has lost access", MISSING, (w) => w.approved() && w.repo.setPermission("rita", "read")),
  s("approved by a deleted account", MISSING, (w) => w.open(named).approve(null)),
  s("a comment is no verdict", MISSING, (w) => w.comment(w.open(named), "rita", "- verdict: accept")),
  s("a pending review is no verdict", MISSING, (w) => w.review(w.open(named), "rita", "pending")),
  s("a file on the branch is no verdict", MISSING, (w) =>
    w.open(named, { files: { "_REVIEW_STATUS.md": "# REVIEW — retry\n- verdict: accept\n" } }),
  ),
  s("a comment cancels nothing", "passed", (w) => w.comment(w.approved(), "rita")),
  s("a dismissed approval", MISSING, (w) => w.open(named).approve("rita").dismiss(), {
    says: ["dismissed by `@maintainer`"],
  }),
  s("a dismissal revives no earlier approval", MISSING, (w) => w.approved().requestChanges("rita").dismiss()),
  s(
    "a conditional approval",
    "passed",
    (w) => w.open(named).approve("rita", { body: "Fine.\n\n- verdict: accept-with-conditions" }),
    { says: ["approved with conditions by rita"] },
  ),
  s(
    "a quoted condition",
    "passed",
    (w) => w.open(named).approve("rita", { body: "> - verdict: accept-with-conditions\n\n- verdict: accept" }),
    { says: ["approved by rita"] },
  ),
  ...[
    ["an approval", "changes-requested", "approved", "passed"],
    ["a rejection", "approved", "changes-requested", `${REJECTED} review-verdict-missing`],
  ].map(([name, first, last, answer]) =>
    s(`${name} on the third page`, answer, (w) => {
      const pull = w.open(named);
      w.review(pull, "rita", first);
      for (let count = 0; count < 230; count++) w.comment(pull, "sam");
      w.review(pull, "rita", last);
    }),
  ),

  s("a listed reviewer", "passed", (w) => w.under(reviewers(["RITA"]), named).approve("rita")),
  s("a reviewer who isn't listed", MISSING, (w) => w.under(reviewers(["rita"]), named).approve("ravi"), {
    says: ["not among the policy's reviewers", "ask `@rita`"],
  }),
  s("a listed reviewer who can't push", MISSING, (w) => w.under(reviewers(["sam", "rita"]), named).approve("sam")),
  s("a listed bot", "passed", (w) => w.under(reviewers(["judge[bot]"]), named).approve("judge[bot]")),
  s("a bot that isn't listed", MISSING, (w) => w.open(named).approve("judge[bot]")),
  s("a bot with a listed person's name", MISSING, (w) => w.under(reviewers(["rita"]), named).approve("rita[bot]")),
  s(
    "a person with a listed bot's name",
    MISSING,
    (w) => w.under(reviewers(["rita[bot]"]), named).approve("rita"),
    bots,
  ),
  s(
    "a member of a listed team",
    "passed",
    (w) => w.under(reviewers(["@acme/core"]), named).approve("rita") && w.team("core", ["rita"]),
    teams,
  ),
  s(
    "a member of a child team",
    "passed",
    (w) => {
      w.under(reviewers(["@acme/core"]), named).approve("rita");
      w.team("mail", ["rita"], { parent: w.team("core", []) });
    },
    teams,
  ),
  s(
    "a member on a team's second page",
    "passed",
    (w) => {
      w.under(reviewers(["@acme/core"]), named).approve("rita");
      w.team("core", [...Array.from({ length: 120 }, (_, index) => `m${index}`), "rita"]);
    },
    teams,
  ),
  s(
    "someone outside the listed team",
    MISSING,
    (w) => w.under(reviewers(["@acme/core"]), named).approve("ravi") && w.team("core", ["rita"]),
    teams,
  ),
  s("an approval that rests on a hidden team", "refused team-unreadable review-verdict-missing", (w) => {
    w.under(reviewers(["@acme/core"]), named).approve("rita");
    w.team("core", ["rita"], { hidden: true });
  }),
  s("a hidden team that the answer doesn't need", "passed", (w) =>
    approvedBy(w.under(reviewers(["@acme/gone", "rita"]), named), "ravi", "rita"),
  ),
  s(
    "one team is hidden and another has the reviewer",
    "passed",
    (w) => w.under(reviewers(["@acme/gone", "@acme/core"]), named).approve("rita") && w.team("core", ["rita"]),
    teams,
  ),
  s("a rejection that may come from a hidden team", "refused team-unreadable", (w) =>
    w.under(reviewers(["@acme/gone", "rita"])).requestChanges("ravi"),
  ),

  s("the reviewer that the order names", "passed", (w) => w.open({ review: "named — @Rita" }).approve("rita")),
  s("another than the order names", MISSING, (w) => w.open({ review: "named — @rita" }).approve("ravi"), {
    says: ["does not count: not named", "ask `@rita` to", "not named in the order", "from among `@rita`"],
  }),
  s("naming a reviewer owes a verdict", MISSING, (w) => w.open({ review: "none @rita" }), {
    says: ["It owes 1 verdict: the order names `@rita`.", "the order names `@rita`"],
  }),
  s(
    "a team that the order names",
    "passed",
    (w) => w.open({ review: "named @acme/core" }).approve("rita") && w.team("core", ["rita"]),
    teams,
  ),
  s(
    "the order names a team that has yet to approve",
    MISSING,
    (w) => w.open({ review: "named @acme/core" }) && w.team("core", ["rita", "agent"]),
    teams,
  ),
  s(
    "the order names a hidden team",
    "refused team-unreadable review-verdict-missing",
    (w) => w.open({ review: "named @acme/gone" }),
    { says: ["/gone`, which doesn't exist or can't be seen"] },
  ),
  s(
    "the order names a team of the author alone",
    INELIGIBLE,
    (w) => w.open({ review: "named @acme/core" }) && w.team("core", ["agent"]),
    {
      ...teams,
      differs: { Gitea: [MISSING, "the gate's account joins a team to list it, and passes for a reviewer"] },
    },
  ),
  s("the order names only the author", INELIGIBLE, (w) => w.open({ review: "named @agent" }), {
    says: [
      "whom the order names, and none could give one. `@agent`",
      "have the coordinator name other reviewers",
      "opened this pull request",
    ],
  }),
  s("the order names someone who can't push", INELIGIBLE, (w) => w.open({ review: "named @sam" }), {
    says: ["`@sam`: can't push"],
  }),
  s("the order names someone whom policy doesn't allow", INELIGIBLE, (w) =>
    w.under(reviewers(["rita"]), { review: "named @ravi" }).approve("ravi"),
  ),
  s(
    "the order names a listed bot",
    MISSING,
    (w) => w.under(reviewers(["judge[bot]"]), { review: "named @judge[bot]" }),
    bots,
  ),
  s("twice, with one named", INELIGIBLE, (w) => w.open({ review: "twice @rita" }), { says: ["only 1 could"] }),
  s("twice, with the author and two more named", MISSING, (w) => w.open({ review: "twice @rita @agent @ravi" })),
  s("the policy lists only the author", INELIGIBLE, (w) => w.under(reviewers(["agent"]), named), {
    says: ["needs 1 verdict from among `@agent`, whom the policy names", "add reviewers to"],
  }),
  s("too many are named", "refused pull-too-large review-verdict-missing", (w) =>
    w.open({ review: `named ${Array.from({ length: 51 }, (_, index) => `@acme/t${index}`).join(" ")}` }),
  ),

  s(
    "approved by a contributor",
    MISSING,
    (w) => {
      const pull = w.open(named);
      pull.commit({ "x.txt": "x" }, { author: "rita" });
      pull.approve("rita");
    },
    { says: ["wrote a commit"] },
  ),
  s("approved by the writer of the order alone", "passed", (w) => {
    const pull = w.open(null);
    w.reissue(pull, named, { author: "cora" });
    pull.approve("cora");
  }),
  s("approved by the writer of the order and more", MISSING, (w) => {
    const pull = w.open(null);
    pull.commit({ [ORDER]: w.order(named), "x.txt": "x" }, { author: "cora" });
    pull.approve("cora");
  }),
  ...[
    ["a clean update", "passed", undefined],
    ["an update with an edit in it", MISSING, { "x.txt": "x" }],
  ].map(([name, answer, edit]) =>
    s(`approved by the author of ${name}`, answer, (w) => {
      const pull = w.open(named);
      w.moveBase();
      pull.updateBranch({ by: "rita", edit });
      pull.approve("rita");
    }),
  ),
  s("approved by the author of an update that renames a file to the return", MISSING, (w) => {
    w.create(undefined, { "guard.ts": source({ 1: "  guard" }) });
    const pull = w.open(named);
    w.moveBase();
    pull.updateBranch({ by: "rita", edit: { "guard.ts": null, "_EXEC_STATUS.md": source({ 1: "  guard" }) } });
    pull.approve("rita");
  }),

  s("a rejection, whatever the class", REJECTED, (w) => w.open().requestChanges("rita"), {
    says: ["`rita` | reject | counts: it stands until they approve", "`@rita` requested changes"],
  }),
  s("a rejection beside an approval", REJECTED, (w) => w.approved().requestChanges("ravi")),
  s("a rejection by someone whom the order doesn't name", REJECTED, (w) => {
    const pull = w.open({ review: "named @rita" });
    pull.approve("rita");
    pull.requestChanges("ravi");
  }),
  s("a rejection outlasts a push", REJECTED, (w) => {
    const pull = w.open();
    pull.requestChanges("rita");
    pull.amend({ "x.txt": "x" });
  }),
  s("a rejection that its reviewer takes back", "passed", (w) =>
    w.open(named).requestChanges("rita").pull.approve("rita"),
  ),
  s("a rejection by someone who can't push", "passed", (w) => w.open().requestChanges("sam"), {
    says: ["`sam` | reject | does not count: can't push"],
  }),
  s("a rejection by someone whom policy doesn't allow", "passed", (w) =>
    w.under(reviewers(["rita"])).requestChanges("ravi"),
  ),
  s(
    "a rejection that the author dismissed",
    REJECTED,
    (w) => w.open().requestChanges("rita").dismiss({ by: "agent" }),
    { says: ["opened this pull request"] },
  ),
  s("a rejection that a maintainer dismissed", "passed", (w) => w.open().requestChanges("rita").dismiss()),
  s("an approval that the author dismissed is no rejection", "passed", (w) =>
    w.open().approve("rita").dismiss({ by: "agent" }),
  ),
  ...[
    ["a contributor", REJECTED, "ravi", false],
    ["a contributor, who then force-pushed their commit away,", REJECTED, "ravi", true],
    ["its own contributing reviewer", "passed", "rita", false],
  ].map(([name, answer, by, away]) =>
    s(`a rejection that ${name} dismissed`, answer, (w) => {
      const pull = w.open();
      const before = pull.head;
      pull.commit({ "x.txt": "x" }, { author: by });
      pull.requestChanges("rita").dismiss({ by });
      if (away) pull.push(before);
    }),
  ),
  s(
    "a dismissal on the timeline's second page",
    REJECTED,
    (w) => {
      const pull = w.open();
      for (let count = 0; count < 110; count++) pull.requestChanges("ravi").dismiss();
      pull.requestChanges("rita").dismiss({ by: "agent" });
    },
    { says: ["opened this pull request"] },
  ),
  s(
    "a dismissal that the timeline doesn't show",
    REJECTED,
    (w) => {
      const pull = w.open();
      pull.requestChanges("rita").dismiss();
      w.eraseTimeline(pull);
    },
    { says: ["who dismissed it can't be shown"] },
  ),

  s("from a fork", MISSING, (w) => w.open({}, { fork: w.create().fork("sam") }), { says: ["comes from a fork"] }),
  s("from a fork, approved", "passed", (w) => w.open({}, { fork: w.create().fork("sam") }).approve("rita")),

  ...[
    ["with the forge's button, near a hunk", "passed", undefined],
    ["by hand, with a line moved", MISSING, 40],
  ].map(([name, answer, line]) =>
    s(`approved by the author of an update ${name}`, answer, (w) => {
      const guarded = (at) => ({ "src/send.ts": source({ 28: "  near", [at]: `  line ${at}\n  guard()` }) });
      const pull = w.open(named, { files: { "src/send.ts": source({ 30: "  line 30\n  guard()" }) } });
      w.moveBase({ "src/send.ts": source({ 28: "  near" }) });
      pull.updateBranch({ by: "rita", edit: line && guarded(line) });
      pull.approve("rita");
    }),
  ),

  ...[
    ["an added line", source({ 30: "  line 30\n  allow()" }), { 30: "  line 30\n  guard()" }],
    [
      "a removed line",
      source({ 30: "  line 30\n  guard()" }).replace("  line 50\n", ""),
      { 30: "  line 30\n  guard()" },
    ],
  ].map(([name, resolved, work]) =>
    s(`approved by whoever slipped ${name} into an update on the forge`, MISSING, (w) => {
      const pull = w.open(named, { files: { "src/send.ts": source(work) } });
      w.moveBase({ "src/send.ts": `  top\n${source()}` });
      pull.updateBranch({ by: "rita", signer: FORGE, edit: { "src/send.ts": `  top\n${resolved}` } });
      pull.approve("rita");
    }),
  ),
  ...[
    ["two of the base's commits", (w) => [w.repo.tip(), w.moveBase()]],
    ["two of the branch's commits", (w, head) => [head, w.repo.makeCommit(["main"], { "x.txt": "x" })]],
    ["three commits", (w, head) => [head, w.repo.tip(), w.repo.makeCommit(["main"], { "x.txt": "x" })]],
  ].map(([name, parents]) =>
    s(
      `approved by the author of a merge of ${name}`,
      MISSING,
      (w) => {
        const pull = w.open(named);
        const files = Object.fromEntries([ORDER, "src/send.ts"].map((path) => [path, w.repo.read(path, pull.head)]));
        pull.push(w.repo.makeCommit(parents(w, pull.head), files, { author: "rita" }));
        pull.approve("rita");
      },
      { says: ["wrote a commit"] },
    ),
  ),
  ...[
    [30, "passed"],
    [31, MISSING],
  ].map(([count, answer]) =>
    s(`approved by the writer of ${count} versions of the order, beside an inherited one`, answer, (w) => {
      w.create(undefined, { [ROOT_ORDER]: w.order() });
      const pull = w.open(null);
      for (let cap = 1; cap <= count; cap++) w.reissue(pull, { ...named, "cap-usd": cap }, { author: "cora" });
      pull.approve("cora");
    }),
  ),
  s("an approval where none is owed", "passed", (w) => w.open().approve("rita"), {
    says: ["Passed: approved by rita"],
  }),
  s(
    "a condition in bold",
    "passed",
    (w) => w.open(named).approve("rita", { body: "- verdict: **accept-with-conditions**" }),
    {
      says: ["approved with conditions by rita"],
    },
  ),
  s(
    "a verdict that only mentions conditions",
    "passed",
    (w) => w.open(named).approve("rita", { body: "- verdict: accept, not accept-with-conditions" }),
    {
      says: ["`rita` | accept | counts"],
    },
  ),
  s(
    "a stale approval that isn't needed",
    "passed",
    (w) => {
      const pull = w.approved();
      pull.commit({ "x.txt": "x" });
      pull.approve("ravi");
    },
    { says: ["Passed: approved by ravi\n", "`rita` | accept | given, but not needed"] },
  ),
  s("one of two named reviewers approved before a clean rebase", "passed", (w) => {
    const pull = w.open({ review: "named @rita" });
    w.reissue(pull, { review: "named @ravi" });
    pull.approve("rita");
    w.moveBase();
    pull.rebase();
    pull.approve("ravi");
  }),
  s("the order names two reviewers", MISSING, (w) => w.open({ review: "named @rita @ravi" }), {
    says: ["ask one of `@rita`, `@ravi` to"],
  }),
  s("a hidden team among the reviewers, and a rejection from an outsider who can't push", "passed", (w) => {
    const pull = w.under(reviewers(["@acme/gone", "rita"]));
    pull.requestChanges("sam");
  }),
  s(
    "a dismissed rejection that may come from a hidden team",
    "passed",
    (w) =>
      w
        .under(reviewers(["@acme/gone", "rita"]))
        .requestChanges("ravi")
        .dismiss(),
    {
      says: ["`ravi` | dismissed | does not count"],
    },
  ),
  s("a hidden team among the reviewers, and no review", MISSING, (w) =>
    w.under(reviewers(["@acme/gone", "rita"]), named),
  ),
  s("a hidden team can't list a bot", MISSING, (w) => w.under(reviewers(["@acme/gone"]), named).approve("judge[bot]")),
  s("as many are named as can be", MISSING, (w) =>
    w.open({ review: `named @rita ${Array.from({ length: 49 }, (_, index) => `@r${index}`).join(" ")}` }),
  ),

  s("an empty commit by the reviewer who approved", "passed", (w) => w.approved().commit({}, { author: "rita" })),
  s("approved by whoever added a file and took it out", MISSING, (w) => {
    const pull = w.open(named);
    for (const text of ["x", null]) pull.commit({ "x.txt": text }, { author: "rita" });
    pull.approve("rita");
  }),
  s("the order names an account that doesn't exist", INELIGIBLE, (w) => w.open({ review: "named @ritta" }), {
    says: ["`@ritta`: there is no such account"],
  }),
  s("the policy lists only an account that doesn't exist", INELIGIBLE, (w) => w.under(reviewers(["ritta"]), named), {
    says: ["`@ritta`: there is no such account"],
  }),
  ...[
    ["order", (w) => w.open({ review: "twice @agent @sam @ritta @cora @rita @ravi" })],
    ["policy", (w) => w.under(reviewers(["sam", "ritta", "cora", "rita", "ravi", "agent"]), { review: "twice" })],
  ].map(([source, open]) =>
    s(
      `of those whom the ${source} names, only one is left to ask`,
      MISSING,
      (w) => {
        const pull = open(w);
        pull.commit({ "x.txt": "x" }, { author: "cora" });
        pull.approve("rita");
      },
      { says: ["ask `@ravi` to review"] },
    ),
  ),
  s(
    "two are owed, and the one approval is stale",
    "waiting review-verdict-stale",
    (w) => w.open({ review: "twice @rita @ravi" }).approve("rita").pull.commit({ "x.txt": "x" }),
    { says: ["ask `@rita` to approve the present head, and `@ravi` to review"] },
  ),
  s("a counted reviewer is asked to review again", "passed", (w) => w.approved().requestReview("rita"), {
    notices: ["review-requested-again"],
    says: ["`@rita` has been asked to review again"],
  }),
  s("someone else is asked to review", "passed", (w) => w.approved().requestReview("ravi"), { notices: [] }),
  s(
    "a reviewer approves when asked",
    "passed",
    (w) => {
      const pull = w.open(named);
      pull.requestReview("rita");
      pull.approve("rita");
    },
    { notices: [] },
  ),
];
