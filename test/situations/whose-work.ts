import { BRANCH, FORGE, ORDER, ROOT_ORDER, situation as s, source } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const NO_ORDER = "refused order-missing";
const AGENTS = "order: { from: agents, agents: { accounts: [agent] } }";
const EXEMPT = "order: { exempt: [cora] }";
const TRAILER = "Retry\n\nCo-Authored-By: Claude <NoReply@Anthropic.com>";
const WORK = { "src/send.ts": source({ 30: "  retry()" }) };
const byCora = { author: "cora" };

/** cora's pull request with no order. */
function coras(w, policy, { branch = BRANCH, message, ...options } = {}) {
  w.asWritten().create(policy).commit(branch, WORK, { author: "cora", message });
  return w.repo.open(branch, { author: "cora", ...options });
}

/** cora's work with a trailer merges into `develop`, and she promotes that. */
function promoted(w, { approved = true, method }) {
  const repo = w.asWritten().create(EXEMPT);
  repo.commit("develop", { "d.txt": "d\n" }, byCora);
  repo.commit("one", WORK, { author: "cora", message: TRAILER });
  repo.commit("one", { "more.txt": "more\n" }, byCora);
  const first = repo.open("one", { author: "cora", base: "develop" });
  if (approved) first.approve("rita");
  w.judged(first, approved ? "exempt" : "waiting");
  first.merge({ by: "cora", method });
  return repo.open("develop", byCora);
}

