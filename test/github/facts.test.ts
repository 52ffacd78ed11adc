import { describe, expect, test } from "@jest/globals";
import { settle } from "../../src/engine/evaluate/settle.ts";
import { readLimits } from "../../src/forges/github/api/failures.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { keyOf } from "../../src/model/question.ts";
import { placePaths } from "../../src/policy/order-paths.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { BRANCH, manyFiles, ORDER, POLICY, World } from "../situations/world.ts";
import { connectionTo } from "../support/connection.ts";

const COPILOT = "copilot-swe-agent[bot]";
const YAML_POLICY = ".github/ordergate.yaml";

function start() {
  const github = new StandIn();
  github.limits.lift();
  const world = new World(github);
  const forge = (token, options) => createForge(connectionTo(world.repo, token), options);
  const read = async (pull, source = forge()) =>
    (await source.readPull({ number: pull.number, branch: pull.branch }, { head: pull.head.oid })).facts;
  const ask = async (question, token) => (await forge(token).answer([question]))[0];
  async function decide(pull, token) {
    const source = forge(token);
    const { state, refusals } = await settle(await read(pull, source), source);
    return [state, ...refusals.map(({ code }) => code)].join(" ");
  }
  return { github, world, forge, read, ask, decide };
}

const earlierPulls = ({ pull, policy }) => ({
  kind: "earlier-pulls",
  number: pull.number,
  branch: pull.head.branch,
  places: placePaths(policy, pull.head.branch),
});

test.each([
  ["the App", { self: { appId: 1 } }],
  ["the Action", { self: { slug: "github-actions" }, posts: "status" }],
])("the read that %s makes after a push is one call of one point", async (_, options) => {
  const { github, world, forge } = start();
  const pull = world.open();
  const previous = pull.head.oid;
  pull.commit({ "more.txt": "more\n" });
  await forge(undefined, options).readPull({ number: 1, branch: BRANCH }, { head: pull.head.oid, previous });
  expect(github.log.filter().map(({ cost }) => cost)).toStrictEqual([1]);
});

describe("earlier pull requests", () => {
  test("the first read lists them, with their orders and whether changes were requested", async () => {
    const { github, world, read } = start();
    const rejected = world.open();
    rejected.requestChanges("rita").dismiss({ by: "agent" });
    rejected.close();
    const approved = world.repo.open(BRANCH);
    approved.approve("rita");
    approved.merge({ method: "squash", deleteBranch: true });
    const facts = await read(world.open({ task: "do more" }));
    const places = { [ORDER]: world.repo.store.blob(world.order()).oid };
    const common = { base: "main", head: rejected.head.oid, places };
    expect(facts.answers[keyOf(earlierPulls(facts))].known).toEqual([
      { ...common, number: 2, merged: true, maybeRejected: false, closedAt: Date.parse(approved.closedAt) },
      { ...common, number: 1, merged: false, maybeRejected: true, closedAt: Date.parse(rejected.closedAt) },
    ]);
    expect(github.log.count()).toBe(1);
  });

  test("a long list hides none", async () => {
    const { world, read, ask } = start();
    const rejected = world.open();
    rejected.requestChanges("rita");
    rejected.close();
    for (let count = 0; count < 120; count++) world.repo.open(BRANCH).close();
    const facts = await read(world.repo.open(BRANCH));
    expect(facts.answers[keyOf(earlierPulls(facts))]).toBeUndefined();
    const { known } = await ask(earlierPulls(facts));
    expect(known).toHaveLength(121);
    expect(known.filter(({ maybeRejected }) => maybeRejected).map(({ number }) => number)).toEqual([1]);
  });

  test("of another repository's branch, only the merged ones are listed, and none as rejected", async () => {
    const { world, read } = start();
    const fork = world.create().fork("sam");
    const closed = world.open({}, { fork });
    closed.requestChanges("rita");
    closed.close();
    const merged = world.repo.open(BRANCH, { fork });
    merged.requestChanges("rita");
    merged.merge();
    const facts = await read(world.open({ task: "do more" }));
    expect(facts.answers[keyOf(earlierPulls(facts))].known).toMatchObject([{ number: 2, maybeRejected: false }]);
  });

  test("one with more commits than GitHub lists still shows its last order", async () => {
    const { world, read, ask } = start();
    const long = world.open();
    for (let count = 0; count < 250; count++) long.commit({});
    world.reissue(long, { task: "the last" });
    long.close();
    const { known } = await ask(earlierPulls(await read(world.repo.open(BRANCH))));
    expect(known[0].places).toEqual({ [ORDER]: world.repo.store.blob(world.order({ task: "the last" })).oid });
  });

  test("one is read whole as it was closed, though its branch has gone on", async () => {
    const { world, ask } = start();
    const pull = world.open();
    const first = pull.head;
    pull.requestChanges("rita").dismiss({ by: "agent" });
    const last = pull.amend({ "more.txt": "more\n" });
    pull.close();
    world.repo.deleteBranch(BRANCH);
    expect((await ask({ kind: "earlier-pull", number: 1, places: [ORDER] })).known).toMatchObject({
      commits: [{ oid: last.oid }],
      headRewrites: [{ before: first.oid, after: last.oid }],
      reviews: [{ author: "rita", state: "dismissed", dismissal: { by: "agent", was: "changes-requested" } }],
    });
  });
});

