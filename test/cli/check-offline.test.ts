import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { waivingUnsigned } from "../situations/world.ts";
import { folder, repository as asWritten } from "../support/clone.ts";
import { order } from "../support/order.ts";
import { ordergate, scratch } from "../support/run.ts";

const PATH = ".orders/fix/retry.md";
const POLICY = ".github/ordergate.yml";

/** Its policy asks no verdict for an unsigned order, so that the order's own rules decide. */
const repository = (files = {}) => asWritten({ ...files, [POLICY]: waivingUnsigned(files[POLICY]) });

/** Runs the command that a hint prints, as a shell does when it is pasted. */
function paste(hint, cwd) {
  execFileSync("sh", ["-c", /`(git .*?)`/.exec(hint)[1]], { cwd, env: { PATH: process.env.PATH }, stdio: "pipe" });
}

/** The exit code, then the codes of the refusals and the notices. */
async function answer(repo, ...args) {
  const { code, error, refusals = [], notices = [] } = await repo.json("check", ...args);
  return [code, ...(error ? [error.message] : [...refusals, ...notices].map((finding) => finding.code))];
}

function cloneOf(repo, ...options) {
  const root = join(scratch(), "another-name");
  repo.git("clone", "-q", ...options, `file://${repo.root}`, root);
  return folder(root);
}

