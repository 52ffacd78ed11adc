import { createHash } from "node:crypto";
import { describe, expect, test } from "@jest/globals";
import { audited, POLICY } from "./support.ts";

const YAML = ".github/ordergate.yaml";
const blobId = (text) =>
  createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest("hex");
const results = async (audit) => (await audit()).rows.map(({ number, result }) => `#${number} ${result}`);

describe("earlier pull requests of the branch", () => {
  test("an order is inherited only from a merge that came before", async () => {
    const { repo, open, audit } = await audited();
    open("a").merge({ deleteBranch: true });
    const tidy = repo.open("tidy", { files: { ".orders/a.md": null } });
    tidy.approve("rita");
    tidy.merge();
    open("a").merge();
    const { rows } = await audit();
    expect(rows.map(({ result }) => result)).toEqual(["passed", "passed", "bypassed"]);
    expect(rows[2].note).toContain("order-inherited");
  });

  test.each([
    ["stands", () => {}, "bypassed"],
    ["was dismissed only after the merge", ({ rejection }) => rejection.dismiss(), "bypassed"],
    ["is by someone who has left since", ({ repo }) => repo.setPermission("rita", "none"), "unknown"],
  ])("a request for changes on one that was closed before, which %s", async (_, later, result) => {
    const { repo, open, audit } = await audited();
    const first = open("a");
    const rejection = first.requestChanges("rita");
    first.close();
    repo.open("a").merge();
    later({ repo, rejection });
    expect(await results(audit)).toEqual([`#2 ${result}`]);
  });

  test("a request for changes on a later one counts for nothing", async () => {
    const { repo, open, audit } = await audited();
    open("a").merge({ method: "squash" });
    const again = repo.open("a");
    again.requestChanges("rita");
    again.close();
    expect(await results(audit)).toEqual(["#1 passed"]);
  });
});

test("a signature by review counts as it stood at the merge", async () => {
  const { repo, open, audit } = await audited("order:\n  coordinators: [rita]\nreview:\n  unsigned: 1\n");
  const pulls = ["kept", "dismissed", "late", "pasted"].map((name) => open(name));
  const line = ({ branch, head }) => `- order: ${blobId(repo.read(`.orders/${branch}.md`, head))}`;
  const [kept, dismissed, late, pasted] = pulls;
  kept.review("rita", "COMMENTED", { body: line(kept) });
  const approval = dismissed.review("rita", "APPROVED", { body: line(dismissed) });
  const comment = pasted.review("rita", "COMMENTED", { body: "Looking." });
  for (const pull of pulls) pull.merge();
  approval.dismiss();
  late.review("rita", "COMMENTED", { body: line(late) });
  comment.edit(line(pasted), { by: "rita" });
  expect(await results(audit)).toEqual(["#1 passed", "#2 passed", "#3 bypassed", "#4 unknown"]);
});

test("a pass says when a review was edited after the merge", async () => {
  const { open, audit } = await audited();
  const pull = open("a", { review: "named" });
  const approval = pull.approve("rita");
  pull.merge();
  approval.edit("Fine.", { by: "agent" });
  expect((await audit()).rows[0].assumes).toContain("a review that was edited after the merge held nothing against it");
});

describe("a policy saved as .yaml", () => {
  const STRICT = "review:\n  minimum: 1\n";

  test("installs the gate and is in force, and beside a .yml it is an error", async () => {
    const { repo, open, audit } = await audited(null);
    repo.open("bare", { files: { bare: "x" } }).merge();
    repo.commit("main", { [YAML]: STRICT });
    open("a").merge();
    repo.commit("main", { [POLICY]: STRICT });
    open("b").merge();
    expect((await audit()).rows.filter(({ number }) => number).map(({ result, note }) => note ?? result)).toEqual([
      "before-gate",
      "The gate would have waited: review-verdict-missing.",
      expect.stringContaining("policy-invalid"),
    ]);
  });

  test("is read from the owner too", async () => {
    const { github, open, audit } = await audited(null);
    github.createRepo("acme/.github", { files: { [YAML]: STRICT } });
    open().merge();
    expect(await results(audit)).toEqual(["#1 bypassed"]);
  });
});

test.each(["runs", "suites"])(
  "a fine-grained token, denied check %s, is told which permission it lacks",
  async (nodes) => {
    const { github, open, gate, audit } = await audited(undefined, { private: true });
    github.quirks.deniedCheckNodes = nodes;
    (await gate(open("old"))).merge();
    github.clock.set("2026-03-02T00:00:00Z");
    const rebased = open("a", { review: "named" });
    rebased.approve("rita");
    (await gate(open("b", { review: "named" }))).merge();
    rebased.rebase();
    (await gate(rebased)).merge();
    const GH_TOKEN = github.userToken("maintainer", { fineGrained: true });
    expect(await audit(["--since", "2026-03-01"], { GH_TOKEN })).toMatchObject({
      lines: ["#3 bypassed rebuilt", "#2 passed rebuilt"],
      notes: [expect.stringContaining('"Checks: read"')],
    });
  },
);

test("a stack's lower branch may be used again after the upper part has merged", async () => {
  const { repo, open, audit } = await audited();
  const lower = open("a");
  const upper = open("b", { base: "a" }, { base: "a" });
  lower.merge();
  upper.retarget("main");
  upper.merge();
  repo.commit("a", { more: "x" });
  expect((await audit()).rows[1]).toMatchObject({
    result: "passed",
    assumes: ["a had not moved on since its own merge"],
  });
});
