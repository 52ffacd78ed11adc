import { describe, expect, test } from "@jest/globals";
import { audited, POLICY } from "./support.ts";

const withCommits = (pull) => {
  for (const step of [1, 2]) pull.commit({ [`${pull.branch}-${step}`]: "work" });
  return pull;
};

describe.each([true, false])("with the log of pushes: %s", (logged) => {
  async function staged(...args) {
    const stage = await audited(...args);
    stage.github.quirks.activityUnavailable = !logged;
    return stage;
  }

  test("every way of merging accounts for its commits, and for no others", async () => {
    const { repo, open, audit } = await staged();
    const ways = [
      (pull) => pull.merge(),
      (pull) => pull.merge({ method: "squash" }),
      (pull) => pull.rebaseAndMerge(),
      (pull) => repo.push("main", pull.head),
      (pull) =>
        repo.push(
          "main",
          repo.makeCommit(
            ["main", pull.head],
            Object.fromEntries(pull.changes.map(({ path }) => [path, repo.read(path, pull.head)])),
          ),
        ),
      (pull) => (pull.enqueue(), repo.queue().merge()),
    ];
    const pushed = ways.map((merge, index) => {
      const commit = repo.commit("main", { [`direct-${index}`]: "x" }, { message: `Cap retries (#${index + 1})` });
      merge(withCommits(open(`b${index}`)));
      return commit.oid;
    });
    const { code, lines, rows } = await audit();
    expect(lines).toEqual(ways.flatMap((_, index) => ["direct-push bypassed", `#${index + 1} passed rebuilt`]));
    expect(rows.filter(({ number }) => !number).map(({ commit }) => commit)).toEqual(pushed);
    expect(code).toBe(1);
  });

  test("a queue's merges of several at once are all accounted for", async () => {
    const { repo, open, audit } = await staged();
    repo.queue().method = "squash";
    for (const name of ["a", "b", "c"]) withCommits(open(name)).enqueue();
    repo.queue().merge();
    expect(await audit()).toMatchObject({ code: 0, lines: [1, 2, 3].map((number) => `#${number} passed rebuilt`) });
  });

  test("a commit pushed on top of a head is not the pull request's", async () => {
    const { repo, open, audit } = await staged();
    repo.push("main", repo.makeCommit([open().head], { extra: "x" }));
    expect((await audit()).lines).toEqual(["#1 passed rebuilt", "direct-push bypassed"]);
  });

  test("a backdated push does not slip under --since", async () => {
    const { github, repo, open, audit } = await staged();
    repo.commit("main", { old: "x" });
    withCommits(open("a")).rebaseAndMerge();
    github.clock.set("2026-03-02T00:00:00Z");
    const first = repo.commit("main", { sly: "x" }, { date: "2020-01-01T00:00:00Z", author: "rita", by: "tom" });
    open("b").merge();
    repo.commit("main", { slyer: "x" }, { date: "2020-01-01T00:00:00Z" });
    const { lines, rows, notes } = await audit(["--since", "2026-03-01"]);
    expect(lines).toEqual(["direct-push bypassed", "#2 passed rebuilt", "direct-push bypassed"]);
    const { commit, author, at, by } = rows[0];
    expect({ commit, author }).toEqual({ commit: first.oid, author: "rita" });
    expect([at, by, notes.length]).toEqual(logged ? ["2026-03-02T00:00:00Z", "tom", 0] : [undefined, undefined, 1]);
  });

  test.each([POLICY, ".github/workflows/ordergate.yml"])("the gate starts with %s and outlasts it", async (path) => {
    const { github, repo, audit } = await staged(null);
    const bare = (name, files = { [name]: "x" }) => repo.open(name, { files }).merge();
    bare("a");
    repo.commit("main", { direct: "x" });
    bare("install", { [path]: "title: ignore\n" });
    const before = ["#1 before-gate history", "direct-push before-gate", "#2 before-gate history"];
    expect(await audit()).toMatchObject({ code: 0, lines: before });

    repo.commit("main", { [path]: null });
    bare("c");
    github.clock.set("2026-03-02T00:00:00Z");
    bare("d");
    const after = ["direct-push bypassed", "#3 bypassed rebuilt", "#4 bypassed rebuilt"];
    expect((await audit()).lines).toEqual([...before, ...after]);
    repo.commit("main", { [path]: "title: ignore\n" });
    expect((await audit(["--since", "2026-03-01"])).lines).toEqual(["#4 bypassed rebuilt", "direct-push bypassed"]);
  });
});

