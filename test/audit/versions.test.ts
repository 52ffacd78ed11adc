import { describe, expect, test } from "@jest/globals";
import { decodeExternalId, encodeExternalId } from "../../src/forges/github/results/external-id.ts";
import { hostOn } from "../support/connection.ts";
import { LEGACY_MERGES, LEGACY_POLICY } from "./legacy-merges.ts";
import LEGACY from "./legacy-results.json" with { type: "json" };
import { audited, POLICY } from "./support.ts";

const INSTALL = { [POLICY]: "title: sync\n", ".github/workflows/ordergate.yml": "on: push\n" };

const asWritten = (policy = LEGACY_POLICY) => audited(policy, { asWritten: true });

/** Posts a check run that release 0.1.1 made, for this pull request. */
async function post(pull, run, as = "check") {
  const external_id = run.external_id.replace(/\d+$/, pull.number);
  const { octokit } = hostOn(pull.repo, as).connection;
  await octokit.request("POST /repos/acme/widgets/check-runs", { ...run, external_id, head_sha: pull.head.oid });
  return pull;
}

test.each(["check", "status"])("a %s that release 0.1.1 posted gives the row that it gave then", async (as) => {
  const stage = await asWritten();
  for (const [name, open] of Object.entries(LEGACY_MERGES)) (await post(open(stage), LEGACY[as][name].run, as)).merge();
  const { rows } = await stage.audit();
  expect(
    rows.map(({ result, source, verdicts, override, note }) => ({ result, source, verdicts, override, note })),
  ).toEqual(
    Object.values(LEGACY[as]).map(({ row }) => ({
      ...row,
      verdicts: row.verdicts.map((one) => ({ ...one, at: expect.any(String) })),
    })),
  );
});

test("a result's title is only quoted", async () => {
  const { open, gate, audit } = await asWritten();
  const [approved, overridden] = [open("a"), open("b")];
  approved.approve("rita");
  overridden.review("maintainer", "COMMENTED", { body: "- override: urgent" });
  for (const pull of [approved, overridden]) {
    (await gate(pull)).check().title = "Overridden by mallory, approved by mallory";
    pull.merge();
  }
  expect((await audit()).rows).toMatchObject([
    { result: "passed", verdicts: [{ reviewer: "rita", counted: true }] },
    { result: "overridden", override: { by: "maintainer", reason: "urgent" } },
  ]);
});

describe("a result's data", () => {
  const data = { hash: "abc", state: "passed", pulls: [1], unsettled: false, queue: "release/2" };

  test("names no accounts where they don't all fit", () => {
    const read = (accounts) => decodeExternalId(encodeExternalId({ ...data, accounts }));
    for (const accounts of [[], ["rita", "judge[bot]"]])
      expect(read(accounts)).toEqual({ ...data, accounts, legacy: false });
    expect(read(Array(9).fill("r".repeat(39)))).toEqual({ ...data, legacy: false });
  });

  test("keeps its state under a mark that is not known", () => {
    expect(decodeExternalId("2:abc:waiting~?:1:")).toMatchObject({ state: "waiting", unsettled: true, pulls: [1] });
  });
});

describe("unsigned and unreviewed work", () => {
  const pass = (pull) => post(pull, LEGACY.status.unsigned.run, "status");

  test("passed while the gate was at version 0.1, and went round it after the upgrade", async () => {
    const { open, gate, audit } = await asWritten();
    open("expired").merge();
    (await pass(open("old"))).merge();
    const leftStanding = await pass(open("left"));
    const first = open("first");
    first.approve("rita");
    (await gate(first, "status")).merge();
    leftStanding.merge();
    open("unjudged").merge();
    (await pass(open("forged"))).merge();
    const { lines, rows } = await audit();
    expect(lines).toEqual([
      "#1 passed rebuilt",
      "#2 passed status",
      "#4 passed status",
      "#3 unknown rebuilt",
      "#5 bypassed rebuilt",
      "#6 bypassed rebuilt",
    ]);
    expect(rows[1].assumes).toEqual(["the gate still had the rules of version 0.1"]);
  });

  test("is not passed by a forged result of 0.1 when the upgrade came before --since", async () => {
    const { github, open, gate, audit } = await asWritten();
    (await gate(open("a"), "status")).merge();
    github.clock.set("2026-03-02T00:00:00Z");
    (await pass(open("forged"))).merge();
    expect((await audit(["--since", "2026-03-01"])).lines).toEqual(["#2 bypassed rebuilt"]);
  });

  test.each([
    ["title: ignore\n", "unknown", "nothing shows which version"],
    ["# unsigned: 1\ntitle: ignore\n", "unknown", "nothing shows which version"],
    ["review:\n  unsigned: 1\n", "bypassed", "review-verdict-missing"],
  ])("with no result left, under %j, is %s", async (policy, result, note) => {
    const { open, audit } = await asWritten(policy);
    open().merge();
    expect((await audit()).rows).toMatchObject([{ result, note: expect.stringContaining(note) }]);
  });
});

describe("the pull request that installs the gate", () => {
  const refusedByLegacy = (pull) => post(pull, LEGACY.install);

  test("is the last before it, though release 0.1.1 refused it", async () => {
    const { repo, audit } = await asWritten(null);
    (await refusedByLegacy(repo.open("install", { files: INSTALL }))).merge();
    expect(await audit()).toMatchObject({ code: 0, lines: ["#1 before-gate history"] });
  });

  test("is not excused when it brings other files", async () => {
    const { repo, audit } = await asWritten(null);
    (await refusedByLegacy(repo.open("install", { files: { ...INSTALL, "src/more.ts": "x" } }))).merge();
    expect((await audit()).lines).toEqual(["#1 bypassed check"]);
  });

  test.each([
    ["the App", true, "passed check"],
    ["the App", false, "bypassed check"],
    ["release 0.1.1", true, "passed rebuilt"],
    ["release 0.1.1", false, "bypassed rebuilt"],
  ])("owes one verdict where %s had gated before (approved: %s)", async (host, approved, line) => {
    const { repo, open, gate, audit } = await asWritten(null);
    (await post(open(), LEGACY.check.unsigned.run)).merge();
    const pull = repo.open("install", { files: INSTALL });
    if (approved) pull.approve("rita");
    (await (host === "the App" ? gate : refusedByLegacy)(pull)).merge();
    expect((await audit()).lines).toEqual(["#1 passed check", `#2 ${line}`]);
  });
});
