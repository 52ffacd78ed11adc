import { describe, expect, test } from "@jest/globals";
import { BRANCH, manyFiles, ORDER, POLICY, TASK } from "../situations/world.ts";
import { codesOf, gateInProcess } from "../support/gate.ts";

const targetOf = (pull) => ({ commit: pull.head.oid, pulls: [{ number: pull.number, branch: pull.branch }] });

describe("calls", () => {
  const usual = {
    "a pass": (w) => w.open(),
    "a refusal": (w) => w.open({ base: undefined }),
    "no order": (w) => w.open(null),
    "a wait": (w) => w.open({ review: "named" }),
    "an approval": (w) => w.approved(),
    "an approval beside a stale one": (w) => {
      const pull = w.approved();
      pull.commit({ "x.txt": "x" });
      pull.approve("ravi");
      return pull;
    },
    "a fork": (w) => w.approved({ fork: w.create().fork("sam") }),
    "a fork point": (w) => w.open({ base: `main @ ${w.create().tip().oid.slice(0, 7)}` }),
    "a fork point, with the base moved on": (w) => {
      const pull = w.open({ base: `main @ ${w.create().tip().oid.slice(0, 7)}` });
      w.moveBase();
      return pull;
    },
    "a later round's fork point": (w) => {
      w.create().commit(BRANCH, { "x.txt": "x" });
      return w.open({ base: `${BRANCH} @ ${w.repo.tip(BRANCH).oid.slice(0, 7)}` });
    },
    "an approval by a contributor": (w) => {
      const pull = w.open({ review: "named" });
      pull.commit({ "x.txt": "x" }, { author: "rita" });
      return pull.approve("rita").pull;
    },
    "a named reviewer who has commented": (w) => {
      const pull = w.open({ review: "named @rita" });
      pull.requestReview("rita");
      return pull.review("rita", "COMMENTED").pull;
    },
    "a person's work": (w) => w.asWritten().under("order: { from: agents }", null),
    "an exempt person's work with a trailer": (w) => {
      const message = "Retry\n\nCo-authored-by: Claude <noreply@anthropic.com>";
      w.asWritten().create("order: { exempt: [cora] }").commit(BRANCH, { "x.txt": "x" }, { author: "cora", message });
      return w.repo.open(BRANCH, { author: "cora" });
    },
    "a return and a change of tests": (w) => {
      const pull = w.under("review: { size: 100 }");
      pull.commit({ [`.orders/${BRANCH}.return.md`]: "# RETURN\n\n- spent-usd: 1\n", "test/a.ts": "a\n" });
      return pull;
    },
    "guarded paths that are left alone": (w) => w.under('review: { paths: ["*.sql"] }'),
    "a signed order": (w) => {
      w.create("order: { coordinators: [cora] }").commit(
        BRANCH,
        { [ORDER]: w.order() },
        { author: "cora", signer: "cora" },
      );
      return w.open(null);
    },
    "an exempt author": (w) => w.under("order: { exempt: [cora] }", null, { author: "cora" }),
  };

  test.each(Object.keys(usual))("%s takes one read of one point and one write, then one read", async (name) => {
    const { github, world, judgePull } = gateInProcess();
    const pull = usual[name](world);
    await judgePull(pull);
    // A REST read has no cost, and `toEqual` would overlook it.
    expect(github.log.filter("read").map(({ cost }) => cost)).toStrictEqual([1]);
    expect(github.log.count("write")).toBe(1);
    github.log.clear();
    expect((await judgePull(pull)).published).toBe("unchanged");
    expect(github.log.count()).toBe(1);
  });

  test("a policy with other paths costs a second read only while it is new", async () => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.under('order: { paths: ["o/{slug}.md"] }', {}, { path: "o/retry.md" });
    await judgePull(pull);
    await judgePull(pull);
    expect(github.log.count("read")).toBe(3);
    world.moveBase({ [POLICY]: "" });
    expect(codesOf((await judgePull(pull)).decision.refusals)).toEqual(["order-missing"]);
  });

  test("a large diff isn't listed when the answer doesn't depend on it", async () => {
    const { github, world, judgePull } = gateInProcess();
    world.create('review: { paths: ["*.sql"] }');
    expect((await judgePull(world.approved({ files: manyFiles(2500) }))).decision.state).toBe("passed");
    expect(github.log.count("read")).toBe(2);
  });
});