describe("people", () => {
  test("the first read has empty commits, the first co-authors and who is asked to review", async () => {
    const { world, read, ask } = start();
    const plan = world.create().commit(BRANCH, {}, { author: COPILOT });
    const pull = world.repo.open(BRANCH, { author: COPILOT });
    const work = pull.commit({ "a.txt": "a\n" }, { coAuthors: ["cora"] });
    const fix = pull.commit({ "b.txt": "b\n" }, { author: "rita", coAuthors: ["ravi", COPILOT] });
    for (const login of ["rita", "ravi"]) pull.requestReview(login);
    pull.approve("ravi");
    const facts = await read(pull);
    const coAuthors = ({ oid }) => ({ kind: "co-authors", oid });
    expect(facts.pull.commits.map(({ empty }) => empty)).toEqual([true, undefined, undefined]);
    expect([plan, work].map((commit) => facts.answers[keyOf(coAuthors(commit))].known)).toEqual([[], ["cora"]]);
    expect(await ask(coAuthors(fix))).toEqual({ known: ["ravi", COPILOT] });
    expect(facts.pull.reviewRequests).toEqual(["rita"]);
  });

  test("co-authors past GitHub's page are not taken for none", async () => {
    const { world, ask } = start();
    const coAuthors = Array.from({ length: 100 }, (_, index) => `person${index}`);
    const { oid } = world.open().commit({}, { coAuthors });
    expect(await ask({ kind: "co-authors", oid })).toEqual({ unknowable: "a commit names more than 100 authors" });
  });

  test.each([COPILOT, "Copilot", "copilot-swe-agent", "renovate[bot]"])("%s has one login, its own", async (login) => {
    const { world, read } = start();
    const pull = world.open({}, { author: login });
    pull.commit({}, { signer: login });
    const { author, commits } = (await read(pull)).pull;
    expect([author, commits[1].author, commits[1].committer, commits[1].signer]).toEqual(Array(4).fill(login));
  });

  test.each([
    ["rita", true, true],
    ["sam", true, false],
    ["ritta", false, false],
    ["acme", false, false],
  ])("%s exists: %s, and can push: %s", async (login, exists, canPush) => {
    const { world, ask } = start();
    world.create();
    expect(await ask({ kind: "can-push", login })).toEqual({ known: canPush });
    expect(await ask({ kind: "account-exists", login })).toEqual({ known: exists });
  });
});

describe("old names", () => {
  test.each([
    ["trunk", "main"],
    ["release/1", "stable/1"],
    ["main", null],
    ["deleted", null],
    ["master", null],
  ])("the branch %s is called %s", async (branch, known) => {
    const { world, ask } = start();
    const repo = world.create();
    for (const name of ["release/1", "deleted"]) repo.push(name, "main");
    repo.deleteBranch("deleted");
    repo.renameBranch("release/1", "stable/1");
    repo.renameBranch("main", "trunk");
    repo.renameBranch("trunk", "main");
    expect(await ask({ kind: "renamed-to", branch })).toEqual({ known });
  });

  test.each(["its log", "a pull request"])("a master that was renamed is known by %s", async (evidence) => {
    const { github, world, ask } = start();
    world.repo = github.createRepo("acme/widgets", { defaultBranch: "master" });
    github.quirks.activityUnavailable = evidence !== "its log";
    if (evidence !== "its log") world.open().merge();
    world.repo.renameBranch("master", "main");
    expect(await ask({ kind: "renamed-to", branch: "master" })).toEqual({ known: "main" });
  });

  test("a repository's old name leads to it until another takes that name", async () => {
    const { github, world, ask } = start();
    world.create().rename("gadgets");
    const leadsHere = async (name, owner) => (await ask({ kind: "redirects-here", owner, name })).known;
    expect([await leadsHere("widgets"), await leadsHere("widgets", "other"), await leadsHere("tools")]).toEqual([
      true,
      false,
      false,
    ]);
    github.createRepo("acme/widgets");
    expect(await leadsHere("widgets")).toBe(false);
  });
});