describe("the order", () => {
  test("passes when it fits, and leaves the repository as it was", async () => {
    const repo = repository();
    repo.commit({ [PATH]: order({ worktree: repo.root, base: `main @ ${repo.fork.slice(0, 7)}` }) });
    const state = () => [repo.git("count-objects"), readFileSync(join(repo.root, ".git/index"))];
    const before = state();
    expect(await answer(repo)).toEqual([0]);
    expect(state()).toEqual(before);
  });

  test("gets every refusal at once, with its line", async () => {
    const repo = repository();
    const worktree = scratch();
    repo.git("worktree", "add", "-q", worktree, "main");
    repo.commit({ [PATH]: order({ repo: "gadgets", branch: "other", base: "main @ 1234567", worktree }) });
    expect(await answer(repo)).toEqual([
      1,
      "worktree-mismatch",
      "branch-mismatch",
      "repo-mismatch",
      "fork-point-mismatch",
    ]);
    const { stdout } = await repo.run("check");
    expect(stdout).toContain(`${PATH}:3  repo-mismatch`);
    expect(stdout).not.toContain("\x1b");
  });

  test("waits for a verdict that can't be known", async () => {
    const repo = repository();
    repo.commit({ [PATH]: order({ review: "named" }) });
    expect(await answer(repo)).toEqual([3, "review-verdict-missing"]);
  });

  test("is told apart as unsigned, signed or edited, where a coordinator must sign", async () => {
    const repo = repository({ [POLICY]: "order:\n  coordinators: [mona]\n" });
    async function said() {
      const { code, refusals } = await repo.json("check");
      expect([code, refusals]).toMatchObject([3, [{ code: "unknown-offline", path: PATH }]]);
      return `${refusals[0].message} ${refusals[0].next}`;
    }
    repo.commit({ [PATH]: order() });
    expect(await said()).toMatch(/^No signed commit wrote the order.*"ordergate sign".*voids the signature/);

    const signature = "\ngpgsig -----BEGIN SSH SIGNATURE-----\n x\n -----END SSH SIGNATURE-----\n\n";
    repo.write({ ".git/signed": repo.git("cat-file", "commit", "HEAD").replace("\n\n", signature) });
    const signed = repo.git("hash-object", "-w", "-t", "commit", ".git/signed");
    repo.git("reset", "-q", signed);
    repo.commit({ "work.ts": "" });
    const asSigned = new RegExp(`^The order is as the signed commit ${signed.slice(0, 7)} wrote it.*an edit voids`);
    expect(await said()).toMatch(asSigned);

    repo.write({ [PATH]: `${order()}\nDone.\n` });
    expect(await said()).toMatch(/^The order was edited after the signed commit/);
    repo.commit();
    paste(await said(), repo.root);
    expect(await said()).toMatch(asSigned);
  });

  test("is read from the working tree, where an earlier version still binds", async () => {
    const repo = repository();
    expect(await answer(repo)).toEqual([1, "order-missing"]);
    repo.write({ [PATH]: order() });
    expect(await answer(repo)).toEqual([0, "order-uncommitted"]);
    repo.commit({ [PATH]: order({ review: "twice" }) });
    repo.write({ [PATH]: order() });
    expect(await answer(repo)).toEqual([3, "review-verdict-missing", "order-uncommitted", "review-weakened"]);
    rmSync(join(repo.root, PATH));
    expect((await answer(repo)).slice(0, 2)).toEqual([1, "order-missing"]);
  });

  test("is missing while git ignores it, and the refusal's command adds it from any folder", async () => {
    const repo = repository({ ".gitignore": ".orders\n", "src/a.ts": "" });
    repo.git("switch", "-q", "-c", "it's$(new)");
    repo.write({ ".orders/it's$(new).md": order({ branch: "it's$(new)" }) });
    const below = folder(join(repo.root, "src"));
    expect(await answer(below)).toEqual([1, "order-missing", "order-ignored"]);
    paste((await below.json("check")).refusals[0].next, below.root);
    expect(await answer(below)).toEqual([0, "order-uncommitted"]);
  });

  test("is named where it stands at another path, committed or not", async () => {
    const repo = repository();
    repo.write({ "orders/retry.md": order() });
    const missing = { refusals: [{ code: "order-missing", message: expect.stringContaining("orders/retry.md") }] };
    expect(await repo.json("check")).toMatchObject(missing);
    repo.commit();
    expect(await repo.json("check")).toMatchObject(missing);
  });

  test("is not ambiguous beside one that git ignores", async () => {
    const repo = repository({ ".gitignore": "/_*\n" });
    repo.commit({ [PATH]: order({ review: "named" }), "_MASTER_ORDER.md": order() });
    expect(await answer(repo)).toEqual([3, "review-verdict-missing", "order-ignored"]);
  });

  test("is inherited until it is changed, whatever git does to line endings", async () => {
    const repo = repository({ "_MASTER_ORDER.md": order() });
    repo.git("config", "core.autocrlf", "true");
    repo.write({ "_MASTER_ORDER.md": order().replaceAll("\n", "\r\n") });
    expect(await answer(repo)).toEqual([1, "order-inherited"]);
    repo.commit({ "_MASTER_ORDER.md": order({ task: "Other work" }).replaceAll("\n", "\r\n") });
    expect(await answer(repo)).toEqual([0]);
    repo.write({ "_MASTER_ORDER.md": order() });
    expect((await answer(repo)).slice(0, 2)).toEqual([1, "order-inherited"]);
  });

  test("is the highest round among the matches of a star, under any file name", async () => {
    const repo = repository({
      [POLICY]: 'order:\n  paths: ["orders/*.md"]\n',
      "orders/old.md": order({ branch: "old" }),
    });
    repo.commit({ 'orders/-é "a" r1.md': order({ repo: "gadgets" }) });
    expect(await answer(repo)).toEqual([1, "repo-mismatch"]);
    repo.write({ "orders/--[ü]\n r2.md": order({ base: "fix/retry" }) });
    expect((await answer(repo)).slice(0, 2)).toEqual([0, "order-uncommitted"]);
  });

  test.each([
    ["doc-too-large", (repo) => repo.write({ "_MASTER_ORDER.md": order() + "x".repeat(300_000) })],
    ["doc-unreadable", (repo) => symlinkSync("README.md", join(repo.root, "_MASTER_ORDER.md"))],
  ])("is %s, committed or not", async (code, make) => {
    const repo = repository();
    make(repo);
    expect((await answer(repo)).slice(0, 2)).toEqual([1, code]);
    repo.commit();
    expect(await answer(repo)).toEqual([1, code]);
  });

  test("is not seen through a linked folder", async () => {
    const repo = repository();
    const outside = folder(scratch());
    outside.write({ "fix/retry.md": order() });
    symlinkSync(outside.root, join(repo.root, ".orders"));
    expect(await answer(repo)).toEqual([1, "order-missing"]);
  });

  test("can't make a tag stand for its fork point", async () => {
    const repo = repository();
    repo.git("tag", "abcdef1");
    repo.commit({ [PATH]: order({ base: "main @ abcdef1" }) });
    expect(await answer(repo)).toEqual([1, "fork-point-mismatch"]);
  });
});

