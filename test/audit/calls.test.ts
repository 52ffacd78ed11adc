import { expect, test } from "@jest/globals";
import { runAudit } from "../../src/engine/audit/run-audit.ts";
import { githubPlatform } from "../../src/forges/github/platform.ts";
import { encodeExternalId } from "../../src/forges/github/results/external-id.ts";
import { connectionTo } from "../support/connection.ts";
import { audited } from "./support.ts";

/** Pull requests of three commits and an approval, each with a copy of the first one's real check. */
async function withMerges(count, merge) {
  const stage = await audited();
  const { github, repo, open, gate } = stage;
  let model;
  for (let index = 0; index < count; index++) {
    const pull = open(`t${index % 30}/b${index}`, { review: "named", base: `main @ ${repo.tip().oid.slice(0, 7)}` });
    for (const step of ["a", "b"]) pull.commit({ [step]: `${index}` });
    pull.approve("rita");
    if (model) {
      const suite = repo.suite(pull.head, github.app);
      const externalId = encodeExternalId({
        hash: "0",
        state: "passed",
        pulls: [pull.number],
        unsettled: false,
        accounts: ["rita"],
      });
      suite.runs.push({ ...model, id: github.nextId(), suite, externalId, completedAt: github.clock.now });
    } else model = (await gate(pull)).check();
    merge(pull, index);
  }
  github.log.clear();
  return stage;
}

const byTurns = (pull, index) =>
  index % 3 === 0 ? pull.rebaseAndMerge() : pull.merge({ method: index % 3 === 1 ? "merge" : "squash" });

// Rebase merges are the dearest, since the commits between their merge commits have to be read too.
test("1,000 rebase merges take at most 60 calls, with their checks and without", async () => {
  const { github, repo, audit } = await withMerges(1000, (pull) => pull.rebaseAndMerge());
  for (const { head } of repo.pulls.slice(0, 500)) repo.checks(head).suites.length = 0;
  // An error for each absent file would only slow the stand-in.
  github.quirks.missingPathError = false;
  const { code, rows, totals } = await audit();
  for (const source of ["check", "rebuilt"]) {
    expect(rows.filter((row) => row.source === source && row.verdicts[0].counted)).toHaveLength(500);
  }
  expect([code, totals.results.passed, totals.ceilings["cap-usd"]]).toEqual([0, 1000, 4000]);
  expect(github.log.count()).toBeLessThanOrEqual(60);
  expect(github.log.filter().reduce((total, { cost = 0 }) => total + cost, 0)).toBeLessThan(1000);
}, 240_000);

test("a query that times out is asked again in smaller parts", async () => {
  const { github, audit } = await withMerges(45, byTurns);
  const tooLarge = ({ body: { query = "" } }) =>
    query.split("pullRequest(").length > 12 ||
    query.split("history(").length > 6 ||
    Number(/pullRequests\(first: (\d+)/.exec(query)?.[1]) > 30;
  github.fail(tooLarge, { status: 504 });
  const { code, totals } = await audit();
  expect([code, totals.results.passed]).toEqual([0, 45]);
  expect(github.log.count(({ status }) => status === 504)).toBeLessThan(12);
});

test("a pull request that is too much for one query is read in pages", async () => {
  const { github, audit } = await withMerges(3, byTurns);
  github.fail(({ body }) => /pullRequest\([^]*reviews\(first: 100/.test(body?.query), { status: 504 });
  const { code, rows } = await audit();
  expect([code, rows.map(({ verdicts }) => verdicts.length)]).toEqual([0, [1, 1, 1]]);
});

test("a GitHub that keeps failing ends the audit soon, with no report", async () => {
  const { github, run } = await withMerges(45, byTurns);
  github.fail(({ body }) => body.query?.includes("pullRequest("));
  expect(await run()).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("answered 502") });
  expect(github.log.count()).toBeLessThan(30);
});

test("one that fails while merges are listed says how far it came, and how to go on", async () => {
  const { github, run } = await withMerges(25, byTurns);
  github.fail(({ body }) => /pullRequests\(first: 100/.test(body.query), { status: 504 });
  let pages = 0;
  github.fail(({ body }) => /pullRequests\(first: \d\d?,.*MERGED/.test(body.query) && ++pages > 1);
  const { code, stderr } = await run();
  expect(code).toBe(2);
  expect(stderr).toMatch(/Listing merges: 20 of 25\. It stopped there, with nothing to report\. .*502/);
  expect(stderr).toContain("Next: try again in a moment. A later --since takes less.");
});

test("progress counts up to the number of merges", async () => {
  const { github, repo } = await withMerges(45, byTurns);
  const seen = [];
  const stage = (label, work) => work((done, total) => seen.push(`${label} ${done}/${total}`));
  await runAudit(githubPlatform(connectionTo(repo, github.userToken("maintainer"))), {}, stage);
  const auditing = Array.from({ length: 46 }, (_, done) => `Auditing merges ${done}/45`);
  expect(seen).toEqual(["Listing merges 45/45", ...auditing]);
});
