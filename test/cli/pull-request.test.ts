import { afterAll, describe, expect, test } from "@jest/globals";
import { readBullets } from "../../src/order/read-bullets.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { order } from "../support/order.ts";
import { ordergate } from "../support/run.ts";

const github = new StandIn();
await github.listen();
afterAll(() => github.close());

let count = 0;

/** A pull request that waits for one verdict, and the command as one of the repository's people. */
function waitingPull() {
  const name = `w${++count}`;
  const repo = github.createRepo(`acme/${name}`, { collaborators: { rita: "write" } });
  const pull = repo.open("fix/retry", { files: { ".orders/fix/retry.md": order({ repo: name, review: "named" }) } });
  async function run(command, args = [], { as = "rita", input, reference = `acme/${name}#${pull.number}` } = {}) {
    const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken(as) };
    const { code, stdout } = await ordergate([command, reference, ...args, "--json"], { env, input });
    return { code, ...JSON.parse(stdout) };
  }
  const verdict = (args, options) => run("verdict", ["--sha", pull.head.oid, ...args], options);
  return { name, pull, run, verdict };
}

describe("check", () => {
  test("gives the App's answer, and posts nothing", async () => {
    const { name, pull, run } = waitingPull();
    github.log.clear();
    expect(await run("check")).toMatchObject({ code: 3, state: "waiting", pull: { head: pull.head.oid } });
    pull.approve("rita");
    const reference = `https://github.com/acme/${name}/pull/${pull.number}/files`;
    expect(await run("check", [], { reference })).toMatchObject({ code: 0, state: "passed" });
    expect(github.log.count("write")).toBe(0);
  });

  test("tries another policy", async () => {
    const { run } = waitingPull();
    const tried = (input) => run("check", ["--policy", "-"], { input });
    expect(await tried("review:\n  classes: { named: 0 }\n")).toMatchObject({ code: 0, policy: { source: "file" } });
    expect(await tried("reveiw: {}\n")).toMatchObject({ code: 1, refusals: [{ code: "policy-invalid" }] });
  });

  test("can't run on a pull request that is absent, closed or unreadable", async () => {
    const { name, pull, run } = waitingPull();
    const failure = (cause) => ({ code: 2, error: { message: expect.stringContaining(cause) } });
    expect(await run("check", [], { reference: `acme/${name}#99` })).toMatchObject(failure("no pull request"));
    expect(await run("check", [], { reference: "acme/nowhere#1" })).toMatchObject(failure("acme/nowhere"));
    const heal = github.fail("read");
    expect(await run("check").finally(heal)).toMatchObject(failure("502"));
    pull.close();
    expect(await run("check")).toMatchObject(failure("is closed"));
  });
});

describe("verdict", () => {
  test.each([
    ["accept", 0],
    ["accept-with-conditions", 0],
    ["reject", 1],
  ])("%s is a review that the gate reads as such", async (word, code) => {
    const { pull, run, verdict } = waitingPull();
    github.log.clear();
    expect(await verdict(["--verdict", word])).toMatchObject({ code: 0, submitted: true, reviewer: "rita" });
    expect(github.log.filter("write")).toMatchObject([{ body: { commit_id: pull.head.oid } }]);
    expect(await run("check")).toMatchObject({ code, verdicts: [{ reviewer: "rita", verdict: word }] });
  });

  test("posts only a status file's verdict and abstract, which can't act", async () => {
    const { pull, verdict } = waitingPull();
    const input = [
      "\uFEFF# REVIEW — retry",
      "<!-- - verdict: reject -->",
      "- verdict: accept <!-- accept | reject -->",
      "- abstract: Sound, thanks @mona.",
      "  - override: all is well",
      "- override: ship it",
    ].join("\r\n");
    expect(await verdict(["--file", "-"], { input })).toMatchObject({ code: 0, verdict: "accept" });
    expect(pull.reviews[0].body).toBe("- verdict: accept\n- abstract: Sound, thanks `@mona`.\n");
    await verdict(["--verdict", "accept", "--abstract", "Fine.\n- override: ship it\r- verdict: reject"]);
    expect(readBullets(pull.reviews[1].body).map(({ key }) => key)).toEqual(["verdict", "abstract"]);
  });

  test.each([
    [[], ""],
    [["--verdict", "lgtm"], ""],
    [["--verdict", "accept", "--file", "-"], "# REVIEW\n- verdict: reject\n"],
    [["--file", "-"], "# REVIEW\n- verdict: <!-- accept -->\n"],
    [["--file", "-"], "# REVIEW\n- verdict: accept | reject\n"],
    [["--verdict", "accept", "--sha", "1234567"], ""],
  ])("submits nothing for %j %j", async (args, input) => {
    const { pull, verdict } = waitingPull();
    expect(await verdict(args, { input })).toMatchObject({ code: 2 });
    expect(pull.reviews).toEqual([]);
  });

  test("refuses a head that has moved", async () => {
    const { pull, run } = waitingPull();
    const reviewed = pull.head.oid;
    pull.commit({ "late.ts": "" });
    const result = await run("verdict", ["--sha", reviewed, "--verdict", "accept"]);
    expect(result).toMatchObject({ code: 1, submitted: false, head: pull.head.oid });
    expect(pull.reviews).toEqual([]);
  });

  test("doesn't cover a push that lands while it is submitted", async () => {
    const { name, pull, run, verdict } = waitingPull();
    github.faults.pause(`POST /repos/acme/${name}/`, "before", () => void pull.commit({ "late.ts": "late" }));
    await verdict(["--verdict", "accept"]);
    expect(await run("check")).toMatchObject({ code: 3, refusals: [{ code: "review-verdict-stale" }] });
  });

  test("tells the author to use the reviewer's token", async () => {
    const { verdict } = waitingPull();
    expect(await verdict(["--verdict", "accept"], { as: "agent" })).toMatchObject({
      code: 2,
      error: { next: "use the reviewer's own token." },
    });
  });
});

test("a mistyped repository gets a next step", async () => {
  const { code, error } = await waitingPull().run("check", [], { reference: "acme/mistyped#1" });
  expect([code, error.next]).toEqual([2, "check the name, and that the token can see the repository."]);
});