describe("the policy", () => {
  test("comes from the default branch, or from --policy", async () => {
    const repo = repository({ [POLICY]: "limits:\n  cap-usd: 1\n" });
    repo.commit({ [PATH]: order(), [POLICY]: "limits:\n  cap-usd: 9\n" });
    expect(await answer(repo)).toEqual([1, "cap-usd-exceeded", "review-verdict-missing"]);
    expect(await answer(repo, "--policy", POLICY)).toEqual([3, "review-verdict-missing"]);
    expect(await answer(repo, "--policy", "absent.yml")).toEqual([2, "absent.yml does not exist."]);
  });

  test("sees uncommitted work", async () => {
    const repo = repository({ [POLICY]: 'review:\n  paths: ["auth/**"]\n' });
    repo.commit({ [PATH]: order() });
    repo.write({ "auth/new.ts": "" });
    expect(await answer(repo)).toEqual([3, "review-verdict-missing"]);
    repo.write({ [POLICY]: "reveiw: {}\n" });
    expect(await answer(repo)).toContain("policy-invalid");
  });

  test("sees a file that is moved away or made executable, but not what the base brought", async () => {
    const repo = repository({ [POLICY]: 'review:\n  paths: ["auth/**"]\n', "auth/a/key.sh": "key" });
    repo.commit({ [PATH]: order() });
    repo.git("switch", "-q", "main");
    repo.commit({ "auth/theirs.ts": "" });
    repo.git("switch", "-q", "fix/retry");
    repo.git("merge", "-q", "--no-edit", "main");
    expect(await answer(repo)).toEqual([0]);
    chmodSync(join(repo.root, "auth/a/key.sh"), 0o755);
    repo.commit();
    expect(await answer(repo)).toEqual([3, "review-verdict-missing"]);
    repo.git("mv", "auth", "elsewhere");
    repo.commit();
    expect(await answer(repo)).toEqual([3, "review-verdict-missing"]);
  });

  test("may be spelt .yaml, which is guarded too, but not both ways at once", async () => {
    const YAML = ".github/ordergate.yaml";
    const repo = asWritten({ [YAML]: waivingUnsigned("limits:\n  cap-usd: 5\n") });
    repo.write({ [PATH]: order({ "cap-usd": 6 }) });
    expect(await answer(repo)).toEqual([1, "cap-usd-exceeded", "order-uncommitted"]);
    repo.commit({ [PATH]: order() });
    expect(await answer(repo)).toEqual([0]);
    repo.write({ [YAML]: "" });
    expect(await answer(repo)).toEqual([3, "review-verdict-missing"]);
    repo.write({ [POLICY]: "" });
    expect((await answer(repo)).slice(0, 2)).toEqual([1, "policy-invalid"]);
    expect(await answer(asWritten({ [YAML]: "", [POLICY]: "" }))).toEqual([1, "policy-invalid"]);
  });

  test("by default wants a verdict on an order that nobody signed", async () => {
    const repo = asWritten();
    repo.commit({ [PATH]: order() });
    expect(await answer(repo)).toEqual([3, "review-verdict-missing"]);
  });

  test("may be the owner's, which is out of sight", async () => {
    const repo = asWritten();
    repo.git("remote", "add", "origin", "git@github.com:acme/widgets.git");
    expect((await repo.run("check")).stderr).toContain("An owner-wide policy can't be seen offline");
  });
});

