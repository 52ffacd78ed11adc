import { expect, test } from "@jest/globals";
import { withCheckout } from "../../src/forges/git/checkout.ts";
import { createGitSource } from "../../src/forges/git/git-source.ts";
import { repository } from "../support/clone.ts";

test("git answers what it can, and the rest is unknowable", async () => {
  const repo = repository();
  const head = repo.commit({ "a b/é.md": "text", "large.bin": "x".repeat(500_000) });
  const oid = repo.git("rev-parse", "HEAD:a b/é.md");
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
      { known: [{ oid: head, places: { "a b/é.md": oid }, parents, parentCount: 1 }] },
    ],
    [{ kind: "commit-paths", oid: head }, { known: ["a b/é.md", "large.bin"] }],
    [{ kind: "branch-tip", branch: "main" }, { known: repo.fork }],
    [{ kind: "team", team: "acme/core" }, { unknowable: expect.any(String) }],
  ];
  const answers = await withCheckout(repo.root, (checkout) =>
    createGitSource(checkout, { oid: "0".repeat(40), paths: [] }, []).answer(cases.map(([question]) => question)),
  );
  expect(answers).toEqual(cases.map(([, answer]) => answer));
});
