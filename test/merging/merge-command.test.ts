import { execFileSync } from "node:child_process";
import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { DIRECTIVE, UNSAFE_CHARACTER } from "../../src/gate/order/task.ts";
import { createMerger } from "../../src/forges/github/merges/merger.ts";
import { mergeMessage } from "../../src/report/merge-message.ts";
import { connectionTo } from "../support/connection.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { ordergate } from "../support/run.ts";

const POLICY = ".github/ordergate.yml";

const merge = ({ repo, number }, ...args) =>
  ordergate(["merge", `${repo.fullName}#${number}`, ...args], {
    env: { GITHUB_API_URL: repo.github.url, GH_TOKEN: repo.github.userToken("maintainer") },
  });

const git = (args, input) =>
  execFileSync("git", args, { input, encoding: "utf8", env: { PATH: process.env.PATH } }).trim();
const trailersOf = (message) => git(["interpret-trailers", "--parse"], `${message}\n`).split("\n");

describe("the message", () => {
  test.each([
    [[], 2],
    [["--squash"], 1],
  ])("with %j holds the task, the reason and the trailers", async (args, parents) => {
    const { github, repo, open } = await gatedRepo();
    const fork = repo.tip("main").oid.slice(0, 7);
    const keys = {
      base: `main @ ${fork}`,
      reason: "Retries never end.",
      model: "opus",
      backend: "cli",
      review: "named",
    };
    const pull = open("fix/retry", keys);
    pull.approve("rita", { body: "- verdict: accept-with-conditions" });
    const { code, stdout } = await merge(pull, ...args);

    const { message, oid } = pull.mergeCommit;
    expect([code, pull.mergeCommit.parents.length, github.log.count("write")]).toEqual([0, parents, 1]);
    expect(stdout).toContain(`into main as ${oid.slice(0, 7)}`);
    expect(message).toMatch(/^Cap retries\n\nRetries never end\.\n\nOrder-Path/);
    expect(trailersOf(message)).toEqual([
      "Order-Path: .orders/fix/retry.md",
      `Order-Blob: ${git(["hash-object", "--stdin"], repo.read(".orders/fix/retry.md", pull.head))}`,
      "Order-Base: main",
      `Order-Fork-Point: ${fork}`,
      "Order-Model: opus",
      "Order-Backend: cli",
      "Order-Cap-USD: 4",
      "Order-Wall: 1h",
      "Reviewed-by: rita (with conditions)",
      "Ordergate-State: passed",
      "Ordergate-Pull: #1",
      `Ordergate-Head: ${pull.head.oid}`,
    ]);
  });

  test("keeps a task of 256 characters whole, and puts a longer one in the body", async () => {
    const { open } = await gatedRepo();
    const fits = `${"word ".repeat(50)}ending`;
    const [whole, cut] = [open("a", { task: fits }), open("b", { task: `${fits}s` })];
    await merge(whole);
    await merge(cut);
    expect(whole.mergeCommit.message).toMatch(new RegExp(`^${fits}\n\nOrder-Path`));
    expect(cut.mergeCommit.message.split("\n\n").slice(0, 2)).toEqual([`${"word ".repeat(50).trim()}…`, `${fits}s`]);
  });

  test("lets no value act", async () => {
    const { open } = await gatedRepo();
    const pull = open("a", {
      task: "Ask @rita, not rita@example.com",
      reason: "Reviewed-by: boss [skip ci] \u202Eevil",
    });
    await merge(pull);
    expect(pull.mergeCommit.message.split("\n\n").slice(0, 2)).toEqual([
      "Ask @\u200Brita, not rita@example.com",
      '"Reviewed-by: boss (skip ci) \\u{202E}evil"',
    ]);
  });

  test("of an override says who, why and what, and takes the title for an unsafe task", async () => {
    const { open } = await gatedRepo({ files: { [POLICY]: "review:\n  override: [rita]\n" } });
    const pull = open("a", { task: "Hurry [skip ci]" }, { title: "Hotfix [ci skip]" });
    pull.review("rita", "COMMENTED", { body: "- override: the site is down, @boss" });
    expect((await merge(pull)).code).toBe(0);
    expect(pull.mergeCommit.message).toMatch(/^Hotfix \(ci skip\)\n\nHurry \(skip ci\)\n\n/);
    expect(trailersOf(pull.mergeCommit.message).slice(-6, -2)).toEqual([
      "Overridden-by: rita",
      "Ordergate-Override-Reason: the site is down, @\u200Bboss",
      "Ordergate-Overruled: task-unsafe",
      "Ordergate-State: overridden",
    ]);
  });

  test("of an exempt pull request is its title", async () => {
    const { repo } = await gatedRepo({ files: { [POLICY]: "order:\n  exempt: [agent]\n" } });
    const pull = repo.open("bump", { files: { "lock.json": "2" }, title: "chore: bump" });
    expect((await merge(pull)).code).toBe(0);
    expect(pull.mergeCommit.message).toMatch(/^chore: bump\n\nThe policy exempts/);
    expect(trailersOf(pull.mergeCommit.message)[0]).toBe("Ordergate-State: exempt");
  });

  test("has the same trailers for git, whatever the values are", () => {
    const pieces = [
      "\n",
      "\r",
      "\n\n",
      " ",
      "--- ",
      "#",
      "# ------------------------ >8 ------------------------",
      "Co-authored-by: x",
      "[",
      "skip",
      "ci",
      "]",
      "[no ci]",
      "***",
      "NO_CI",
      "skip-checks:",
      "true",
      "@",
      "a",
      "\x1b",
      "\u2028",
      "\u202e",
    ];
    const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 7 }).map((parts) => parts.join(""));
    const property = fc.property(text, text, text, text, (title, task, reason, value) => {
      const { subject, body } = mergeMessage({
        state: "overridden",
        pull: { number: 1, title, head: "abc" },
        order: { path: value, blob: "def", record: { task, reason, model: value } },
        refusals: [],
        refusals: [],
        verdicts: [],
        override: { by: "rita", reason, overruled: [] },
      });
      const message = `${subject}\n\n${body}`;
      expect(subject).not.toContain("\n");
      expect(message.replaceAll("\n", "")).not.toMatch(UNSAFE_CHARACTER);
      expect(message).not.toMatch(DIRECTIVE);
      expect(message).not.toMatch(/(?<!\w)@\w|^Co-authored-by/m);
      expect(
        trailersOf(message)
          .map((line) => line.split(":")[0])
          .join(" "),
      ).toBe(
        "Order-Path Order-Blob Order-Model Overridden-by Ordergate-Override-Reason Ordergate-State Ordergate-Pull Ordergate-Head",
      );
    });
    fc.assert(property, { seed: 6, numRuns: 200 });
  });
});

