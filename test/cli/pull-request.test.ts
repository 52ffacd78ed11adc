import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "@jest/globals";
import { readBullets } from "../../src/order/read-bullets.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { ORDER, POLICY } from "../situations/world.ts";
import { order } from "../support/order.ts";
import { ordergate, scratch } from "../support/run.ts";

const github = new StandIn();
await github.listen();
afterAll(() => github.close());

let count = 0;

function fileWith(text) {
  const path = join(scratch(), "file");
  writeFileSync(path, text);
  return path;
}

/** A pull request that waits for one verdict, and the command as one of the repository's people. */
function waitingPull({ policy, keys } = {}) {
  const name = `w${++count}`;
  const repo = github.createRepo(`acme/${name}`, {
    collaborators: { rita: "write", cora: "write", sam: "read" },
    files: policy ? { [POLICY]: policy } : {},
  });
  const pull = repo.open("fix/retry", { files: { [ORDER]: order({ repo: name, review: "named", ...keys }) } });
  async function run(command, args = [], { as = "rita", input, reference = `acme/${name}#${pull.number}` } = {}) {
    const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken(as) };
    const { code, stdout } = await ordergate([command, reference, ...args, "--json"], { env, input });
    return { code, ...JSON.parse(stdout) };
  }
  const verdict = (args, options) => run("verdict", ["--sha", pull.head.oid, ...args], options);
  const shown = (command, args, as = "rita") =>
    ordergate([command, `acme/${name}#${pull.number}`, ...args], {
      env: { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken(as) },
    });
  return { name, repo, pull, run, verdict, shown };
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
    const tried = (text) => run("check", ["--policy", fileWith(text)]);
    expect(await tried("review:\n  classes: { named: 0 }\n  unsigned: 0\n")).toMatchObject({
      code: 0,
      policy: { source: "file" },
    });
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
    expect(await verdict(["--verdict", word])).toMatchObject({
      code: 0,
      submitted: true,
      reviewer: "rita",
      counted: true,
    });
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
    [["--verdict", "accept"], "# REVIEW\n- verdict: reject\n"],
    [[], "# REVIEW\n- verdict: <!-- accept -->\n"],
    [[], "# REVIEW\n- verdict: accept | reject\n"],
    [["--verdict", "accept", "--sha", "1234567"], ""],
  ])("submits nothing for %j %j", async (args, status) => {
    const { pull, verdict } = waitingPull();
    expect(await verdict(status ? [...args, "--file", fileWith(status)] : args)).toMatchObject({ code: 2 });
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

  test.each([
    ["can't push to this repository", "sam", {}],
    ["not among the policy's reviewers", "rita", { policy: "review: { reviewers: [cora] }" }],
    ["not named in the order", "rita", { keys: { review: "named @cora" } }],
  ])("says that it does not count: %s", async (why, as, options) => {
    const { pull, shown } = waitingPull(options);
    const { code, stdout } = await shown("verdict", ["--sha", pull.head.oid, "--verdict", "accept"], as);
    expect([code, pull.reviews.length]).toEqual([0, 1]);
    expect(stdout).toContain(`It does not count: ${why}.`);
  });

  test("weighs an approval that the gate has no need of", async () => {
    const { pull, verdict } = waitingPull({ policy: "review: { unsigned: 0 }", keys: { review: "none" } });
    pull.commit({ [ORDER]: `${pull.repo.read(ORDER, pull.head)}\nMore.\n` }, { author: "rita" });
    pull.approve("cora");
    expect(await verdict(["--verdict", "accept"])).toMatchObject({ counted: true });
  });

  test("is submitted though it can't be read back", async () => {
    const { name, pull, verdict } = waitingPull();
    let heal;
    github.faults.pause(`POST /repos/acme/${name}/`, "before", () => void (heal = github.fail("read")));
    const result = await verdict(["--verdict", "accept"]).finally(() => heal());
    expect([result.code, result.submitted, result.counted, pull.reviews.length]).toEqual([0, true, undefined, 1]);
  });

  test("tells the author to use the reviewer's token", async () => {
    const { verdict } = waitingPull();
    expect(await verdict(["--verdict", "accept"], { as: "agent" })).toMatchObject({
      code: 2,
      error: { next: "use the reviewer's own token." },
    });
  });
});

