import { BRANCH, FORGE, manyFiles, ORDER, ROOT_ORDER, situation as s } from "./world.ts";

const STAR = 'order: { paths: ["orders/*.md"] }';
const EXEMPT = 'order: { exempt: [cora, "bump[bot]"] }';
const byBot = (w, options) => {
  w.create(EXEMPT).commit(BRANCH, { "lock.txt": "2\n" }, { author: "bump[bot]", ...options });
  return w.repo.open(BRANCH, { author: "bump[bot]" });
};

const MISSING = "waiting review-verdict-missing";
const NO_ORDER = "refused order-missing";
const CARRIED = { notices: ["order-carried"] };
const OLD = { branch: "fix/old", review: "twice" };

/** A pull request with no order that deletes these, and what else `files` says. */
function tidying(w, count, files = {}, more = {}) {
  const branches = Array.from({ length: count }, (_, index) => `fix/old-${index}`);
  const orders = branches.map((branch) => [`.orders/${branch}.md`, w.order({ branch })]);
  w.create(undefined, { ...Object.fromEntries(orders), ...more });
  return w.open(null, { files: { ...Object.fromEntries(orders.map(([path]) => [path, null])), ...files } });
}

export const findOrder = [
  s("an order at the per-branch path", "passed", (w) => w.open(), {
    notices: [],
    says: ["| base | `main` |", "self-declared and unreviewed", "It owes no verdict", "no fork point declared"],
  }),
  s("an order at the root", "passed", (w) => w.open({}, { path: ROOT_ORDER })),
  s("an order at a {slug} path", "passed", (w) =>
    w.under('order: { paths: ["o/{slug}.md"] }', {}, { path: "o/retry.md" }),
  ),
  s("no order", "refused order-missing", (w) => w.open(null), {
    says: ["` or `_MASTER_ORDER.md`", ORDER, "`ordergate new --pull 1` writes one.\n"],
  }),
  s("an order at a path that policy doesn't list", "refused order-missing", (w) =>
    w.under('order: { paths: ["o/{slug}.md"] }'),
  ),
  s("only another branch's order", "refused order-missing", (w) => w.open({}, { path: ".orders/fix/other.md" })),
  s(
    "an order left by an earlier merge",
    "refused order-inherited",
    (w) => {
      w.create(undefined, { [ROOT_ORDER]: w.order() });
      w.open(null);
    },
    { says: ["came from an earlier merge"] },
  ),
  s("an inherited order, after the base's has changed", "refused order-inherited", (w) => {
    w.create(undefined, { [ROOT_ORDER]: w.order() });
    w.open(null);
    w.moveBase({ [ROOT_ORDER]: w.order({ branch: "fix/other" }) });
  }),
  s("an order that arrives by merging the base", "refused order-inherited", (w) => {
    const pull = w.open(null);
    w.moveBase({ [ROOT_ORDER]: w.order() });
    pull.updateBranch();
  }),
  s("an inherited order that is deleted beside other work", "refused order-missing", (w) => {
    w.create(undefined, { [ROOT_ORDER]: w.order() });
    w.open(null, { files: { [ROOT_ORDER]: null, "x.txt": "x" } });
  }),
  s(
    "an own order beside an inherited one, which binds nothing",
    "passed",
    (w) => {
      w.create(undefined, { [ROOT_ORDER]: w.order({ review: "twice" }) });
      w.open();
    },
    { notices: [] },
  ),
  s(
    "an inherited root order that is rewritten",
    "passed",
    (w) => {
      w.create(undefined, { [ROOT_ORDER]: w.order({ branch: "fix/old", review: "twice" }) });
      w.open({}, { path: ROOT_ORDER });
    },
    { notices: [] },
  ),
  s("two orders", "refused order-ambiguous", (w) => w.open({}, { files: { [ROOT_ORDER]: w.order() } }), {
    says: ["`.orders/fix/retry.md`, `_MASTER_ORDER.md`", "2 orders"],
  }),
  s("an order past the first hundred files", "passed", (w) =>
    w.open({}, { path: ROOT_ORDER, files: manyFiles(150, "A") }),
  ),
  s("an inherited order in a large pull request", "refused order-inherited", (w) => {
    w.create(undefined, { [ROOT_ORDER]: w.order() });
    const pull = w.open(null, { files: manyFiles(150, "A") });
    w.moveBase({ [ROOT_ORDER]: w.order({ task: "another" }) });
    pull.updateBranch();
  }),
  s("a second order past the first hundred files", "refused order-ambiguous", (w) =>
    w.open({}, { files: { ...manyFiles(150, "A"), [ROOT_ORDER]: w.order() } }),
  ),
  s("an order that is a symbolic link", "refused doc-unreadable", (w) =>
    w.open(null, { files: { [ORDER]: { content: "../../README.md", mode: "symlink" } } }),
  ),
  s("an order that is not UTF-8", "refused doc-unreadable", (w) =>
    w.open(null, { files: { [ORDER]: Buffer.from(w.order({ task: "café" }).replace("—", "-"), "latin1") } }),
  ),
  s("an order saved on Windows", "passed", (w) =>
    w.open(null, { files: { [ORDER]: `\uFEFF${w.order().replaceAll("\n", "\r\n")}` } }),
  ),
  s("an order with no heading", "refused doc-h1-missing", (w) =>
    w.open(null, { files: { [ORDER]: w.order().slice(1) } }),
  ),
  s("an order over the size limit", "refused doc-too-large", (w) =>
    w.open(null, { files: { [ORDER]: w.order() + "\n".repeat(600_000) } }),
  ),
  s("an order nested too deeply", "refused doc-too-complex", (w) =>
    w.open(null, { files: { [ORDER]: `${w.order()}${"- ".repeat(50)}x\n` } }),
  ),

  s("a * match", "passed", (w) => w.under(STAR, {}, { path: "orders/retry.md" })),
  s("a * match at the root", "passed", (w) =>
    w.under('order: { paths: ["_ORDER_*.md"] }', {}, { path: "_ORDER_retry.md" }),
  ),
  s("a * doesn't reach into folders", "refused order-missing", (w) =>
    w.under(STAR, {}, { path: "orders/old/retry.md" }),
  ),
  s("a * takes the rest of the name literally", "refused order-missing", (w) =>
    w.under(STAR, {}, { path: "orders/retry-md" }),
  ),
  s(
    "a * match that names another branch",
    "refused order-missing",
    (w) => w.under(STAR, { branch: "fix/other" }, { path: "orders/retry.md" }),
    { says: ["it names branch `fix/other`"] },
  ),
  s(
    "a * match that can't be read",
    "refused order-missing",
    (w) => w.under(STAR, null, { files: { "orders/retry.md": "no heading\n" } }),
    { says: ["doc-h1-missing"] },
  ),
  s("another branch's * match binds nothing", "passed", (w) =>
    w.under(
      STAR,
      {},
      { path: "orders/retry.md", files: { "orders/other.md": w.order({ branch: "fix/other", review: "twice" }) } },
    ),
  ),
  s(
    "the highest round is current",
    "passed",
    (w) => {
      const files = { "orders/retry.md": w.order({ base: "old" }), "orders/retry-r9.md": w.order({ base: "old" }) };
      w.under(STAR, {}, { path: "orders/retry-r10.md", files });
    },
    { says: ["orders/retry-r10.md"] },
  ),
  s("a word that ends in r2 is no round", "refused order-ambiguous", (w) =>
    w.under(STAR, {}, { path: "orders/retry.md", files: { "orders/worker2.md": w.order() } }),
  ),
  s("no round is round 1", "refused order-ambiguous", (w) =>
    w.under(STAR, {}, { path: "orders/retry.md", files: { "orders/retry-r1.md": w.order() } }),
  ),
  s(
    "an earlier round in the same pull request still binds",
    "waiting review-verdict-missing",
    (w) => {
      w.under(STAR, { review: "named" }, { path: "orders/retry.md" }).commit({ "orders/retry-r2.md": w.order() });
    },
    { notices: ["review-weakened"] },
  ),
  s("a round that merged earlier binds nothing", "passed", (w) => {
    w.create(STAR, { "orders/retry-r5.md": w.order({ review: "twice" }) });
    w.open({}, { path: "orders/retry-r2.md" });
  }),
  s("an inherited * match", "refused order-inherited", (w) => {
    w.under(STAR, {}, { path: "orders/retry.md" }).merge({ deleteBranch: true });
    return w.open(null, { files: { "src/later.ts": "1\n" } });
  }),
  s("a * match that no pull request of this branch merged", "refused order-missing", (w) => {
    w.create(STAR, { "orders/retry.md": w.order() });
    w.open(null);
  }),
  s("only other branches' * matches are inherited", "refused order-missing", (w) => {
    w.create(STAR, { "orders/other.md": w.order({ branch: "fix/other" }) });
    w.open(null);
  }),
  s("a * match in a large pull request", "passed", (w) => {
    w.create(STAR, { "orders/retry-r7.md": w.order({ base: "old" }) });
    w.open({}, { path: "orders/retry.md", files: manyFiles(150) });
  }),
  s("over a hundred * matches", "refused pull-too-large pull-too-large review-verdict-missing", (w) =>
    w.under('order: { paths: ["a/*.txt"] }', null, { files: manyFiles(101) }),
  ),

  s("an exempt author", "exempt", (w) => w.under(EXEMPT, null, { author: "cora" }), { says: ["Exempt"] }),
  s("an author who isn't exempt", "refused order-missing", (w) => w.under(EXEMPT, null)),
  s(
    "an exempt team",
    "exempt",
    (w) => {
      w.under('order: { exempt: ["@acme/humans"] }', null, { author: "cora" });
      w.team("humans", ["cora"]);
    },
    { teams: true },
  ),
  s("an exempt author, with an inherited order and the base merged in", "exempt", (w) => {
    w.create(EXEMPT, { [ROOT_ORDER]: w.order({ review: "twice" }) });
    const pull = w.open(null, { author: "cora" });
    w.repo.commit("main", { [ROOT_ORDER]: w.order({ review: "named" }) }, { author: "agent" });
    pull.updateBranch();
  }),
  s("an exempt author's own order is judged", "waiting review-verdict-missing", (w) =>
    w.under(EXEMPT, { review: "named" }, { author: "cora" }),
  ),
  s("an exempt author deletes the order", "waiting review-verdict-missing", (w) =>
    w.under(EXEMPT, { review: "named" }, { author: "cora" }).commit({ [ORDER]: null }),
  ),
  s(
    "an agent's commit under an exempt author",
    "waiting review-verdict-missing",
    (w) => {
      w.under(EXEMPT, null, { author: "cora" }).commit({ "x.txt": "x" }, { author: "agent" });
    },
    { says: ["isn't exempt"] },
  ),
  s(
    "an agent's commit under an exempt author, approved",
    "exempt",
    (w) => {
      const pull = w.under(EXEMPT, null, { author: "cora" });
      pull.commit({ "x.txt": "x" }, { author: "agent" });
      pull.approve("rita");
    },
    { says: ["approved by rita"] },
  ),
  s("an agent amends an exempt author's commit", "waiting review-verdict-missing", (w) =>
    w.under(EXEMPT, null, { author: "cora" }).amend({ "x.txt": "x" }, { by: "agent" }),
  ),
  s("a commit by no account under an exempt author", "waiting review-verdict-missing", (w) => {
    w.under(EXEMPT, null, { author: "cora" }).commit(
      { "x.txt": "x" },
      { author: { name: "x", email: "x@example.com" } },
    );
  }),
  s("an exempt author still owes the policy's minimum", "waiting review-verdict-missing", (w) =>
    w.under(`${EXEMPT}\nreview: { minimum: 1 }`, null, { author: "cora" }),
  ),
  s("an exempt bot's signed commit", "exempt", (w) => byBot(w, { signer: FORGE })),
  s("an unsigned commit in an exempt bot's name", "waiting review-verdict-missing", (w) => byBot(w, {}), {
    says: ["without its signature"],
  }),
  s("a commit in an exempt bot's name, signed by someone else", "waiting review-verdict-missing", (w) =>
    byBot(w, { signer: "agent" }),
  ),
  s("a person with an exempt bot's name", "refused order-missing", (w) => w.under(EXEMPT, null, { author: "bump" })),

  s("a squash that the forge signed in an exempt bot's name", "waiting review-verdict-missing", (w) => {
    const pull = byBot(w, { signer: FORGE });
    const other = w.open(null, { branch: "other", base: BRANCH, author: "bump[bot]" });
    other.commit({ "x.txt": "x" }, { author: "agent" });
    other.merge({ method: "squash", by: "agent" });
    return pull;
  }),

  s("no order in a large pull request", "refused order-missing", (w) => w.open(null, { files: manyFiles(150) })),
  s("no folder for a * yet", "refused order-missing", (w) => w.under(STAR, null), {
    says: [
      "order at `orders/*.md`.\\\n  **Next:** commit the coordinator's order at `orders/*.md`; `ordergate new --pull 1` writes one.\n",
    ],
  }),
  s("a folder named like a round makes no round", "passed", (w) =>
    w.under('order: { paths: ["r2/*.md"] }', {}, { path: "r2/a-r2.md", files: { "r2/a.md": w.order() } }),
  ),
  s(
    "a * match that names no branch",
    "refused order-missing",
    (w) => w.under(STAR, { branch: undefined }, { path: "orders/retry.md" }),
    { says: ["it names no branch"] },
  ),

  s(
    "a hundred * matches",
    "refused order-missing",
    (w) => w.under('order: { paths: ["a/*.txt"] }', null, { files: manyFiles(100) }),
    {
      says: ["`a/f10.txt` doesn't count, since it can't be read (doc-h1-missing).\\\n"],
    },
  ),

  s(
    "an exempt author carries another branch's root order",
    "exempt",
    (w) =>
      w.under(EXEMPT, OLD, {
        author: "cora",
        branch: "revert",
        path: ROOT_ORDER,
        files: { [ROOT_ORDER]: w.order(OLD) },
      }),
    {
      ...CARRIED,
      says: ["is the order of branch `fix/old`"],
    },
  ),
  s(
    "an author who isn't exempt carries one",
    "refused branch-mismatch",
    (w) => w.under(EXEMPT, { branch: "fix/old" }, { path: ROOT_ORDER }),
    { notices: [] },
  ),
  s(
    "a promotion carries one root order after another",
    "exempt",
    (w) => {
      w.create(EXEMPT);
      for (const branch of ["fix/a", "fix/b"])
        w.repo.commit("develop", { [ROOT_ORDER]: w.order({ ...OLD, branch }) }, { author: "cora" });
      w.repo.open("develop", { author: "cora" });
    },
    CARRIED,
  ),
  s(
    "an exempt author's own order beside a carried one",
    "passed",
    (w) => w.under(EXEMPT, {}, { author: "cora", files: { [ROOT_ORDER]: w.order(OLD) } }),
    CARRIED,
  ),
  s("an exempt author's own order is made to look carried", MISSING, (w) =>
    w.under(EXEMPT, { review: "named" }, { author: "cora", path: ROOT_ORDER }).commit({ [ROOT_ORDER]: w.order(OLD) }),
  ),
  s("an exempt author's order at this branch's path names another", "refused branch-mismatch", (w) =>
    w.under(EXEMPT, { branch: "fix/rerty" }, { author: "cora" }),
  ),

  s("merged orders are deleted", MISSING, (w) => tidying(w, 2), { says: ["it deletes the orders of merged work"] }),
  s("merged orders are deleted, and that is approved", "passed", (w) =>
    tidying(w, 1, { [ROOT_ORDER]: null }, { [ROOT_ORDER]: w.order(OLD) }).approve("rita"),
  ),
  s("merged orders are deleted beside other work", NO_ORDER, (w) => tidying(w, 2, { "src/send.ts": null })),
  s("a file among the orders that is none is deleted", NO_ORDER, (w) =>
    tidying(w, 2, { ".orders/README.md": null }, { ".orders/README.md": "# Orders\n" }),
  ),
  s("120 merged orders are deleted", MISSING, (w) => tidying(w, 120)),
  s("120 merged orders are deleted, and one more is changed", NO_ORDER, (w) =>
    tidying(
      w,
      120,
      { ".orders/z.md": w.order({ branch: "z", task: "another" }) },
      { ".orders/z.md": w.order({ branch: "z" }) },
    ),
  ),

  ...["orders/x.md", "docs/_MASTER_ORDER.md", "brief.md"].map((path) =>
    s(`an order at ${path}`, NO_ORDER, (w) => w.open({}, { path }), {
      says: [`\`${path}\` looks like this branch's order`, `move it to \`${ORDER}\``],
    }),
  ),
  s(
    "a misplaced order beside an inherited one",
    NO_ORDER,
    (w) => w.create(undefined, { [ROOT_ORDER]: w.order(OLD) }) && w.open({}, { path: "orders/x.md" }),
    {
      says: ["`orders/x.md` looks like"],
    },
  ),
  s(
    "another branch's order elsewhere is not taken for this one's",
    NO_ORDER,
    (w) => w.open(OLD, { path: "docs/example.md" }),
    {
      says: ["adds or changes no order"],
    },
  ),
  s("an order whose path differs in case", NO_ORDER, (w) => w.open({}, { path: "_master_order.md" }), {
    says: ["`_master_order.md` looks like", "upper and lower case differ", "move it to `_MASTER_ORDER.md`"],
  }),
  ...[
    ["/_*", "The line `/_*` in .gitignore keeps `_MASTER_ORDER.md` out of git"],
    [".orders/", `The line \`.orders/\` in .gitignore keeps \`${ORDER}\` out of git`],
    ["_build/", "`ordergate new --pull 1` writes one.\n"],
  ].map(([line, words]) =>
    s(
      `no order, where git ignores ${line}`,
      NO_ORDER,
      (w) => w.create(undefined, { ".gitignore": `dist\r\n\r\n${line}\r\n` }) && w.open(null),
      {
        says: [words],
      },
    ),
  ),
];