describe("a failure is never a pass", () => {
  function demanding(w) {
    w.create('review: { reviewers: ["@acme/core"], paths: ["*.sql"], override: [cora] }');
    w.team("core", ["rita"]);
    w.github.quirks.moveReviews = true;
    const point = w.repo.tip().oid;
    w.moveBase();
    const pull = w.open({ review: "named", base: `main @ ${point}` });
    w.reissue(pull, { base: `main @ ${point}` });
    pull.approve("rita");
    w.moveBase();
    pull.rebase();
    return pull;
  }

  test.each([{ status: 500 }, { limit: "secondary" }, { limit: "primary" }])(
    "whichever read meets %j",
    async (fault) => {
      const healthy = gateInProcess();
      expect((await healthy.judgePull(demanding(healthy.world))).decision.state).toBe("passed");
      const reads = healthy.github.log.count("read");
      expect(reads).toBeGreaterThan(6);
      for (let failing = 0; failing < reads; failing++) {
        const { github, world, judgePull } = gateInProcess();
        const pull = demanding(world);
        let count = 0;
        let struck;
        // It lasts, since two questions may need the same read.
        const heal = github.fail(({ method, path, body }) => {
          const read = JSON.stringify([path, body]);
          if ((method === "GET" || path.endsWith("graphql")) && count++ === failing) struck = read;
          return read === struck;
        }, fault);
        const { decision, retry } = await judgePull(pull);
        heal();
        expect([decision.state, retry, ...new Set(codesOf(decision.refusals))]).toEqual([
          "refused",
          "unreadable",
          "forge-unreadable",
        ]);
        expect(pull.check().conclusion).toBe("failure");
        expect((await judgePull(pull)).decision.state).toBe("passed");
      }
    },
  );

  test("a pull request that can't be read at all says why", async () => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.open();
    github.fail("read");
    const { decision } = await judgePull(pull);
    expect(decision).toMatchObject({ refusals: [{ code: "forge-unreadable" }], owed: { count: 0, because: [] } });
    expect(pull.check().summary).toContain("502");
  });

  test("an override doesn't cover what could not be read", async () => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.under("review: { override: [cora] }", { base: "main @ 0123abc", task: undefined });
    pull.review("cora", "COMMENTED", { body: "- override: hotfix" });
    const heal = github.fail("compare");
    expect(codesOf((await judgePull(pull)).decision.refusals)).toEqual(["forge-unreadable", "order-task-missing"]);
    heal();
    expect((await judgePull(pull)).decision.state).toBe("overridden");
  });

  test("a history that is too large to compare doesn't pass for one that is gone", async () => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.open({ review: "twice" });
    github.fail(`...${pull.head.oid}`, { status: 422 });
    pull.amend({ [ORDER]: world.order() });
    pull.approve("rita");
    expect(codesOf((await judgePull(pull)).decision.refusals)).toEqual(["pull-too-large"]);
  });

  test("a return to an earlier head that the API doesn't show yet is tried again", async () => {
    const { github, world, judge } = gateInProcess();
    const pull = world.open();
    const first = pull.head;
    const previous = pull.commit({ "x.txt": "x" }).oid;
    github.quirks.laggingReads = 1;
    pull.push(first);
    expect((await judge({ ...targetOf(pull), previous })).retry).toBe("lagging");
  });

  test("a push that the API doesn't show yet gets no result, and is tried again", async () => {
    const { github, world, judge } = gateInProcess();
    const pull = world.open();
    github.quirks.laggingReads = 2;
    pull.commit({ "x.txt": "x" });
    expect(await judge(targetOf(pull))).toMatchObject({ outcome: undefined, retry: "lagging" });
    await judge(targetOf(pull));
    expect(await judge(targetOf(pull))).toMatchObject({ outcome: { state: "passed" }, retry: undefined });
  });
});