test("with no policy, the gate starts with its first result", async () => {
  const { github, repo, open, gate, audit } = await audited(null);
  repo.open("a", { files: { a: "x" } }).merge();
  const approved = (pull) => (pull.approve("rita"), gate(pull));
  (await approved(open("b"))).merge();
  github.clock.set("2026-03-02T00:00:00Z");
  repo.open("c", { files: { c: "x" } }).merge();
  (await approved(open("d"))).merge();
  const lines = ["#1 before-gate history", "#2 passed check", "#3 bypassed rebuilt", "#4 passed check"];
  expect((await audit()).lines).toEqual(lines);
  expect((await audit(["--since", "2026-03-01"])).lines).toEqual(lines.slice(2));
});

test("with no sign of the gate, nothing is excused as coming before it", async () => {
  const { repo, audit } = await audited(null);
  repo.open("a", { files: { a: "x" } }).merge();
  const { code, lines, notes } = await audit();
  expect({ code, lines }).toEqual({ code: 1, lines: ["#1 bypassed rebuilt"] });
  expect(notes).toEqual([expect.stringContaining("Nothing shows that the gate was ever installed")]);
});

test("a merge made by hand that adds something of its own is a direct push", async () => {
  const { repo, open, audit } = await audited();
  repo.push("main", repo.makeCommit(["main", open().head], { hidden: "x" }));
  expect((await audit()).lines.sort()).toEqual(["#1 passed rebuilt", "direct-push bypassed"]);
});

test("a force-push is a row, and so is the push that it took away", async () => {
  const { github, repo, open, audit } = await audited();
  const merged = open("a").merge();
  github.clock.set("2026-03-02T00:00:00Z");
  repo.commit("main", { secret: "x" });
  repo.push("main", merged, { by: "maintainer" });
  const pushes = ["direct-push bypassed", "force-push bypassed"];
  expect((await audit()).lines).toEqual(["#1 passed rebuilt", ...pushes]);
  expect((await audit(["--since", "2026-03-01"])).lines).toEqual(pushes);
});

test("rewriting the gate out of the history excuses nothing", async () => {
  const { repo, audit } = await audited(null);
  const root = repo.tip();
  repo.commit("main", { [POLICY]: "title: ignore\n" });
  repo.push("main", root);
  repo.open("a", { files: { a: "x" } }).merge();
  repo.commit("main", { [POLICY]: "title: sync\n" });
  const { lines } = await audit();
  expect(lines.slice(1)).toEqual(["force-push bypassed", "#1 bypassed rebuilt", "direct-push bypassed"]);
});

test("a plan with no branch rules is audited all the same", async () => {
  const { github, open, gate, audit } = await audited();
  (await gate(open())).merge();
  github.fail("/rules/branches/", { status: 403, message: "Upgrade to GitHub Pro" });
  expect((await audit()).lines).toEqual(["#1 passed check"]);
});

test("a push from before --since is left out, whatever date its commit claims", async () => {
  const { github, repo, open, audit } = await audited();
  repo.commit("main", { old: "x" }, { date: "2026-06-01T00:00:00Z" });
  github.clock.set("2026-03-02T00:00:00Z");
  open().merge();
  expect(await audit(["--since", "2026-03-01"])).toMatchObject({ code: 0, lines: ["#1 passed rebuilt"] });
});

test("every commit of a long run of pushes is a row", async () => {
  const { repo, audit } = await audited();
  for (let index = 0; index < 230; index++) repo.commit("main", { file: `${index}` });
  const { rows } = await audit();
  expect(rows.filter(({ result, by }) => result === "bypassed" && by === "agent")).toHaveLength(230);
});

test("an empty repository has nothing to audit", async () => {
  const { run } = await audited(null, { files: null });
  expect(await run()).toMatchObject({ code: 0, stdout: expect.stringContaining("Nothing was merged or pushed.") });
});
