import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { commitsBetween, isAncestor, mergeBase } from "../../stand-in/git/ancestry.ts";
import { Conflict } from "../../stand-in/git/merge.ts";
import { patchOf } from "../../stand-in/git/patch.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { scratch } from "../support/run.ts";

const cwd = scratch();
const RUNS = { seed: 7, numRuns: 50 };

function git(args, files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const env = { PATH: process.env.PATH, HOME: cwd, GIT_CONFIG_NOSYSTEM: "1" };
  return spawnSync("git", [...args, ...Object.keys(files)], { cwd, env, encoding: "utf8" });
}

// Every line is distinct, so that there is one shortest diff.
const LINES = Array.from({ length: 30 }, (_, n) => (n % 9 === 2 ? `function f${n}() {  \n` : `  line ${n}\n`));
const BASE = LINES.join("");

const version = (tag) =>
  fc
    .tuple(fc.array(fc.tuple(fc.nat(29), fc.nat(2)), { minLength: 1, maxLength: 3 }), fc.nat(5))
    .map(([edits, ending]) => {
      const lines = [...LINES];
      for (const [n, kind] of edits) lines[n] = ["", `${tag} ${n}\n`, `${LINES[n]}${tag} after ${n}\n`][kind];
      return lines.join("").slice(0, ending === 0 ? -1 : undefined);
    });

function open(before, after) {
  const repo = new StandIn().createRepo("acme/widgets", { files: before });
  return { repo, pull: repo.open("fix", { files: after }) };
}

test("blob ids and hunks are git's", () => {
  const examples = [[""], ["one line"]];
  fc.assert(
    fc.property(version("new"), (text) => {
      const [change] = open({ file: BASE }, { file: text }).pull.changes;
      const { stdout } = git(["diff", "--no-index", "--full-index"], { old: BASE, new: text });
      expect(stdout).toContain(`index ${change.before.oid}..${change.after.oid}`);
      expect(`${patchOf(change).patch}\n`).toBe(stdout.slice(stdout.indexOf("@@")));
    }),
    { ...RUNS, examples },
  );
});

test.each(["updateBranch", "rebase"])("%s merges and conflicts as git does", (action) => {
  fc.assert(
    fc.property(version("ours"), version("theirs"), (ours, theirs) => {
      const { repo, pull } = open({ file: BASE }, { file: ours });
      repo.commit("main", { file: theirs });
      const { status, stdout } = git(["merge-file", "-p"], { ours, base: BASE, theirs });
      if (status === 0) expect(repo.read("file", pull[action]())).toBe(stdout);
      else expect(() => pull[action]()).toThrow(Conflict);
    }),
    RUNS,
  );
});

test("finds renames, and shows no hunks for a binary or a change of mode", () => {
  const { pull } = open(
    { "a/same": "same\n", "a/near": BASE, far: "far\n", script: "run\n", link: "target" },
    {
      "b/same": { from: "a/same" },
      "b/near": { from: "a/near", content: `${BASE}more\n` },
      other: { from: "far", content: "other\n" },
      script: { mode: "executable" },
      link: { mode: "symlink" },
      image: Uint8Array.of(1, 0, 2),
      module: { submodule: "1".repeat(40) },
    },
  );
  expect(
    pull.changes.map((change) => [change.path, change.status, change.previousPath, "patch" in patchOf(change)]),
  ).toEqual([
    ["b/near", "renamed", "a/near", true],
    ["b/same", "renamed", "a/same", false],
    ["far", "removed", undefined, true],
    ["image", "added", undefined, false],
    ["link", "changed", undefined, false],
    ["module", "added", undefined, true],
    ["other", "added", undefined, true],
    ["script", "modified", undefined, false],
  ]);
});

test("an edit in a merge commit settles a conflict", () => {
  const { repo, pull } = open({ file: "base\n" }, { file: "ours\n" });
  const tip = repo.commit("main", { file: "theirs\n", other: "other\n" });
  const merge = pull.updateBranch({ edit: { file: "both\n" } });
  expect([merge.parents[1], repo.read("file", merge), repo.read("other", merge)]).toEqual([tip, "both\n", "other\n"]);
  expect(pull.changes.map(({ path }) => path)).toEqual(["file"]);
});

test("ranges and merge bases follow from what each commit reaches", () => {
  const reached = (commit) => new Set([commit, ...commit.parents.flatMap((parent) => [...reached(parent)])]);
  const graph = fc.array(fc.array(fc.nat(), { maxLength: 2 }), { minLength: 2, maxLength: 14, size: "max" });
  fc.assert(
    fc.property(graph, (links) => {
      const repo = new StandIn().createRepo();
      const commits = [repo.tip()];
      for (const picks of links) {
        const parents = picks.map((pick) => commits[pick % commits.length]);
        commits.push(repo.makeCommit(parents, {}, { message: `${commits.length}` }));
      }
      const [base, head] = commits.slice(-2);
      const [common, ahead] = [true, false].map((shared) =>
        [...reached(head)].filter((each) => reached(base).has(each) === shared),
      );
      const ids = (list) => list.map(({ oid }) => oid).sort();
      expect(ids(commitsBetween(base, head))).toEqual(ids(ahead));
      expect(isAncestor(base, head)).toBe(reached(head).has(base));
      const best = common.filter((each) => !common.some((other) => other !== each && reached(other).has(each)));
      expect(best.length > 0 ? ids(best) : [undefined]).toContain(mergeBase(base, head)?.oid);
    }),
    { ...RUNS, numRuns: 300 },
  );
});