describe("the target", () => {
  test("is the order's base in a stack, unless --base says otherwise", async () => {
    const repo = repository();
    repo.git("switch", "-q", "-c", "lower");
    const tip = repo.commit({ "_MASTER_ORDER.md": order({ branch: "lower" }) });
    repo.git("switch", "-q", "-C", "fix/retry");
    repo.commit({ [PATH]: order({ base: `lower @ ${tip}` }) });
    expect(await answer(repo)).toEqual([0]);
    expect(await answer(repo, "--base", "main")).toEqual([1, "order-ambiguous"]);
    expect(await answer(repo, "--base=--all")).toEqual([2, 'This clone has no branch "--all".']);
  });

  test("can't be known when the order's base is not in the clone", async () => {
    const repo = repository();
    repo.commit({ [PATH]: order({ base: "release/9" }) });
    expect(await repo.json("check")).toMatchObject({
      code: 3,
      refusals: [{ code: "unknown-offline", line: 5, message: expect.stringContaining('names base "release/9"') }],
    });
  });

  test("is refused when it is not the default branch that the order names", async () => {
    const repo = repository();
    repo.git("branch", "release/9");
    repo.commit({ [PATH]: order() });
    expect(await answer(repo, "--base", "release/9")).toEqual([1, "base-mismatch"]);
  });

  describe.each([".orders/lower.md", "_MASTER_ORDER.md"])("above a branch whose order is %s", (lowerPath) => {
    function stack() {
      const repo = repository();
      repo.git("switch", "-q", "-c", "lower");
      const tip = repo.commit({ [lowerPath]: order({ branch: "lower" }) });
      repo.git("switch", "-q", "-C", "fix/retry");
      repo.commit({ [PATH]: order({ base: `lower @ ${tip}` }) });
      return { ...repo, tip };
    }

    test("can't be known once that has merged, whether or not its ref is left", async () => {
      const repo = stack();
      repo.git("switch", "-q", "main");
      repo.git("merge", "-q", "--squash", "lower");
      repo.commit();
      repo.commit({ "_MASTER_ORDER.md": order({ branch: "third" }) });
      repo.git("rebase", "-q", "--onto", "main", "lower", "fix/retry");
      expect(await answer(repo)).toEqual([3, "unknown-offline"]);
      repo.git("branch", "-q", "-D", "lower");
      expect(await answer(repo)).toEqual([3, "unknown-offline"]);
    });

    test("can't be known after a restack, but a fault of the order itself is still refused", async () => {
      const repo = stack();
      repo.git("switch", "-q", "lower");
      repo.git("commit", "-q", "--amend", "-m", "Amended");
      repo.git("rebase", "-q", "--onto", "lower", repo.tip, "fix/retry");
      expect(await answer(repo)).toEqual([3, "unknown-offline"]);
      repo.write({ [PATH]: order({ base: `lower @ ${repo.tip}`, repo: "gadgets" }) });
      expect((await answer(repo)).slice(0, 3)).toEqual([1, "repo-mismatch", "unknown-offline"]);
    });

    test("can't be known in a clone that lacks that branch", async () => {
      const repo = stack();
      repo.git("branch", "-q", "-D", "lower");
      expect(await answer(repo)).toEqual([3, "unknown-offline"]);
    });
  });

  test("may have held the fork point before a force-push, once the branch is pushed", async () => {
    const repo = repository();
    repo.commit({ [PATH]: order({ base: "main @ 1234567" }) });
    expect(await answer(repo)).toEqual([1, "fork-point-mismatch"]);
    repo.git("update-ref", "refs/remotes/origin/fix/retry", "HEAD");
    expect(await answer(repo)).toEqual([3, "unknown-offline"]);
  });

  test("is the remote's branch, so an unpushed fork point is refused", async () => {
    const origin = repository();
    origin.git("branch", "-q", "-m", "develop");
    const clone = cloneOf(origin);
    const unpushed = clone.commit({ [POLICY]: "review:\n  minimum: 1\n" });
    clone.git("switch", "-q", "-c", "fix/retry", "origin/develop");
    clone.commit({ [PATH]: order({ base: "origin/develop" }) });
    expect(await answer(clone)).toEqual([0]);
    clone.git("merge", "-q", "develop");
    clone.commit({ [PATH]: order({ base: `develop @ ${unpushed}` }) });
    expect(await answer(clone)).toContain("fork-point-mismatch");
  });
});