describe("the policy", () => {
  const MINIMUM = "review:\n  minimum: 2\n";

  test.each([
    ["acme/widgets", YAML_POLICY, YAML_POLICY],
    ["acme/.github", YAML_POLICY, `${YAML_POLICY} in acme/.github`],
    ["acme/.github", POLICY, `${POLICY} in acme/.github`],
  ])("is read from %s at %s, and refused beside its other spelling", async (home, path, location) => {
    const { github, world, forge, read } = start();
    world.asWritten().create();
    const repo = github.repos.get(home) ?? github.createRepo(home);
    // Only the blob's own bytes, fetched from its own repository, give this text.
    repo.commit("main", { [path]: `# \uFFFD\n${MINIMUM}` });
    const [pull, source] = [world.open(), forge()];
    expect((await read(pull, source)).policy).toMatchObject({ location, policy: { review: { minimum: 2 } } });
    repo.commit("main", { [path === POLICY ? YAML_POLICY : POLICY]: MINIMUM });
    expect((await read(pull, source)).policy.errors).toMatchObject([{ code: "policy-invalid" }]);
  });
});

describe("what GitHub refuses or delays", () => {
  test.each(["runs", "suites"])("a token that is denied check %s still judges a rebase", async (nodes) => {
    const { github, world, decide } = start();
    github.quirks.deniedCheckNodes = nodes;
    const pull = world.approved();
    world.moveBase();
    pull.rebase();
    expect(await decide(pull, github.userToken("rita", { fineGrained: true }))).toBe("passed");
  });

  test("a pull request that times out is read in smaller pages, to the same facts", async () => {
    const { github, world, read } = start();
    const pull = world.approved();
    for (let count = 0; count < 30; count++) pull.commit({});
    const whole = await read(pull);
    github.quirks.timeoutAboveNodes = github.log.filter()[0].nodeCount - 1;
    github.log.clear();
    expect(await read(pull)).toEqual(whole);
    expect(github.log.filter().map(({ status }) => status)).toEqual([502, 200, 200]);
  });

  test("a list that times out goes on at the size that worked", async () => {
    const { github, world, forge } = start();
    for (let count = 0; count < 45; count++) world.open({}, { branch: `b${count}` });
    github.quirks.timeoutAboveNodes = 50;
    expect(await forge().openPulls()).toHaveLength(45);
    expect(github.log.filter().map(({ status }) => status)).toEqual([502, 200, 200, 200]);
  });

  test("look-ups that time out together are split, and soon given up if none gets through", async () => {
    const { github, world, forge } = start();
    const pull = world.open();
    const questions = Array.from({ length: 16 }, () => ({ kind: "co-authors", oid: pull.commit({}).oid }));
    github.quirks.timeoutAboveNodes = 400;
    expect(await forge().answer(questions)).toEqual(Array(16).fill({ known: [] }));
    expect(github.log.filter().map(({ status }) => status)).toEqual([502, 502, 200, 200, 200, 200]);
    github.quirks.timeoutAboveNodes = 0;
    github.log.clear();
    expect(await forge().answer(questions)).toEqual(Array(16).fill({ unreadable: expect.stringContaining("in time") }));
    expect(github.log.count()).toBe(5);
  });

  test.each([
    ["the first read's list", 150, "POST /graphql"],
    ["a comparison", 150, "/compare/"],
    ["the pull request's files", 350, "/files"],
  ])("a 422 for %s means too many files to list, which can be overridden", async (_, count, path) => {
    const { github, world, decide } = start();
    const pull = world.under("review:\n  paths: ['**/*.sql']\n  override: [cora]\n", {}, { files: manyFiles(count) });
    if (path.includes("graphql")) github.quirks.refuseDiffsAbove = 100;
    else github.fail(path, { status: 422, message: "Sorry, this diff is taking too long to generate." });
    expect(await decide(pull)).toBe("waiting review-verdict-missing");
    pull.review("cora", "COMMENTED", { body: "- override: generated files" });
    expect(await decide(pull)).toBe("overridden");
  });

  test("a 404 on a comparison's later page is never taken for a wrong fork point", async () => {
    const { github, world, decide } = start();
    const point = world.create().tip().oid;
    world.moveBase();
    const pull = world.open({ base: `main @ ${point}` });
    github.fail(({ path, query }) => path.includes("/compare/") && query.get("page") === "2", { status: 404 });
    expect(await decide(pull)).toBe("passed");
    github.fail("/compare/", { status: 500 });
    expect(await decide(pull)).toBe("refused forge-unreadable");
  });

  test("a review that is shown late is missing from that many reads, as is a change to it", async () => {
    const { github, world, read } = start();
    const pull = world.open();
    github.quirks.laggingReviews = 1;
    const twice = async () => [await read(pull), await read(pull)].map((facts) => facts.pull.reviews[0]);
    const review = pull.approve("rita");
    expect(await twice()).toMatchObject([undefined, { id: review.id, state: "approved" }]);
    review.edit("Fine.");
    expect(await twice()).toMatchObject([
      { body: "", edited: false },
      { body: "Fine.", editedAt: expect.any(Number) },
    ]);
    review.dismiss();
    expect(await twice()).toMatchObject([{ dismissal: undefined }, { state: "dismissed" }]);
  });

  test("a list of editors from before the edit that was read is not believed", async () => {
    const { world, forge, read } = start();
    const pull = world.open();
    const review = pull.approve("rita");
    review.edit("Fine.");
    const facts = await read(pull);
    const editors = async () => (await forge().answer([{ kind: "editors", review: review.id }], facts))[0];
    expect((await editors()).known).toContain("rita");
    facts.pull.reviews[0].editedAt += 1000;
    expect(await editors()).toStrictEqual({ unreadable: expect.stringContaining("last edit") });
  });

  test("what a reviewer saw is answered for each head, when two are judged at once", async () => {
    const { world, forge, read } = start();
    const pull = world.approved();
    const before = await read(pull);
    pull.commit({ "unseen.txt": "unseen\n" });
    const after = await read(pull);
    const source = forge();
    const question = { kind: "reviewed", review: before.pull.reviews[0].id };
    const answers = [before, after].map((facts) => source.answer([question], { ...facts, answers: {} }));
    expect((await Promise.all(answers)).flat()).toMatchObject([
      { known: [] },
      { known: [{ head: before.pull.head.oid }] },
    ]);
  });

  test.each([
    { message: "You have exceeded a secondary rate limit" },
    { errors: [{ message: "You have exceeded a secondary rate limit" }] },
    { errors: [{ type: "RATE_LIMITED" }] },
  ])("a 403 with %j is a rate limit", (body) => {
    expect(readLimits({ status: 403, headers: {}, body }).waitMs).toBe(60_000);
  });

  test("a token that is denied the merge queue is told which permission it lacks", async () => {
    const { github, world, forge } = start();
    world.open().enqueue();
    github.quirks.queueDenied = true;
    await expect(forge(github.jobToken(world.repo)).readQueue("main")).rejects.toThrow('"Merge queues: read"');
    expect(await forge().readQueue("main")).toMatchObject([{ pull: { number: 1 } }]);
  });
});

