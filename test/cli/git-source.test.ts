import { expect, test } from "@jest/globals";
import { gitAnswerers, offlineSource } from "../../src/forges/git/answers.ts";
import { withRepository } from "../../src/forges/git/repository.ts";
import { repository } from "../support/clone.ts";
import { scratch } from "../support/run.ts";

test.each(["a worktree", "a bare repository"])("%s answers what git can, and the rest is unknowable", async (kind) => {
  const repo = repository();
  const head = repo.commit({ "a b/é.md": "text", "large.bin": "x".repeat(500_000) });
  const empty = repo.commit();
  repo.git("switch", "-q", "main");
  const base = repo.commit({ "theirs.ts": "" });
  const folder = kind === "a worktree" ? repo.root : scratch();
  if (folder !== repo.root) repo.git("clone", "-q", "--bare", ".", folder);
  const oid = repo.git("rev-parse", `${head}:a b/é.md`);
  const parents = [{ oid: repo.fork, places: {} }];
  const cases = [
    [
      { kind: "file", commit: head, path: "large.bin" },
      { known: expect.objectContaining({ size: 500_000, data: undefined }) },
    ],
    [{ kind: "entry", commit: head, path: "a b/é.md" }, { known: { oid, mode: 0o100644 } }],
    [{ kind: "entry", commit: head, path: "README.md/below" }, { known: null }],
    [{ kind: "tree", oid }, { known: [] }],
    [{ kind: "blob", oid: "1".repeat(40) }, { unknowable: expect.stringContaining("lacks") }],
    [{ kind: "merge-base", one: head.slice(0, 7), other: repo.fork }, { known: repo.fork }],
    [{ kind: "merge-base", one: "--all", other: head }, { known: null }],
    [
      { kind: "history", base: repo.fork, head, places: ["a b/é.md"] },
      { known: [{ oid: head, message: "Work\n", places: { "a b/é.md": oid }, parents, parentCount: 1 }] },
    ],
    [{ kind: "commit-paths", oid: head }, { known: ["a b/é.md", "large.bin"] }],
    [{ kind: "history", base: head, head: empty, places: [] }, { known: [expect.objectContaining({ empty: true })] }],
    [{ kind: "touched-paths", base, head }, { known: ["a b/é.md", "large.bin"] }],
    [{ kind: "team", team: "acme/core" }, { unknowable: expect.any(String) }],
  ];
  const answers = await withRepository({ folder, shallow: false }, (opened) =>
    offlineSource(gitAnswerers(opened), "the forge").answer(cases.map(([question]) => question)),
  );
  expect(answers).toEqual(cases.map(([, answer]) => answer));
});