describe("the checkout", () => {
  test("may be a subfolder of a linked worktree, named through a link", async () => {
    const repo = repository();
    const [root, link] = [join(scratch(), "wt-other"), join(scratch(), "link")];
    repo.git("worktree", "add", "-q", "-b", "other", root, "main");
    symlinkSync(root, link);
    folder(root).write({ ".orders/other.md": order({ branch: "other", worktree: `${link}/` }) });
    mkdirSync(join(root, "deep/er"), { recursive: true });
    expect(await answer(folder(join(link, "deep/er")))).toEqual([0, "order-uncommitted"]);
  });

  test("may be another clone than the one that the order names", async () => {
    const repo = repository();
    repo.commit({ [PATH]: order({ worktree: repo.root }) });
    expect((await repo.json("check")).order.measured).toContain("worktree");
    const clone = cloneOf(repo);
    clone.git("remote", "set-head", "origin", "main");
    const { code, order: judged } = await clone.json("check");
    expect([code, judged.measured]).toEqual([0, ["branch", "repo", "base"]]);
    repo.write({ [PATH]: order({ worktree: "/no/such/folder" }) });
    expect((await answer(repo))[0]).toBe(0);
  });

  test.each([
    [["--depth=1"]],
    [["--depth=1", "--no-single-branch"]],
    [["--depth=2", "--no-single-branch"]],
    [["--single-branch"]],
  ])("cloned with %j gets a hint that works when it is pasted", async (options) => {
    const origin = repository();
    origin.git("switch", "-q", "-c", "develop");
    origin.git("branch", "-q", "-D", "main");
    origin.commit();
    origin.commit();
    origin.git("switch", "-q", "-C", "fix/retry");
    origin.commit({ [PATH]: order({ base: `develop @ ${origin.fork}` }) });
    origin.git("switch", "-q", "develop");
    const clone = cloneOf(origin, "-b", "fix/retry", ...options);
    const { error, refusals } = await clone.json("check");
    paste((error ?? refusals[0]).next, clone.root);
    expect(await answer(clone)).toEqual([0]);
  });

  test("needs --branch on a detached HEAD", async () => {
    const repo = repository();
    repo.commit({ [PATH]: order() });
    repo.git("switch", "-q", "--detach");
    expect(await answer(repo)).toEqual([2, "HEAD is detached, so the branch is unknown."]);
    expect(await answer(repo, "--branch", "fix/retry")).toEqual([0]);
  });

  test("never passes on history that a shallow clone lacks", async () => {
    const origin = repository();
    origin.git("switch", "-q", "main");
    origin.commit();
    origin.commit();
    origin.git("switch", "-q", "-C", "fix/retry");
    origin.commit({ [PATH]: order({ base: `main @ ${origin.fork}` }) });
    origin.git("switch", "-q", "main");
    const shallow = (...options) => answer(cloneOf(origin, "-b", "fix/retry", ...options));
    expect(await shallow("--depth=1")).toEqual([2, expect.stringContaining("which branch is the default")]);
    expect(await shallow("--depth=1", "--no-single-branch")).toEqual([
      2,
      expect.stringContaining("shallow clone ends"),
    ]);
    expect(await shallow("--depth=2", "--no-single-branch")).toEqual([3, "unknown-offline"]);
    expect(await shallow()).toEqual([0]);
  });

  test("must be a worktree with a commit", async () => {
    const empty = folder(scratch());
    expect(await answer(empty)).toEqual([2, "This folder is not in a git worktree."]);
    empty.git("init", "-q");
    expect(await answer(empty)).toEqual([2, "This branch has no commit yet."]);
  });
});

test("on the target branch itself, it says to switch", async () => {
  const repo = repository();
  const note = async () => (await ordergate(["check"], { cwd: repo.root })).stderr;
  expect(await note()).not.toContain("Switch");
  repo.git("switch", "-q", "main");
  expect(await note()).toContain("You are on main, the target itself. Switch to the work's branch first.");
});

test("an unsaved return and unsaved tests are read as they would be committed", async () => {
  const repo = repository({ "test/a.test.ts": "one\ntwo\nthree\n" });
  repo.commit({ ".orders/fix/retry.md": order() });
  const because = async (files) => (repo.write(files), (await repo.json("check")).owed.because);
  expect(await because({ "test/a.test.ts": "one\n" })).toEqual(["it deletes 2 lines of tests, and adds 0"]);
  expect(await because({ "test/b.test.ts": "two\nthree" })).toEqual([]);
  expect(await because({ ".orders/fix/retry.return.md": "# RETURN\n\n- spent-usd: 5\n" })).toEqual([
    "the run spent $5, over its cap of $4",
  ]);
  expect((await repo.run("check")).stdout).toMatch(/Return\n {2}spend +\$5 {2}\(ordered: \$4\)/);
});