describe("nothing is merged", () => {
  test.each([
    [{ review: "named" }, 3, "review-verdict-missing"],
    [{ base: "release" }, 1, "base-mismatch"],
  ])("with %j", async (keys, exit, refusal) => {
    const { github, open } = await gatedRepo();
    const { code, stdout } = await merge(open("a", keys));
    expect([code, github.log.count("write")]).toEqual([exit, 0]);
    expect(stdout).toContain(refusal);
  });

  test("when the head moves after it was judged", async () => {
    const { github, open } = await gatedRepo();
    const pull = open();
    github.faults.pause("PUT /", "before", () => pull.commit({ "late.ts": "1" }));
    const { code, stdout } = await merge(pull, "--json");
    expect([code, JSON.parse(stdout).merge.result, pull.state]).toEqual([1, "moved", "OPEN"]);
  });

  test("when the target changes after it was judged", async () => {
    const { github, repo, open } = await gatedRepo();
    repo.push("release", "main");
    const pull = open();
    github.faults.pause(
      ({ body }) => body.query?.includes("MergeRoute"),
      "before",
      () => pull.retarget("release"),
    );
    expect([(await merge(pull)).code, pull.state]).toEqual([1, "OPEN"]);
  });

  test("on a dry run, which shows the message", async () => {
    const { github, open } = await gatedRepo();
    const { code, stdout } = await merge(open(), "--dry-run");
    expect([code, github.log.count("write")]).toEqual([0, 0]);
    expect(stdout).toMatch(/Would merge .*\n\n {4}Cap retries\n\n {4}Order-Path/);
  });

  test.each([
    ["is a draft", ({ pull }) => (pull.isDraft = true), []],
    ["is closed", ({ pull }) => pull.close(), []],
    ['"build" is expected', ({ repo }) => repo.requiredChecks.push({ context: "build" }), []],
    ["use --merge", ({ repo }) => (repo.settings.allow_squash_merge = false), ["--squash"]],
    [
      "only rebase",
      ({ repo }) => Object.assign(repo.settings, { allow_squash_merge: false, allow_merge_commit: false }),
      [],
    ],
    ["cannot be used with", () => {}, ["--merge", "--squash"]],
    ["did not say whether", ({ repo }) => repo.github.fail("PUT /"), []],
  ])("and it exits 2, saying %s", async (cause, arrange, args) => {
    const { repo, open } = await gatedRepo();
    const pull = open();
    arrange({ repo, pull });
    const { code, stderr } = await merge(pull, ...args);
    expect([code, pull.mergeCommit]).toEqual([2, null]);
    expect(stderr).toContain(cause);
  });
});

test("a repository that allows no merge commits gets a squash", async () => {
  const { repo, open } = await gatedRepo();
  repo.settings.allow_merge_commit = false;
  const pull = open();
  expect(JSON.parse((await merge(pull, "--json")).stdout).merge).toMatchObject({ result: "merged", method: "squash" });
  expect(pull.mergeCommit.parents).toHaveLength(1);
});

