import { expect, test } from "@jest/globals";
import { blobOf } from "../situations/world.ts";
import { ordergate } from "../support/run.ts";
import { audited } from "./support.ts";

const returnOf = (branch, lines) => ({
  [`.orders/${branch}.return.md`]: `# RETURN — retry\n\n${lines.map((line) => `- ${line}\n`).join("")}- ended: done\n`,
});

test("check, status, the trailers and the audit carry the actuals, and absent spend is never zero", async () => {
  const { repo, open, gate, env, audit, run } = await audited("order:\n  coordinators: [maintainer]\n");
  const command = async (...args) => (await ordergate(args, { env: env() })).stdout;
  const [metered, unmetered] = ["metered", "unmetered", "silent"].map((name) => open(name, { model: name }));
  metered.commit(returnOf("metered", ["model: metered", "spent-usd: 1.84", "elapsed: 12m10s"]));
  unmetered.commit(returnOf("unmetered", ["elapsed: 5m"]));
  const [order, returned] = ["md", "return.md"].map((end) => blobOf(repo.read(`.orders/metered.${end}`, metered.head)));
  metered.review("maintainer", "COMMENTED", { body: `- order: ${order}\n- return: ${returned}` });

  expect(JSON.parse(await command("check", "acme/widgets#1", "--json")).return).toMatchObject({
    figures: "attested",
    total: { "spent-usd": 1.84 },
  });
  expect((await command("status", "acme/widgets")).match(/\[.*\]/g)).toEqual([
    "[unreported of $4, 5m of 1h, reported]",
    "[$4, 1h]",
    "[$1.84 of $4, 12m10s of 1h, attested]",
  ]);

  for (const pull of repo.pulls) {
    pull.review("maintainer", "COMMENTED", {
      body: `- order: ${blobOf(repo.read(`.orders/${pull.branch}.md`, pull.head))}`,
    });
    await gate(pull);
    expect(await command("merge", `acme/widgets#${pull.number}`)).toContain("Merged");
  }
  expect(repo.pulls.map(({ mergeCommit }) => mergeCommit.message.match(/^(Return-(?!Blob)|Attested).*/gm))).toEqual([
    [
      "Return-Model: metered",
      "Return-Spent-USD: 1.84",
      "Return-Elapsed: 12m10s",
      "Return-Ended: done",
      "Return-Figures: attested",
      "Attested-by: maintainer",
    ],
    ["Return-Elapsed: 5m", "Return-Ended: done", "Return-Figures: reported"],
    null,
  ]);

  const { rows, totals } = await audit();
  expect(rows.map((row) => [row.source, row.return?.total["spent-usd"]])).toEqual([
    ["check", 1.84],
    ["check", undefined],
    ["check", undefined],
  ]);
  expect(totals.ceilings).toMatchObject({
    "cap-usd": 12,
    "spent-usd": 1.84,
    elapsed: { seconds: 1030 },
    unreported: { "spent-usd": 2, elapsed: 1 },
    attested: 1,
  });
  expect(totals.models.filter((group) => "spent-usd" in group).map(({ name }) => name)).toEqual(["metered"]);
  const { stdout: table } = await run();
  expect(table).toMatch(/^1 +\$4 +unreported +1h +5m +unmetered$/m);
  expect(table).toMatch(/^3 +\$12 +\$1\.84 \(2 without\) +3h +17m10s \(1 without\) +\(all\)$/m);
  expect((await run(["--format", "markdown"])).stdout).toContain("| Orders | cap-usd | spent-usd | wall | elapsed |");
  expect((await run(["--format", "csv"])).stdout).toMatch(/,,4,300,3600,.*\n.*,1\.84,4,730,3600,/);
});

test("a force-push doesn't lower the spend that the audit gives", async () => {
  const { open, gate, audit } = await audited();
  const pull = open();
  pull.commit(returnOf("fix/retry", ["spent-usd: 3"]));
  pull.amend(returnOf("fix/retry", ["spent-usd: 1"]));
  (await gate(pull)).merge();
  expect((await audit()).totals.ceilings["spent-usd"]).toBe(3);
});