describe("results belong to commits", () => {
  function forkTwins(w) {
    const first = w.approved({ fork: w.create().fork("sam") });
    const fork = w.repo.fork("eve");
    fork.push("other-name", first.head);
    return [first, w.repo.open("other-name", { fork })];
  }

  test("a sibling that only the last result recorded still holds the commit, through an outage too", async () => {
    const { github, world, judge, judgePull } = gateInProcess();
    const [first, second] = forkTwins(world);
    await judgePull(second);
    expect((await judgePull(first)).decision.state).toBe("refused");
    github.fail("read", { times: 1 });
    await judgePull(first);
    const { refusals } = (await judgePull(first)).decision;
    expect(codesOf(refusals)).toEqual(["sibling-refused"]);
    expect(refusals[0].message).toMatch(
      /#2 has the same head commit, targets "main", and is refused \([\w-]+, review-/,
    );
    second.close();
    await judge(targetOf(second));
    expect(first.check().conclusion).toBe("success");
  });

  test("siblings' events agree on one result", async () => {
    const { world, judge, judgePull } = gateInProcess();
    const [first, second] = forkTwins(world);
    expect((await judge({ commit: first.head.oid, pulls: [] })).outcome.decisions).toHaveLength(2);
    expect([(await judgePull(first)).published, (await judgePull(second)).published]).toEqual([
      "unchanged",
      "unchanged",
    ]);
  });

  test("of siblings in one state, the oldest is shown", async () => {
    const { world, judgePull } = gateInProcess();
    const first = world.open({ review: "named" });
    const fork = world.repo.fork("sam");
    fork.push(BRANCH, first.head);
    const { outcome } = await judgePull(world.repo.open(BRANCH, { fork }));
    expect(outcome.decisions.map(({ pull }) => pull.number)).toEqual([1, 2]);
  });

  test("a head that one sibling leaves is judged again for the other", async () => {
    const { world, judge } = gateInProcess();
    const [first, second] = forkTwins(world);
    await judge({ commit: first.head.oid, pulls: [] });
    second.commit({ "x.txt": "x" });
    const { followUps } = await judge({ ...targetOf(second), previous: first.head.oid });
    expect(followUps).toHaveLength(1);
    await judge(followUps[0]);
    expect(first.check().conclusion).toBe("success");
  });

  test("a late event about an old head leads to the present one", async () => {
    const { world, judge } = gateInProcess();
    const pull = world.open();
    const old = targetOf(pull);
    pull.amend({ "x.txt": "x" });
    expect(await judge(old)).toEqual({
      outcome: undefined,
      followUps: [targetOf(pull)],
      retry: undefined,
      published: undefined,
    });
  });

  test.each([
    [20, false],
    [21, true],
    [45, true],
  ])("%i pull requests on one commit", async (count, refused) => {
    const { world, judgePull } = gateInProcess();
    const pull = world.under("order: { exempt: [cora] }", null, { author: "cora" });
    for (let index = 1; index < count; index++) {
      world.repo.push(`copy${index}`, pull.head);
      world.repo.open(`copy${index}`, { author: "cora" });
    }
    const { decision } = await judgePull(pull);
    expect([decision.state, codesOf(decision.refusals).includes("pull-too-large")]).toEqual([
      refused ? "refused" : "exempt",
      refused,
    ]);
    expect(pull.check().externalId.length).toBeLessThan(255);
  });

  test("a merge group answers for the entries ahead, and follows a verdict on one of them", async () => {
    const { world, judge, judgePull } = gateInProcess();
    const pulls = ["a", "b", "c"].map((name) => world.open({}, { branch: name, files: { [name]: name } }));
    world.repo.queue();
    const groups = pulls.map((pull) => pull.enqueue().head);
    const conclusions = () => groups.map((head) => world.repo.check(head).conclusion);
    for (const { oid } of groups) await judge({ commit: oid, pulls: [], queue: "main" });
    expect(conclusions()).toEqual(["success", "success", "success"]);

    pulls[1].requestChanges("rita");
    const { followUps } = await judgePull(pulls[1]);
    expect(followUps.map(({ commit }) => commit)).toEqual(groups.slice(1).map(({ oid }) => oid));
    for (const target of followUps) await judge(target);
    expect(conclusions()).toEqual(["success", "failure", "failure"]);
    expect(world.repo.check(groups[2]).summary).toContain("review-verdict-rejected");
    expect((await judge(followUps[1])).outcome.decisions[1].refusals[0].message).toContain("same merge group");
  });

  test.each(["the group", "the pull request"])(
    "a group's commit that heads a pull request, with %s held",
    async (held) => {
      const { world, judge, judgePull } = gateInProcess();
      const queued = world.under("order: { exempt: [agent, maintainer] }");
      world.repo.queue();
      const group = { commit: queued.enqueue().head.oid, pulls: [], queue: "main" };
      await judge(group);
      world.repo.push("copy", group.commit);
      const copy = world.repo.open("copy");
      copy.approve("ravi");
      expect((await judgePull(copy)).outcome.state).toBe("exempt");
      (held === "the group" ? queued : copy).requestChanges("rita");
      for (const again of [() => judgePull(copy), () => judge(group), () => judgePull(copy)]) {
        await again();
        expect(copy.check().conclusion).toBe("failure");
      }
    },
  );

  test("a merge group that the queue doesn't show gets no result", async () => {
    const { world, judge } = gateInProcess();
    world.open();
    world.repo.queue();
    expect(await judge({ commit: world.repo.tip().oid, pulls: [], queue: "main" })).toEqual({
      followUps: [],
      retry: "lagging",
    });
  });
});

