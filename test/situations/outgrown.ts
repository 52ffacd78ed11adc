import { manyFiles, ROOT_ORDER, situation as s, source } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const TEST = "test/send.test.ts";
const SHORTER = source().replace("  line 9\n", "");

/** Work under a light order, in a repository that has a test. */
function changing(w, files, { policy, keys = {}, ...options } = {}) {
  w.create(policy, { [TEST]: source(), "docs/AGENTS.md": "Be brief.\n" });
  return w.open(keys, { files, ...options });
}

export const outgrown = [
  s("a line of tests is deleted", MISSING, (w) => changing(w, { [TEST]: SHORTER }), {
    says: ["it deletes 1 line of tests, and adds 0"],
  }),
  s("a line of tests is deleted, with a verdict", "passed", (w) => changing(w, { [TEST]: SHORTER }).approve("rita")),
  s("a line of tests moves to another test", "passed", (w) => changing(w, { [TEST]: SHORTER, "a_test.go": "x\n" })),
  s("a line of other code is deleted", "passed", (w) => changing(w, { "src/send.ts": SHORTER })),
  s("a test is deleted past the first page of files", MISSING, (w) => changing(w, { ...manyFiles(110), [TEST]: null })),
  s("a test is deleted on a branch whose order looks like one", MISSING, (w) =>
    changing(w, { [TEST]: SHORTER }, { branch: "test/a" }),
  ),
  s("a test is renamed", "passed", (w) => changing(w, { [TEST]: null, "test/post.test.ts": source() })),
  s("a test is renamed out of the suite", MISSING, (w) => changing(w, { [TEST]: null, "old/send.txt": source() }), {
    says: ["it moves `test/send.test.ts` out of"],
  }),
  ...["fix/retry", "test/a"].map((branch) =>
    s(
      `a test is renamed to the return of ${branch}`,
      MISSING,
      (w) => changing(w, { [TEST]: null, [`.orders/${branch}.return.md`]: source() }, { branch }),
      { says: ["it moves `test/send.test.ts` out of"] },
    ),
  ),
  s("an order that looks like a test is renamed to the root", "passed", (w) => {
    w.create(undefined, { ".orders/test/a.md": w.order({ branch: "test/a", task: "an earlier task" }) });
    w.open({}, { branch: "test/a", path: ROOT_ORDER, files: { ".orders/test/a.md": null } });
  }),
  s("review.tests is empty", "passed", (w) => changing(w, { [TEST]: null }, { policy: "review: { tests: [] }" })),
  s("review.tests names other files", MISSING, (w) =>
    changing(w, { "src/send.ts": SHORTER }, { policy: "review: { tests: [src/] }" }),
  ),
  s("an exempt author deletes a test, with no order", "exempt", (w) =>
    changing(w, { [TEST]: null }, { policy: "order: { exempt: [cora] }", keys: null, author: "cora" }),
  ),

  ...["AGENTS.md", "web/CLAUDE.md", ".claude/settings.json", ".github/copilot-instructions.md", ".mcp.json"].map(
    (path) =>
      s(`${path} is written`, MISSING, (w) => changing(w, { [path]: "{}\n" }), { says: ["which instructs agents"] }),
  ),
  s("agents' instructions are renamed away", MISSING, (w) =>
    changing(w, { "docs/AGENTS.md": null, "docs/old.md": "Be brief.\n" }),
  ),
  s("a file about agents is written", "passed", (w) => changing(w, { "docs/claude/agents.md": "x\n" })),

  ...[
    [60, "passed"],
    [59, MISSING],
  ].map(([size, answer]) =>
    s(`60 lines under review.size: ${size}`, answer, (w) =>
      changing(w, { "new.ts": source() }, { policy: `review: { size: ${size} }` }),
    ),
  ),
  s(
    "each reason is given where a verdict is owed already",
    MISSING,
    (w) =>
      changing(w, { [TEST]: null, "AGENTS.md": "x\n" }, { policy: "review: { size: 9 }", keys: { review: "named" } }),
    { says: ["which instructs agents", "it deletes 60 lines of tests", "it changes 61 lines"] },
  ),
];
