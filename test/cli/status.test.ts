import { expect, test } from "@jest/globals";
import { POLICY } from "../situations/world.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { order } from "../support/order.ts";
import { ordergate } from "../support/run.ts";

async function stage(policy = "title: ignore\n") {
  const world = await gatedRepo({
    files: { [POLICY]: policy },
    collaborators: { rita: "write", ravi: "write", sam: "read" },
  });
  const run = (args, login = "maintainer") =>
    ordergate(["status", ...args], { env: world.env(world.github.userToken(login)) });
  async function status(args = ["acme/widgets"], login = undefined) {
    const { code, stdout } = await run([...args, "--json"], login);
    const json = JSON.parse(stdout);
    return { code, ...json, lines: json.pulls?.map(({ pull, next }) => `#${pull.number} ${next}`) };
  }
  return { ...world, run, status };
}

async function team() {
  const world = await stage();
  const { github, open } = world;
  github.createTeam("acme/core", ["ravi"]);
  open("ready");
  open("wrong", { base: "release", task: "Mend \u001b[31m it" });
  open("for-rita", { review: "named @rita" });
  open("for-core", { review: "named @acme/core" });
  open("for-anyone", { review: "named" });
  open("draft", { review: "named @rita" }, { draft: true });
  return world;
}

test("lists the open pull requests by who must act, each with what check gives", async () => {
  const { github, env, run, status } = await team();
  const { code, schema, pulls, lines } = await status();
  expect([code, schema, github.log.count("write")]).toEqual([0, 1, 0]);
  expect(lines).toEqual(["#3 reviewer", "#4 reviewer", "#5 reviewer", "#2 author", "#6 author", "#1 merger"]);
  for (const { repository, next, ...json } of pulls) {
    const { stdout } = await ordergate(["check", `${repository}#${json.pull.number}`, "--json"], { env: env() });
    expect([next, json]).toEqual([next, JSON.parse(stdout)]);
  }
  const { stdout } = await run(["acme/widgets"]);
  expect(stdout).toMatch(
    /^Waiting for a reviewer \(3\)\n.*\n#3 +waiting +\d+[dhm] +rita\n +Cap retries \[\$4, 1h\]\n +review-verdict-missing\n/,
  );
  expect(stdout).not.toContain("\u001b");
});

test("--mine goes by name, team, access and authorship", async () => {
  const { status } = await team();
  const mine = async (login) => (await status(["acme/widgets", "--mine"], login)).pulls.map(({ pull }) => pull.number);
  expect([await mine("rita"), await mine("ravi"), await mine("agent"), await mine("sam")]).toEqual([
    [3, 5],
    [4, 5],
    [2, 6, 1],
    [],
  ]);
});

test("pull requests with one head hold each other", async () => {
  const { repo, open, status } = await stage();
  repo.push("copy", open().head);
  repo.open("copy");
  expect((await status()).pulls.map(({ state }) => state)).toEqual(["refused", "refused"]);
});

test("--org covers an owner, and names a repository that can't be read", async () => {
  const { github, open, status } = await stage();
  open();
  for (const name of ["acme/gears", "acme/broken", "acme/old", "other/gears"]) {
    const repo = github.createRepo(name);
    repo.open("fix/retry", { files: { ".orders/fix/retry.md": order() } });
    repo.settings.archived = name === "acme/old";
  }
  github.fail(({ body }) => body?.variables?.name === "broken", { status: 403 });
  for (const args of [
    ["--org", "acme"],
    ["acme", "--org"],
    ["acme/widgets", "--org"],
  ]) {
    const { code, pulls, errors } = await status(args);
    expect([code, pulls.map(({ repository }) => repository), errors]).toMatchObject([
      2,
      ["acme/gears", "acme/widgets"],
      [{ repository: "acme/broken" }],
    ]);
  }
  expect((await status(["--org", "nobody"])).error.message).toContain("no organization or user nobody");
});

test("100 usual pull requests take at most 10 calls, and smaller queries where those time out", async () => {
  const { github, repo, open, status } = await stage();
  github.quirks.missingPathError = false;
  for (let index = 0; index < 100; index++) {
    const review = ["named @rita", "named @ravi", "named", "none"][index % 4];
    const pull = open(`work/${index}`, { review, base: `main @ ${repo.tip().oid.slice(0, 7)}` });
    for (const step of ["a", "b"]) pull.commit({ [step]: `${index}` });
    if (index % 8 === 0) pull.approve("rita");
  }
  const waiting = ({ pulls }) => [pulls.length, pulls.filter(({ state }) => state === "waiting").length];
  expect(waiting(await status())).toEqual([100, 62]);
  expect(github.log.count()).toBeLessThanOrEqual(10);

  github.fail(({ body }) => body?.query?.split("pullRequest(").length > 25, { status: 504 });
  expect(waiting(await status())).toEqual([100, 62]);
}, 60_000);
