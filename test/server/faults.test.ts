import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { startRedis } from "../../stand-in/redis-process.ts";
import { concludes, eventually, openPull, REDIS_SERVER, skip, stage, withRedis } from "./support.ts";

const begin = stage(afterAll);
let github, createRepo, app;

beforeAll(async () => {
  const staged = await begin();
  ({ github } = staged);
  app = await staged.serveInProcess();
  // Installing the App starts evaluations of its own, which would race each test's for its faults.
  createRepo = (...options) => {
    github.webhooks.url = undefined;
    const repo = staged.createRepo(...options);
    github.webhooks.url = app.webhookUrl;
    return repo;
  };
});

const about = (repo) => (request) => request.token?.installation === repo.installation;
const reads = (repo) => (request) => about(repo)(request) && /^query Pull\(/.test(request.body?.query ?? "");
const writesTo = (repo) => `POST /repos/${repo.fullName}/check-runs`;
const conclusions = (repo, pull) => repo.checks(pull.head).runs.map(({ conclusion }) => conclusion);
const logged = (repo, msg, { lines } = app) =>
  lines.filter((line) => line.installation === repo.installation.id && line.msg.startsWith(msg));

async function passed(repo = createRepo()) {
  const pull = openPull(repo, "fix", { review: "none" });
  await eventually(() => logged(repo, "decision").length > 0);
  expect(pull.check().conclusion).toBe("success");
  return {
    repo,
    pull,
    opened: github.webhooks.events.findLast(
      ({ payload }) => payload.action === "opened" && payload.repository.id === repo.databaseId,
    ),
  };
}

describe("when GitHub fails", () => {
  test("a green that can't be read is taken back once, and returns by itself", async () => {
    const { repo, pull, opened } = await passed();
    github.fail(reads(repo), { times: 2, status: 500 });
    await github.webhooks.send(opened);
    await concludes(github, pull, "failure");
    expect(pull.check().summary).toContain("forge-unreadable");
    await concludes(github, pull, "success");
    expect(conclusions(repo, pull)).toEqual(["success", "failure", "success"]);
    expect(logged(repo, "will retry")[0].delay).toBeLessThan(5000);
  });

  test("a failed write is not replayed: the retry judges afresh", async () => {
    const repo = createRepo();
    github.fail(writesTo(repo), { times: 1 });
    const pull = openPull(repo, "fix", { review: "none" });
    const stop = github.faults.pause(writesTo(repo), "after", () => {
      stop();
      const { url } = github.webhooks;
      github.webhooks.url = undefined;
      pull.requestChanges("rita");
      github.webhooks.url = url;
    });
    await github.until(() => pull.check());
    expect(conclusions(repo, pull)).toEqual(["failure"]);
  });

  test("an unanswered green that lands over a newer answer is corrected", async () => {
    const repo = createRepo();
    github.fail(writesTo(repo), { times: 1, status: 504 });
    const pull = openPull(repo, "fix", { review: "none" });
    const stop = github.faults.pause(writesTo(repo), "after", () => {
      stop();
      pull.requestChanges("rita");
    });
    await concludes(github, pull, "failure");
    const [{ body }] = github.log.filter(writesTo(repo));
    const headers = { authorization: `token ${github.installationToken(repo)}` };
    await github.fetch(`${github.url}/repos/${repo.fullName}/check-runs`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    await github.until(() => conclusions(repo, pull).join() === "failure,success,failure");
  });

  test("an answer that GitHub won't take still replaces a green", async () => {
    const { repo, pull } = await passed();
    github.fail((request) => about(repo)(request) && /rita/.test(request.body.output?.summary), {
      status: 422,
      times: 1,
    });
    pull.requestChanges("rita");
    await github.until(() => pull.check().summary.includes("review-verdict-rejected"));
    expect(conclusions(repo, pull)).toEqual(["success", "failure", "failure"]);
  });

  test("a closed pull request's green is left alone", async () => {
    const { repo, pull } = await passed();
    github.fail(reads(repo), { times: 1, status: 500 });
    pull.close();
    await github.until(() => github.log.filter(reads(repo)).filter(({ status }) => status === 200).length > 1);
    expect(conclusions(repo, pull)).toEqual(["success"]);
  });

  test("a merged pull request's green is left alone", async () => {
    const { repo, pull } = await passed();
    github.fail(about(repo), { times: 1, status: 500 });
    pull.merge();
    await eventually(() => logged(repo, "merge").length > 0);
    expect(conclusions(repo, pull)).toEqual(["success"]);
  });

  test("Retry-After is honoured, and other installations go on", async () => {
    const { repo, pull } = await passed();
    github.fail(reads(repo), { limit: "secondary", retryAfter: 30, times: 1 });
    pull.requestChanges("rita");
    const limited = await github.until(() => github.log.filter(reads(repo)).find(({ status }) => status === 403));
    await eventually(() => logged(repo, "will retry").length > 0);
    const later = openPull(repo, "later");
    await passed();
    await eventually(async () => (await app.metric('ordergate_jobs_total{kind="commit",result="postponed"')) > 0);
    expect(github.log.filter(about(repo)).at(-1)).toBe(limited);
    skip(30_000);
    await concludes(github, pull, "failure");
    await concludes(github, later, "action_required");
  });

  test("a limit that keeps coming back with status 200 can't keep a rejected green standing", async () => {
    const { repo, pull } = await passed();
    const heal = github.fail(reads(repo), { limit: "secondary", inBody: true });
    pull.requestChanges("rita");
    await eventually(() => logged(repo, "will retry").length > 0);
    expect([logged(repo, "will retry")[0].delay > 50_000, conclusions(repo, pull)]).toEqual([true, ["success"]]);
    skip(60_000);
    await concludes(github, pull, "failure");
    heal();
  });

  test("through an outage, a request for changes is tried every second", async () => {
    const { repo, pull } = await passed();
    const heal = github.fail(about(repo), { status: 503 });
    pull.requestChanges("rita");
    await eventually(() => logged(repo, "will retry").length > 6);
    heal();
    await concludes(github, pull, "failure");
    expect(new Set(logged(repo, "will retry").map(({ delay }) => delay))).toEqual(new Set([1000]));
  });

  test("with the hour's reads used up, a green is taken back and judged after the reset", async () => {
    const { repo, pull, opened } = await passed();
    github.fail(reads(repo), { limit: "primary", retryAfter: 1, times: 1 });
    await github.webhooks.send(opened);
    await eventually(() => logged(repo, "will retry").length > 0);
    skip(2000);
    await github.until(() => conclusions(repo, pull).join() === "success,failure,success");
  });

  test("a revoked token is replaced", async () => {
    const { repo, pull } = await passed();
    for (const [text, token] of github.tokens) if (token.installation === repo.installation) github.tokens.delete(text);
    skip(5000);
    pull.requestChanges("rita");
    await github.until(() => pull.check().summary.includes("review-verdict-rejected"));
  });

  test.each([
    ["repository", (repo) => repo.installation.remove(repo)],
    ["installation", (repo) => repo.installation.uninstall()],
  ])("a job for a %s that is gone stops", async (_what, remove) => {
    const repo = createRepo({ private: true });
    const { id } = repo.installation;
    const { opened } = await passed(repo);
    remove(repo);
    skip(5000);
    await github.webhooks.send(opened);
    await eventually(() => app.lines.find((line) => line.installation === id && line.msg.startsWith("gone")), 40_000);
  });

  test("an event that GitHub doesn't show yet is tried again", async () => {
    const { repo, pull, opened } = await passed();
    const coming = repo.makeCommit([pull.head], { "src/more.ts": "2\n" });
    const early = structuredClone(opened);
    early.payload.pull_request.head.sha = coming.oid;
    github.webhooks.intercept = ({ payload }) => (payload.after === coming.oid ? "drop" : undefined);
    const stop = github.faults.pause(reads(repo), "after", () => (stop(), pull.push(coming)));
    await github.webhooks.send(early);
    await concludes(github, pull, "success");
  });
});

withRedis("on Redis", () => {
  const beginAlone = stage();
  let redis;
  afterEach(() => redis.kill());

  test("an event that arrives while Redis is away is acknowledged, and judged when it returns", async () => {
    redis = await startRedis(REDIS_SERVER);
    const { github, createRepo, serve } = await beginAlone();
    const repo = createRepo();
    const app = await serve({ ORDERGATE_REDIS_URL: redis.url });
    const ready = async () => (await fetch(`${app.url}/readyz`)).status;
    await eventually(async () => (await ready()) === 200);
    await redis.kill();
    await eventually(async () => (await ready()) === 503);
    const pull = openPull(repo, "fix");
    await github.webhooks.idle();
    expect(github.webhooks.last("pull_request.opened").status).toBe(200);
    redis = await startRedis(REDIS_SERVER, redis.port);
    await concludes(github, pull, "action_required");
    expect(await app.stop()).toBe(0);
  });

  test("a worker that has lost its lock abandons its write", async () => {
    redis = await startRedis(REDIS_SERVER);
    const { github, createRepo, serve } = await beginAlone();
    const repo = createRepo();
    const app = await serve({ ORDERGATE_REDIS_URL: redis.url });
    const pull = openPull(repo, "fix", { review: "none" });
    const stop = github.faults.pause("POST /graphql", "after", async () => {
      stop();
      await redis.kill();
      redis = await startRedis(REDIS_SERVER, redis.port);
      github.webhooks.intercept = () => "drop";
      pull.requestChanges("rita");
    });
    await eventually(() => logged(repo, "decision", app).length === 2);
    expect(logged(repo, "decision", app)).toMatchObject([
      { state: "passed", result: "abandoned" },
      { state: "refused", result: "written" },
    ]);
  });
});
