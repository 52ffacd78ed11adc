import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, jest, test } from "@jest/globals";
import { waitingOutLimits } from "../../src/cli/wait-out-limits.ts";
import { readPeriod } from "../../src/engine/audit/read-period.ts";
import { runAudit } from "../../src/engine/audit/run-audit.ts";
import { githubPlatform } from "../../src/forges/github/platform.ts";
import { ForgeError } from "../../src/model/forge-error.ts";
import { blobOf } from "../situations/world.ts";
import { connectionTo } from "../support/connection.ts";
import { scratch } from "../support/run.ts";
import { audited, POLICY } from "./support.ts";

afterEach(() => void jest.useRealTimers());

const quietly = (_, work) => work(() => {});

function policyFile(text) {
  const path = join(scratch(), "trial.yml");
  writeFileSync(path, text);
  return path;
}

test("--policy says what would have been held and why, where nothing is installed", async () => {
  const { github, repo, open, audit, run } = await audited(null);
  repo.open("unordered", { files: { a: "1" } }).merge();
  open("unreviewed", { review: "named" }).merge();
  const reviewed = open("reviewed", { review: "named" });
  reviewed.approve("rita");
  reviewed.merge();
  repo.commit("main", { b: "1" });

  const trial = ["--policy", policyFile("mode: observe\n")];
  const { code, lines, rows } = await audit(trial);
  expect([code, lines]).toEqual([1, ["#1 held rebuilt", "#2 held rebuilt", "#3 passed rebuilt", "direct-push held"]]);
  expect(rows.slice(0, 2).map(({ answer }) => [answer.state, answer.refusals[0].code])).toEqual([
    ["refused", "order-missing"],
    ["waiting", "review-verdict-missing"],
  ]);
  expect((await run(trial)).stdout.replace(/\s+/g, " ")).toMatch(
    /This needs 1 verdict.*Causes: .*order-missing \(1\).*would have held 3 changes/,
  );
  expect(github.log.count("write")).toBe(0);

  const broken = await run(["--policy", policyFile("reveiw: 1\n")]);
  expect(broken).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("trial.yml:1") });
});

test("--policy goes by the rules, whatever was posted", async () => {
  const { open, gate, audit } = await audited();
  (await gate(open())).merge();
  expect((await audit(["--policy", policyFile("limits:\n  cap-usd: 1\n")])).lines).toEqual(["#1 held rebuilt"]);
});

test("--until keeps the day that it names, and leaves out what came later", async () => {
  const { github, repo, open, audit, run } = await audited();
  for (const day of ["02", "03", "04"]) {
    github.clock.set(Date.parse(`2026-01-${day}T23:00:00Z`));
    open(`day${day}`).merge();
    repo.commit("main", { day });
  }
  expect(await audit(["--since", "2026-01-03", "--until", "2026-01-03"])).toMatchObject({
    until: "2026-01-04T00:00:00Z",
    lines: ["#2 passed rebuilt", "direct-push bypassed"],
  });
  expect(await run(["--since", "2026-01-03", "--until", "2026-01-01"])).toMatchObject({ code: 2, stdout: "" });
  const ends = ["2026-12", "31 Mar 2026", "2026-03-01T09:00Z", "1d"].map((text) =>
    new Date(readPeriod(text, Date.UTC(2026, 5, 2)).end).toISOString().slice(0, 13),
  );
  expect(ends).toEqual(["2027-01-01T00", "2026-04-01T00", "2026-03-01T09", "2026-06-01T00"]);
});

test("every format has the signer, the times of verdicts and the policy's blob", async () => {
  const { github, repo, open, gate, audit, run } = await audited("order:\n  coordinators: [maintainer]\n");
  const pull = open("fix/retry", { review: "named" });
  pull.review("maintainer", "COMMENTED", { body: `- order: ${blobOf(repo.read(".orders/fix/retry.md", pull.head))}` });
  const at = "2026-01-02T10:00:00Z";
  github.clock.set(Date.parse(at));
  pull.approve("rita");
  (await gate(pull)).merge();
  const blob = blobOf(repo.read(POLICY));
  expect((await audit()).rows).toMatchObject([
    { source: "check", order: { signedBy: "maintainer" }, verdicts: [{ at }], policy: { location: POLICY, blob } },
  ]);
  for (const format of ["table", "markdown"]) {
    expect((await run(["--format", format])).stdout).toContain(
      `order signed by maintainer; verdict of rita at ${at}; policy ${blob.slice(0, 7)}`,
    );
  }
  expect((await run(["--format", "csv"])).stdout).toContain(`,maintainer,rita at ${at},${POLICY},${blob},`);
});

test("an audit that outlasts the hourly limit waits, says how far it is, and ends whole", async () => {
  const { github, repo, open } = await audited();
  for (let index = 0; index < 12; index++) open(`work${index}`).merge();
  const token = github.userToken("maintainer");
  const audit = (options, stage) => runAudit(githubPlatform(connectionTo(repo, token), options), {}, stage);
  const { rows } = await audit({}, quietly);

  jest.useFakeTimers({ doNotFake: ["setImmediate", "nextTick", "queueMicrotask"] });
  github.limits.reset();
  github.limits.hourly = 1000;
  // Each stage finds the hour's points spent, as it does after thousands of merges.
  const spending = (label, work) => {
    github.limits.quota(github.tokens.get(token), "graphql").used = 1000;
    return quietly(label, work);
  };
  const notes = [];
  const { stage, waitOut } = waitingOutLimits(spending, (note) => {
    notes.push(note);
    setImmediate(() => jest.advanceTimersToNextTimer());
  });
  const start = Date.now();
  expect((await audit({ waitOut }, stage)).rows).toEqual(rows);
  expect(Date.now() - start).toBeGreaterThan(2 * 3_600_000);
  expect(notes[0]).toMatch(/^Listing merges\. The rate limit is used up/);
  expect(notes.at(-1)).toMatch(/^Auditing merges: 0 of 12\. The rate limit is used up, so this waits until \d{4}-/);
});

test("an audit that is cut off gives what was read, and its --until gives exactly the rest", async () => {
  const { repo, open } = await audited();
  open().merge();
  const platform = githubPlatform(connectionTo(repo));
  const period = await platform.history(-Infinity, () => {});
  const [model] = period.merges;
  const merges = Array.from({ length: 1000 }, (_, index) => ({
    ...model,
    number: 1001 - index,
    base: "other",
    commit: undefined,
    landed: undefined,
    at: model.at + 1000 * Math.floor((1002 - index) / 3),
  }));
  let left = 900;
  const pull = async () => {
    if (left-- > 0) return { unreadable: "It is gone." };
    throw new ForgeError("Bad credentials", { kind: "unauthenticated" });
  };
  const cut = {
    ...platform,
    history: async () => ({ ...period, merges: [...merges, model], pull }),
  };
  const first = await runAudit(cut, {}, quietly);
  expect(first.unfinished).toBe(true);
  left = Infinity;
  const until = readPeriod(/--until (\S+)\.$/.exec(first.notes.at(-1))[1], 0).end;
  const numbers = [first, await runAudit(cut, { until }, quietly)].flatMap(({ rows }) =>
    rows.flatMap(({ number }) => number ?? []),
  );
  expect(numbers).toEqual(Array.from({ length: 1001 }, (_, index) => 1001 - index));
});
