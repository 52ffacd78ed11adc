import { BRANCH, FORGE, ORDER, situation as s, source } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const COPILOT = "copilot-swe-agent[bot]";
const BUMP = "bump[bot]";
const named = { review: "named" };
const namesBots = { needs: ["bots"] };

/** A bot's pull request that owes a verdict, with each commit's co-authors. `null` is an empty commit by the bot alone. */
function asked(w, commits, { author = COPILOT, keys = named, policy } = {}) {
  w.create(policy);
  commits.forEach((coAuthors, index) => {
    const files = coAuthors ? { [ORDER]: w.order(keys), [`work${index}.txt`]: "work\n" } : {};
    w.repo.commit(BRANCH, files, { author, coAuthors: coAuthors ?? [] });
  });
  return w.repo.open(BRANCH, { author });
}

/** An exempt bot's pull request, which adds a line after the 30th. */
function bumped(w, author = BUMP, entry = author) {
  const files = { "src/send.ts": source({ 30: "  line 30\n  bump()" }) };
  w.create(`order: { exempt: ["${entry}"] }`).commit(BRANCH, files, { author, signer: FORGE });
  return w.repo.open(BRANCH, { author });
}

export const bots = [
  s("approved by whoever asked for the work", MISSING, (w) => asked(w, [["rita"]]).approve("rita"), {
    says: ["does not count: asked `@copilot-swe-agent[bot]` for this work", "didn't ask for the work"],
  }),
  s("approved by someone who didn't ask for it", "passed", (w) => asked(w, [["rita"]]).approve("ravi")),
  s("approved by a later co-author", "passed", (w) => asked(w, [["rita"], ["ravi"]]).approve("ravi")),
  s("approved by a later co-author, where the first commit has none", "passed", (w) =>
    asked(w, [[], ["ravi"]]).approve("ravi"),
  ),
  s("approved by whoever asked, after an empty first commit", MISSING, (w) =>
    asked(w, [null, ["rita"]]).approve("rita"),
  ),
  s("approved by whoever asked, after a force-push dropped their name", MISSING, (w) => {
    const pull = asked(w, [["rita"]]);
    pull.push(w.repo.makeCommit(["main"], { [ORDER]: w.order(named) }, { author: COPILOT }));
    pull.approve("rita");
  }),
  s("approved by a later co-author, whom a squash put in the first commit", "passed", (w) => {
    const pull = asked(w, [["rita"], ["ravi"]]);
    pull.push(w.repo.makeCommit(["main"], { [ORDER]: w.order(named) }, { author: COPILOT, coAuthors: ["ravi"] }));
    pull.approve("ravi");
  }),
  s("approved by a co-author, where a person opened it", "passed", (w) =>
    asked(w, [["rita"]], { author: "agent" }).approve("rita"),
  ),
  s("the order names only whoever asked", "refused review-reviewer-ineligible", (w) =>
    asked(w, [["rita"]], { keys: { review: "named @rita" } }),
  ),
  s("changes requested by whoever asked", "refused review-verdict-rejected", (w) =>
    asked(w, [["rita"]], { keys: {} }).requestChanges("rita"),
  ),
  s("a rejection that whoever asked dismissed", "refused review-verdict-rejected", (w) =>
    asked(w, [["rita"]], { keys: {} })
      .requestChanges("ravi")
      .dismiss({ by: "rita" }),
  ),
  ...[
    ["that isn't a reviewer", "refused review-verdict-rejected", "rita"],
    ["that is a reviewer", "passed", 'rita, "judge[bot]"'],
  ].map(([name, answer, reviewers]) =>
    s(`a rejection dismissed by a bot ${name}`, answer, (w) =>
      w.under(`review: { reviewers: [${reviewers}] }`).requestChanges("rita").dismiss({ by: "judge[bot]" }),
    ),
  ),

  ...["Copilot", COPILOT].flatMap((entry) => [
    s(`Copilot, exempt as ${entry}`, "exempt", (w) => bumped(w, COPILOT, entry)),
    s(
      `a person named copilot, where ${entry} is exempt`,
      "refused order-missing",
      (w) => bumped(w, "copilot", entry),
      namesBots,
    ),
    s(`Copilot, a reviewer as ${entry}`, "passed", (w) =>
      w.under(`review: { reviewers: ["${entry}"] }`, { review: `named @${entry}` }).approve(COPILOT),
    ),
    s(
      `a person named copilot, where ${entry} reviews`,
      MISSING,
      (w) => {
        w.create(`review: { reviewers: ["${entry}"] }`).setPermission("copilot", "write");
        w.open(named).approve("copilot");
      },
      namesBots,
    ),
  ]),
  s(
    "the order names Copilot by both names, and owes two",
    "refused review-reviewer-ineligible",
    (w) => w.under("review: { reviewers: [Copilot] }", { review: `twice @Copilot @${COPILOT}` }),
    namesBots,
  ),
  s(
    "a person named copilot overrides",
    "refused order-missing",
    (w) => {
      w.create("review: { override: [Copilot] }").setPermission("copilot", "write");
      w.comment(w.open(null), "copilot", "- override: mine");
    },
    namesBots,
  ),

  ...[
    ["far from its hunk", 5],
    ["near its hunk", 28],
  ].map(([where, line]) =>
    s(`an exempt bot's branch, updated after a change ${where}`, "exempt", (w) => {
      const pull = bumped(w);
      w.moveBase({ "src/send.ts": source({ [line]: "  changed" }) });
      pull.updateBranch({ by: "rita" });
    }),
  ),
  ...[
    ["a file added", { "x.txt": "x" }],
    ["its line moved", { "src/send.ts": source({ 28: "  changed", 50: "  line 50\n  bump()" }) }],
    ["the base's change undone", { "src/send.ts": source({ 30: "  line 30\n  bump()" }) }],
  ].map(([name, edit]) =>
    s(
      `an exempt bot's branch, updated with ${name}`,
      MISSING,
      (w) => {
        const pull = bumped(w);
        w.moveBase({ "src/send.ts": source({ 28: "  changed" }) });
        pull.updateBranch({ by: "agent", signer: FORGE, edit });
      },
      { says: ["is by an account that isn't exempt"] },
    ),
  ),
  s("an exempt bot's branch, updated from a branch of the agent's", MISSING, (w) => {
    const pull = bumped(w);
    w.repo.commit("side", { "x.txt": "x" });
    pull.updateBranch({ by: "agent", from: "side" });
  }),
  ...[
    ["cleanly", "exempt", undefined],
    ["with an edit", MISSING, { "x.txt": "x" }],
  ].map(([name, answer, edit]) =>
    s(`an exempt bot's branch, rebased ${name} and then again`, answer, (w) => {
      const pull = bumped(w);
      w.moveBase();
      pull.rebase({ by: "rita", edit });
      w.moveBase();
      pull.rebase({ by: "rita" });
    }),
  ),
  s("an empty commit on an exempt bot's branch", "exempt", (w) => bumped(w).commit({}, { author: "rita" })),
  s(
    "an approval from before an exempt bot's update",
    "exempt",
    (w) => {
      const { pull } = bumped(w).approve("rita");
      pull.commit({ "lock.txt": "3\n" }, { signer: FORGE });
    },
    { says: ["`rita` | accept | given, but not needed"] },
  ),
  s("an approval that an exempt bot doesn't owe", "exempt", (w) => bumped(w).approve("rita"), {
    says: ["Exempt: the author needs no order; approved by rita"],
  }),
];