export const whoseWork = [
  s("a person's work with no order", MISSING, (w) => coras(w, AGENTS), {
    says: ["it is a person's, and has no order"],
  }),
  s("a person's work, approved", "passed", (w) => coras(w, AGENTS).approve("rita")),
  s("a person's work, where everyone needs an order", NO_ORDER, (w) => coras(w, "").approve("rita")),
  s("a person's work owes review.unsigned", MISSING, (w) =>
    coras(w, `${AGENTS}\nreview: { unsigned: 2 }`).approve("rita"),
  ),
  s("a person's work, where that is zero", "passed", (w) => coras(w, `${AGENTS}\nreview: { unsigned: 0 }`)),
  s("a person's work, where orders are signed", "passed", (w) =>
    coras(w, "order: { from: agents, coordinators: [ravi] }").approve("rita"),
  ),
  s("a person works with an assistant", "passed", (w) => coras(w, AGENTS, { message: TRAILER }).approve("rita")),
  s(
    "a person's work, approved by an agent's account",
    MISSING,
    (w) => coras(w, AGENTS.replace("agent]", "ravi]")).approve("ravi"),
    {
      says: ["an agent's account"],
    },
  ),
  s("a person's work, approved by an agent that is a listed reviewer", "passed", (w) =>
    coras(w, `${AGENTS.replace("agent]", "ravi]")}\nreview: { reviewers: [ravi] }`).approve("ravi"),
  ),
  s("a person's own order is judged", "refused base-mismatch", (w) => w.under(AGENTS, { base: "next" }, byCora)),
  s(
    "a person's backport carries a root order",
    "passed",
    (w) =>
      w
        .asWritten()
        .under(AGENTS, null, { author: "cora", files: { ...WORK, [ROOT_ORDER]: w.order({ branch: "other" }) } })
        .approve("rita"),
    { notices: ["order-carried"] },
  ),
  s("an agent's account carries a root order", "refused branch-mismatch", (w) =>
    w.under(AGENTS, { branch: "other" }, { path: ROOT_ORDER }),
  ),

  s("an agent's account has no order", NO_ORDER, (w) => w.under(AGENTS, null).approve("rita"), {
    says: ["who opened it, is in `order.agents.accounts`", "ordergate new --pull 1"],
  }),
  s("an agent's account has one", "passed", (w) => w.under(AGENTS)),
  s("a bot has no order", NO_ORDER, (w) => w.under(AGENTS, null, { author: "helper[bot]" }), { says: ["is a bot"] }),
  s(
    "a member of a team of agents has no order",
    NO_ORDER,
    (w) => {
      w.team("agents", ["cora"]);
      coras(w, 'order: { from: agents, agents: { accounts: ["@acme/agents"] } }').approve("rita");
    },
    { teams: true },
  ),
  s("the team of agents doesn't exist", `${NO_ORDER} team-unreadable`, (w) =>
    coras(w, 'order: { from: agents, agents: { accounts: ["@acme/agents"] } }').approve("rita"),
  ),
  s("an agent's branch has no order", NO_ORDER, (w) => coras(w, AGENTS, { branch: "claude/a/b" }).approve("rita"), {
    says: ["its branch, `claude/a/b`, matches"],
  }),
  s("a branch that only looks like one", "passed", (w) =>
    coras(w, AGENTS, { branch: "revert-1-claude/a" }).approve("rita"),
  ),
  ...[
    ["claude/a", "passed"],
    ["bots/a", NO_ORDER],
  ].map(([branch, answer]) =>
    s(`a list of branches replaces the built-in one: ${branch}`, answer, (w) =>
      coras(w, "order: { from: agents, agents: { branches: [bots/] } }", { branch }).approve("rita"),
    ),
  ),
  s(
    "the order is deleted",
    NO_ORDER,
    (w) => {
      const pull = w.under(AGENTS, {}, byCora);
      pull.commit({ [ORDER]: null });
      pull.approve("rita");
    },
    { says: ["wrote it an order"] },
  ),
  s("the order is force-pushed away", NO_ORDER, (w) => {
    const pull = w.under(AGENTS, {}, byCora);
    pull.push(w.repo.makeCommit(["main"], WORK, byCora));
    pull.approve("rita");
  }),

  s("an exempt person shows no sign", "exempt", (w) => coras(w, EXEMPT)),
  ...[
    ["a trailer", EXEMPT, { message: TRAILER }, "has `noreply@anthropic.com`"],
    ["a footer in the description", EXEMPT, { body: "Generated with [Claude Code](x)" }, "its description has"],
    ["an agent's branch", EXEMPT, { branch: "codex/a" }, "its branch"],
    ["an agent's account", "order: { exempt: [cora], agents: { accounts: [cora] } }", {}, "who opened it"],
    [
      "a trailer, where only agents need orders",
      "order: { exempt: [cora], from: agents }",
      { message: TRAILER },
      "commit",
    ],
  ].flatMap(([name, policy, options, words]) => [
    s(`an exempt person shows ${name}`, MISSING, (w) => coras(w, policy, options), { says: [words] }),
    s(`an exempt person shows ${name}, and is approved`, "exempt", (w) => coras(w, policy, options).approve("rita")),
  ]),
  s("an exempt person's trailer is amended away", MISSING, (w) =>
    coras(w, EXEMPT, { message: TRAILER }).amend({}, { message: "Retry" }),
  ),
  s("an exempt person's order is deleted", MISSING, (w) =>
    w
      .asWritten()
      .under(EXEMPT, {}, byCora)
      .commit({ [ORDER]: null }),
  ),
  s("an exempt person's order is signed by another", "passed", (w) =>
    w.sign(w.asWritten().under("order: { exempt: [cora], coordinators: [ravi] }", {}, byCora), {}, "ravi"),
  ),
  s("a list of trailers replaces the built-in one", "exempt", (w) =>
    coras(w, "order: { exempt: [cora], agents: { trailers: [] } }", { message: TRAILER }),
  ),
  s("an exempt bot quotes a trailer", "exempt", (w) => {
    const author = "bump[bot]";
    w.asWritten().create(`order: { exempt: ["${author}"] }`).commit(BRANCH, WORK, { author, signer: FORGE });
    w.repo.open(BRANCH, { author, body: TRAILER });
  }),
  ...["merge", "squash"].map((method) =>
    s(`a promotion of work that came through the gate by a ${method}`, "exempt", (w) => promoted(w, { method })),
  ),
  s(
    "a promotion of work that merged past the gate",
    MISSING,
    (w) => promoted(w, { method: "merge", approved: false }),
    {
      says: ["it shows an agent's work"],
    },
  ),

  s(
    "a stale approval links to what changed",
    "waiting review-verdict-stale",
    (w) => w.approved().commit({ "x.txt": "x" }),
    {
      says: ["[what changed](<", "/widgets/compare/"],
    },
  ),
];