describe("sign", () => {
  const unsigned = (policy = "order: { coordinators: [cora, agent, sam] }") =>
    waitingPull({ policy, keys: { review: "none" } });
  const as = "cora";

  test("shows the record, and signs so that the gate passes", async () => {
    const { pull, run, shown } = unsigned();
    const held = await run("check");
    expect(held).toMatchObject({ code: 1, refusals: [{ code: "order-unsigned" }] });
    const { code, stdout, stderr } = await shown("sign", ["--yes", "--blob", held.order.blob.toUpperCase()], as);
    expect(code).toBe(0);
    expect(stderr).toMatch(new RegExp(`${held.order.blob}[^]*task +${held.record.task}`));
    expect(stdout).toContain("as cora.\n");
    expect(pull.reviews).toMatchObject([{ state: "COMMENTED", body: `- order: ${held.order.blob}\n` }]);
    const signature = { by: "cora", how: "review", secondParty: true };
    expect(await run("check")).toMatchObject({ code: 0, order: { signature } });
    expect((await shown("check", [])).stdout).toContain("The order is signed by @cora, in a review.");
  });

  test.each([
    ["rita", undefined, false, "will not count: it takes one of @cora", 1],
    ["sam", undefined, false, "who can push", 1],
    ["cora", "title: ignore", false, 'lists nobody in "order.coordinators"', 3],
    ["agent", undefined, true, "no second party's", 3],
  ])("says what a signature by %s under %s is worth", async (as, policy, counted, words, code) => {
    const { run } = unsigned(policy);
    const warnings = [expect.stringContaining(words)];
    expect(await run("sign", ["--yes"], { as })).toMatchObject({ code: 0, counted, secondParty: false, warnings });
    expect(await run("check")).toMatchObject({ code });
  });

  test("says when another has signed already", async () => {
    const { run } = unsigned();
    await run("sign", ["--yes"], { as });
    const warnings = ["The order is already signed by @cora."];
    expect(await run("sign", ["--yes"], { as: "agent" })).toMatchObject({ code: 0, warnings });
  });

  test("says whose request for changes it releases", async () => {
    const { name, repo, pull, run } = unsigned();
    pull.requestChanges("rita");
    pull.close();
    const reference = `acme/${name}#${repo.open(pull.branch).number}`;
    expect(await run("sign", ["--yes"], { as, reference })).toMatchObject({
      warnings: [expect.stringContaining("by @rita")],
    });
  });

  test("signs nothing unasked, with a short id, or once the order is another", async () => {
    const { pull, run } = unsigned();
    const { blob } = (await run("check")).order;
    expect(await run("sign", [], { as })).toMatchObject({ code: 2, error: { next: "pass --yes." } });
    expect(await run("sign", ["--yes", "--blob", blob.slice(0, 12)], { as })).toMatchObject({ code: 2 });
    pull.commit({ [ORDER]: order({ task: "something else" }) });
    expect(await run("sign", ["--yes", "--blob", blob], { as })).toMatchObject({ code: 1, submitted: false });
    pull.commit({ [ORDER]: null });
    expect(await run("sign", ["--yes"], { as })).toMatchObject({
      code: 2,
      error: { message: expect.stringContaining("no order") },
    });
    expect(pull.reviews).toEqual([]);
  });

  test("doesn't cover an order that lands while it is submitted", async () => {
    const { name, pull, run } = unsigned();
    const swap = () => void pull.commit({ [ORDER]: order({ repo: name, task: "something else" }) });
    github.faults.pause(`POST /repos/acme/${name}/`, "before", swap);
    await run("sign", ["--yes"], { as });
    expect(await run("check")).toMatchObject({ code: 1, refusals: [{ code: "order-unsigned" }] });
  });
});

test("a mistyped repository gets a next step", async () => {
  const { code, error } = await waitingPull().run("check", [], { reference: "acme/mistyped#1" });
  expect([code, error.next]).toEqual([2, "check the name, and that the token can see the repository."]);
});
