import { blobOf, BRANCH, ORDER, ROOT_ORDER, situation as s, source } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const RETURN = `.orders/${BRANCH}.return.md`;
const ROOT_RETURN = "_EXEC_STATUS.md";
const KEYS = { model: "big-1", backend: "claude-code" };
const SIGNED = "order: { coordinators: [cora] }";
const REQUIRED = "order: { coordinators: [cora], require: [return] }";
const OVER = { "spent-usd": "4.01" };

/** The return of the order with these keys. `undefined` leaves a figure out. */
function returnOf(w, figures = {}, keys = KEYS, body = "") {
  const usual = { order: blobOf(w.order(keys)), ...KEYS, "spent-usd": "1.84", elapsed: "12m10s", ended: "done" };
  const given = Object.entries({ ...usual, ...figures }).filter(([, value]) => value !== undefined);
  return `# RETURN — retry\n\n${given.map(([key, value]) => `- ${key}: ${value}\n`).join("")}${body}`;
}

const write = (w, pull, figures, keys) => pull.commit({ [RETURN]: returnOf(w, figures, keys) });

/** A pull request whose commits write each of these returns in turn. */
function ran(w, policy, ...versions) {
  const pull = w.under(policy, KEYS);
  for (const figures of versions) write(w, pull, figures);
  return pull;
}

const attest = (w, pull, figures, by = "cora", kind = "commented") =>
  w.review(pull, by, kind, `- order: ${blobOf(w.order(KEYS))}\n- return: ${blobOf(returnOf(w, figures))}`);

/** An order that cora signed in its commit is run, and taken with these returns to a second pull request. */
function reopened(w, figures, ...later) {
  const signed = w.create(SIGNED).commit(BRANCH, { [ORDER]: w.order(KEYS) }, { author: "cora", signer: "cora" });
  const first = w.open(null);
  write(w, first, figures);
  attest(w, first, figures);
  first.close();
  w.repo.push(BRANCH, signed);
  const second = w.open(null, { files: { "again.txt": "again\n" } });
  for (const one of later) write(w, second, one);
  return second;
}

function withDone(w, policy, text, files) {
  const order = `${w.order()}\n## Definition of done\n\n${text}\n\n## Notes\n\nNot this.\n`;
  return w.under(policy, null, { files: { [ORDER]: order, "x.txt": "x\n", ...files } });
}

const TEMPLATE =
  "Each item names what proves it.\n\n- The work fits this order. Proved by: `ordergate check` refuses nothing.";