describe("publishing", () => {
  test("another App's run never stands in for our own", async () => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.open();
    await judgePull(pull);
    const [run] = world.repo.checks(pull.head).runs;
    const other = github.createApp("other");
    Object.assign(run, { app: other });
    Object.assign(run.suite, { app: other });
    expect((await judgePull(pull)).published).toBe("written");
  });

  test("a Re-run writes an unchanged answer, and a lost lock writes nothing", async () => {
    const { world, judgePull } = gateInProcess();
    const pull = world.open();
    expect((await judgePull(pull, { mayWrite: () => false })).published).toBe("abandoned");
    expect(pull.check()).toBeUndefined();
    await judgePull(pull);
    expect((await judgePull(pull, { force: true })).published).toBe("written");
  });

  test("a forged status is put right", async () => {
    const { world, judgePull } = gateInProcess();
    const pull = world.open({ review: "named" });
    await judgePull(pull, { as: "status" });
    expect((await judgePull(pull, { as: "status" })).published).toBe("unchanged");
    pull.status().state = "success";
    await judgePull(pull, { as: "status" });
    expect(pull.status()).toMatchObject({ state: "pending", description: "Waiting for a verdict" });
    expect(pull.check("ordergate record").conclusion).toBe("action_required");
  });

  test.each([
    ["a task", "tidy up", "tidy up"],
    ["a task of 256 characters", `${"🙂".repeat(250)} words`, `${"🙂".repeat(250)} words`],
    ["a longer task", `${"x".repeat(250)} wordy words`, `${"x".repeat(250)}…`],
    ["one long word", "x".repeat(300), `${"x".repeat(255)}…`],
    ["an unsafe task", "tidy up [skip ci]", TASK],
  ])("title: sync with %s", async (_, task, title) => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.under("title: sync", { task });
    expect((await judgePull(pull)).decision.notices).toEqual([]);
    expect(pull.title).toBe(title);
    github.log.clear();
    await judgePull(pull);
    expect(github.log.count("write")).toBe(0);
  });

  test("a title that can't be set holds nothing up", async () => {
    const { github, world, judgePull } = gateInProcess();
    const pull = world.under("title: sync", { task: "tidy up" });
    github.fail("PATCH", { status: 403 });
    const warnings = [];
    await judgePull(pull, { warn: (message) => warnings.push(message) });
    expect([pull.check().conclusion, warnings.length]).toEqual(["success", 1]);
  });
});