describe("what is read ahead after a push to an approved pull request", () => {
  /** Judges a rebase with the approval in mind. `spoil` answers each query that reads ahead, given the true reply. */
  async function rebased(spoil, edit) {
    const { github, world, forge, read } = start();
    const { fetch } = github;
    let spoilt = 0;
    github.fetch = async (url, init) => {
      const response = await fetch(url, init);
      if (!init.body?.includes("aheadBase")) return response;
      spoilt++;
      const reply = spoil(await response.json());
      return reply instanceof Response ? reply : Response.json(reply);
    };
    const [pull, source] = [world.approved(), forge()];
    await read(pull, source);
    world.moveBase();
    pull.rebase({ edit });
    const { state, refusals } = await settle(await read(pull, source), source);
    return { answer: [state, ...refusals.map(({ code }) => code)].join(" "), spoilt };
  }

  const nulled = (type) => (reply) => {
    const { repository } = reply.data;
    const aliases = Object.keys(repository).filter((alias) => alias.startsWith("ahead"));
    for (const alias of aliases) repository[alias] = null;
    return { ...reply, errors: aliases.map((alias) => ({ type, path: ["repository", alias], message: "No." })) };
  };

  test.each([
    ["is not shown yet", nulled("NOT_FOUND")],
    ["is denied", nulled("FORBIDDEN")],
    ["fails", nulled("SERVICE_UNAVAILABLE")],
    ["makes the query too large", () => ({ errors: [{ type: "MAX_NODE_LIMIT_EXCEEDED", message: "Too many." }] })],
    ["makes the query time out", () => new Response("", { status: 502 })],
    ["makes the reply break off", () => new Response('{"data":')],
  ])("changes no answer when it %s", async (_, spoil) => {
    expect(await rebased(spoil)).toEqual({ answer: "passed", spoilt: 1 });
    const mode = { "src/send.ts": { mode: "executable" } };
    expect(await rebased(spoil, mode)).toEqual({ answer: "waiting review-verdict-stale", spoilt: 1 });
  });

  test("leads to no second query when a rate limit stops it", async () => {
    const limited = () => ({ errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] });
    await expect(rebased(limited)).rejects.toMatchObject({ kind: "limited" });
  });
});