export const returns = [
  s("a return within its order", "passed", (w) => ran(w, "", {}), {
    notices: [],
    says: ["| spend | `$4` | `$1.84` |", "| time | `1h` | `12m10s` |", "The figures are reported"],
  }),
  s("a return at its very ceilings", "passed", (w) => ran(w, "", { "spent-usd": "4.00", elapsed: "1h" })),
  s("a return with no spend", "passed", (w) => ran(w, "", { "spent-usd": undefined }), {
    says: ["| spend | `$4` | — |"],
  }),
  s("a return spells the model and the backend otherwise", "passed", (w) =>
    ran(w, "", { model: "vendor/Big-1-20260101", backend: "`Claude Code`" }),
  ),
  ...[
    ["cap-usd-overspent", OVER],
    ["wall-overrun", { elapsed: "1h1s" }],
    ["run-differs", { model: "big-1-mini" }],
    ["run-differs", { backend: "codex" }],
    ["run-unfinished", { ended: "wall" }],
  ].flatMap(([code, figures]) => {
    const name = `a return has ${Object.entries(figures)[0].join(": ")}`;
    const notices = [code];
    return [
      s(name, MISSING, (w) => ran(w, "", figures), { notices }),
      s(`${name}, and is approved`, "passed", (w) => ran(w, "", figures).approve("rita"), { notices }),
      s(`${name}, and is then edited`, MISSING, (w) => ran(w, "", figures, {}), { notices }),
    ];
  }),
  s("an overspent return is deleted", MISSING, (w) => ran(w, "", OVER).commit({ [RETURN]: null }), {
    says: ["`$4.01`", "those of earlier versions"],
  }),
  s("an overspent return is amended away", MISSING, (w) => ran(w, "", OVER).amend({ [RETURN]: returnOf(w) })),
  s("an overspent return is made to name another order", MISSING, (w) => ran(w, "", OVER, { order: "abcdef0" })),
  s("an overspent return names no order", MISSING, (w) => ran(w, "", { ...OVER, order: undefined }), {
    notices: ["cap-usd-overspent"],
  }),
  s("a run that failed is run again", "passed", (w) => ran(w, "", { ended: "failed", elapsed: "1m" }, {}), {
    notices: [],
  }),
  s(
    "a second round has ceilings of its own",
    "passed",
    (w) => {
      const pull = ran(w, "", { "spent-usd": "3.50", ended: "cap-usd" });
      w.reissue(pull, { ...KEYS, reason: "more" });
      write(w, pull, {}, { ...KEYS, reason: "more" });
    },
    { says: ["| spend | `$4` | `$1.84` |", "| spend, over 2 rounds | `$8` | `$5.34` |"] },
  ),
  s("an overspent order's cap is raised", MISSING, (w) => w.reissue(ran(w, "", OVER), { ...KEYS, "cap-usd": 9 }), {
    notices: ["cap-usd-overspent", "order-amended", "return-mismatch"],
  }),
  s("an overspent return in a folder of rounds", MISSING, (w) =>
    w.under('order: { paths: ["orders/*.md"] }', KEYS, {
      path: "orders/r1.md",
      files: { "orders/r1.return.md": returnOf(w, OVER) },
    }),
  ),
  s("an overspent root return", MISSING, (w) =>
    w.open(KEYS, { path: ROOT_ORDER, files: { [ROOT_RETURN]: returnOf(w, OVER) } }),
  ),
  s(
    "a root return that earlier work left",
    "passed",
    (w) => {
      w.create(undefined, { [ROOT_RETURN]: returnOf(w, { ...OVER, order: undefined }) });
      w.open(KEYS, { path: ROOT_ORDER });
    },
    { notices: [] },
  ),
  s("an approval outlives the conflict in a root return", "passed", (w) => {
    const own = { [ROOT_RETURN]: returnOf(w, OVER) };
    const pull = w.open(KEYS, { path: ROOT_ORDER, files: { ...own, "src/send.ts": source({ 30: "  retry()" }) } });
    pull.approve("rita");
    w.moveBase({ [ROOT_RETURN]: "# RETURN — other\n" });
    pull.updateBranch({ by: "rita", edit: own });
  }),

  s("an attested return", "passed", (w) => attest(w, ran(w, REQUIRED, {}), {}), { says: ["attested by `@cora`"] }),
  s("an attested return that is overspent, and approved", "passed", (w) =>
    attest(w, ran(w, REQUIRED, OVER), OVER).pull.approve("rita"),
  ),
  s("a required return that nobody attested", MISSING, (w) => w.sign(ran(w, REQUIRED, {}), KEYS), {
    says: ["no coordinator has attested the return's figures"],
  }),
  s("a required return that nobody attested, approved", "passed", (w) =>
    w.sign(ran(w, REQUIRED, {}), KEYS).pull.approve("rita"),
  ),
  s("a required return, attested by one who is no coordinator", MISSING, (w) =>
    attest(w, w.sign(ran(w, REQUIRED, {}), KEYS).pull, {}, "rita"),
  ),
  s("an attested return gains words", "passed", (w) =>
    attest(w, ran(w, REQUIRED, {}), {}).pull.commit({ [RETURN]: returnOf(w, {}, KEYS, "\nMore.\n") }),
  ),
  s("an attested return gains spend", MISSING, (w) =>
    write(w, attest(w, ran(w, REQUIRED, {}), {}).pull, { "spent-usd": 2 }),
  ),
  s("an overspend is left behind in a closed pull request", MISSING, (w) => reopened(w, OVER), { says: ["`$4.01`"] }),
  s("a run within its order is left behind in a closed pull request", "passed", (w) => reopened(w, {})),
  s(
    "a failure in a closed pull request is followed by an attested run",
    "passed",
    (w) => attest(w, reopened(w, { ended: "failed", elapsed: "1m" }, {}), {}).pull,
  ),
  s("an attested failure is followed by a run that nobody attested", MISSING, (w) => {
    const failed = { ended: "failed", elapsed: "1m" };
    write(w, attest(w, ran(w, SIGNED, failed), failed).pull, {});
  }),
  s("an attested failure is followed by an attested run", "passed", (w) => {
    const failed = { ended: "failed", elapsed: "1m" };
    const { pull } = attest(w, ran(w, SIGNED, failed), failed);
    write(w, pull, {});
    attest(w, pull, {});
  }),
  s(
    "the review that attested an overspend is dismissed, and the return amended",
    MISSING,
    (w) => {
      const pull = ran(w, SIGNED, OVER);
      const review = attest(w, pull, OVER, "cora", "approved");
      w.sign(pull, KEYS);
      review.dismiss({ by: "agent" });
      pull.amend({ [RETURN]: returnOf(w) });
    },
    { says: ["`$4.01`", "The figures are reported"] },
  ),

  ...[
    ["return-mismatch", { order: "abcdef0", ...OVER }],
    ["return-invalid", { "spent-usd": "plenty" }],
  ].flatMap(([code, figures]) => [
    s(`${code} is a notice`, "passed", (w) => ran(w, "", figures), { notices: [code] }),
    s(`${code} is a refusal where a return is required`, `refused ${code}`, (w) =>
      ran(w, "order: { require: [return] }", figures).approve("rita"),
    ),
  ]),
  s("a required return is missing", "refused return-missing", (w) =>
    ran(w, "order: { require: [return] }").approve("rita"),
  ),
  s("all keys are required, and no return or definition of done", "passed", (w) =>
    w.under("order: { require: all }", { ...KEYS, worktree: "/w", reason: "it loops", capabilities: "none" }),
  ),
  s("a person needs no return", "passed", (w) => w.under("order: { from: agents, require: [return, done] }", null)),
  ...["order-was-wrong", "master-was-wrong"].map((key) =>
    s(`a return has ${key}`, "passed", (w) => ran(w, "", { [key]: "the suite has 41 tests, not 38" }), {
      notices: ["order-refuted"],
      says: ["the suite has 41 tests, not 38"],
    }),
  ),

  s(
    "the definition of done stands beside its answer",
    "passed",
    (w) =>
      withDone(w, "order: { require: [done] }", "1. `npm test` passes.", {
        [RETURN]: "# RETURN\n\n## Definition of done\n\n1. Met, @rita:\n```\nok\n```\n",
      }),
    { notices: [], says: ["```text\n1. `npm test` passes.\n```", "````text\n1. Met, @rita:\n```\nok\n```\n````"] },
  ),
  s("the template's definition of done is left in", "passed", (w) => withDone(w, "", TEMPLATE), {
    notices: ["order-done-template"],
  }),
  s("a required definition of done is only the template's", "refused order-done-missing", (w) =>
    withDone(w, "order: { require: [done] }", TEMPLATE),
  ),
  s(
    "a required definition of done adds to the template's",
    "passed",
    (w) => withDone(w, "order: { require: [done] }", `${TEMPLATE}\n- It retries.`),
    {
      notices: ["order-done-template"],
    },
  ),
  s("a required definition of done is missing", "refused order-done-missing", (w) =>
    w.under("order: { require: [done] }"),
  ),
  s("the order came after the work", "passed", (w) => w.reissue(w.open(null), {}), {
    says: ["The order came after the work began."],
  }),
];