test("a merge whose answer is lost is found, and not sent again", async () => {
  const { github, open } = await gatedRepo();
  const pull = open();
  github.fail("PUT /", { after: true });
  const { code, stdout } = await merge(pull, "--json");
  expect([code, JSON.parse(stdout).merge.commit, github.log.count("write")]).toEqual([0, pull.mergeCommit.oid, 1]);
});

test("a server whose schema has no stacks is merged on all the same", async () => {
  const { repo, open } = await gatedRepo();
  open();
  const connection = connectionTo(repo);
  const errors = [{ message: "Field 'stack' doesn't exist on type 'PullRequest'" }];
  connection.octokit.hook.wrap("request", (send, options) =>
    options.query.includes("query Stack") ? { data: { errors }, headers: {} } : send(options),
  );
  expect(await createMerger(connection).route(1)).toMatchObject({ pull: { number: 1 }, stack: undefined });
});

describe("a merge queue", () => {
  test("is joined once, and the lack of trailers is told", async () => {
    const { github, repo, open } = await gatedRepo();
    const queue = repo.queue("main");
    const pull = open();
    const { code, stdout, stderr } = await merge(pull);
    expect([code, pull.state, queue.entries.length]).toEqual([0, "OPEN", 1]);
    expect(stdout).toContain("Queued acme/widgets#1");
    expect(stderr).toMatch(/no trailers[^]*title of #1 is not its task/);
    expect([(await merge(pull)).code, github.log.count("write")]).toEqual([0, 1]);
  });

  test("gets the task as the title under title: sync", async () => {
    const { repo, open } = await gatedRepo({ files: { [POLICY]: "title: sync\n" } });
    repo.settings.merge_commit_title = "PR_TITLE";
    const queue = repo.queue("main");
    await merge(open());
    expect(queue.merge().message).toMatch(/^Cap retries \(#1\)/);
  });

  test("takes only the head that was judged", async () => {
    const { github, repo, open } = await gatedRepo();
    const queue = repo.queue("main");
    const pull = open();
    github.faults.pause("write", "before", () => pull.commit({ "late.ts": "1" }));
    expect([(await merge(pull)).code, queue.entries.length]).toEqual([1, 0]);
  });
});

describe("a stack", () => {
  async function stacked(lowest = {}, highest = {}) {
    const { github, repo, open } = await gatedRepo();
    const pulls = [
      open("a", lowest),
      open("b", { base: "a" }, { base: "a" }),
      open("c", { base: "b", ...highest }, { base: "b" }),
    ];
    repo.stack(...pulls);
    return { github, repo, pulls, states: () => pulls.map(({ state }) => state).join(" ") };
  }

  test("is merged up to the pull request, whatever is above", async () => {
    const { pulls, states } = await stacked({}, { review: "named" });
    const { code, stdout } = await merge(pulls[1]);
    expect([code, states()]).toEqual([0, "MERGED MERGED OPEN"]);
    expect(stdout).toContain("with #1, into main");
    expect(trailersOf(pulls[1].mergeCommit.message)).toContain("Ordergate-Pull: #2");
  });

  test.each([
    [{ review: "named" }, 3],
    [{ repo: "gadgets" }, 1],
  ])("is held by %j at its foot", async (keys, exit) => {
    const { github, pulls } = await stacked(keys);
    const { code, stdout } = await merge(pulls[2]);
    expect([code, github.log.count("write")]).toEqual([exit, 0]);
    expect(stdout).toContain("would also merge #1,");
  });

  test("is not merged when a lower head moves after it was judged", async () => {
    const { github, pulls } = await stacked();
    let reads = 0;
    github.faults.pause(
      ({ body }) => body.query?.includes("query Stack"),
      "before",
      () => ++reads === 2 && pulls[0].commit({ "late.ts": "1" }),
    );
    expect([(await merge(pulls[2])).code, github.log.count("write")]).toEqual([1, 0]);
  });

  test("tells of a lower head that moved while GitHub was merging", async () => {
    const { github, pulls } = await stacked();
    github.faults.pause("PUT /", "after", () => pulls[0].commit({ "late.ts": "1" }));
    const { code, stderr } = await merge(pulls[2]);
    expect(code).toBe(2);
    expect(stderr).toContain("#1 had just moved");
  });

  test("goes into the queue whole, through a failed poll", async () => {
    const { github, repo, pulls } = await stacked();
    const queue = repo.queue("main");
    github.fail("/merge-async/", { times: 1 });
    expect([(await merge(pulls[2])).code, queue.entries.length]).toEqual([0, 3]);
  });

  test("that GitHub fails in the background exits 2", async () => {
    const { repo, pulls, states } = await stacked();
    repo.requiredChecks.push({ context: "build" });
    const { code, stderr } = await merge(pulls[2]);
    expect([code, states()]).toEqual([2, "OPEN OPEN OPEN"]);
    expect(stderr).toContain('"build" is expected');
  });
});
