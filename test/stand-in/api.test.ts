import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, jest, test } from "@jest/globals";
import { Octokit } from "@octokit/rest";
import { StandIn } from "../../stand-in/stand-in.ts";

const HERE = { owner: "acme", repo: "widgets" };
const log = { debug() {}, info() {}, warn() {}, error() {} };

function start(options = {}) {
  const github = new StandIn();
  const repo = github.createRepo("acme/widgets", { collaborators: { rita: "write" }, ...options });
  const pull = repo.open("fix", { files: { "a.txt": "a\n" } });
  const client = (auth) => new Octokit({ auth, log, request: { fetch: github.fetch } });
  const app = client(github.installationToken(repo));
  const ask = async (query, as = app) => (await as.request("POST /graphql", { query })).data;
  const inRepo = (fields) => ask(`{ repository(owner: "acme", name: "widgets") { ${fields} } }`);
  const inPull = async (fields) => {
    const { data, errors } = await inRepo(`pullRequest(number: 1) { ${fields} }`);
    expect(errors).toBeUndefined();
    return data.repository.pullRequest;
  };
  const run = (fields, as = app) =>
    as.checks.create({ ...HERE, name: "ordergate", head_sha: pull.head.oid, conclusion: "success", ...fields });
  const status = (fields, as = app) =>
    as.repos.createCommitStatus({ ...HERE, sha: pull.head.oid, context: "ordergate", state: "success", ...fields });
  return { github, repo, pull, client, app, ask, inRepo, inPull, run, status };
}

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

describe("GraphQL", () => {
  test("answers with a pull request's history, reviews and results", async () => {
    const { repo, pull, inPull, run, status } = start();
    const first = pull.head;
    pull.approve("rita").dismiss({ by: "agent" });
    pull.approve("helper[bot]");
    pull.approve(null);
    repo.commit("main", { "b.txt": "b\n" });
    pull.rebase({ signer: "agent" });
    await run({ conclusion: "failure" });
    await run({ external_id: "x" });
    await status({ state: "pending" });
    const answer = await inPull(`
      files(first: 9) { nodes { path changeType } }
      reviews(first: 9) { nodes { state author { __typename login } authorCanPushToRepository commit { oid } } }
      timelineItems(first: 9, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT, REVIEW_DISMISSED_EVENT]) { nodes {
        ... on HeadRefForcePushedEvent { beforeCommit { oid } }
        ... on ReviewDismissedEvent { actor { login } previousReviewState } } }
      commits(last: 1) { totalCount nodes { commit {
        signature { isValid signer { login } }
        file(path: "a.txt") { mode object { ... on Blob { text } } }
        history(first: 9, path: "b.txt") { totalCount }
        associatedPullRequests(first: 9) { nodes { number } }
        status { context(name: "ordergate") { state } }
        checkSuites(first: 9) { nodes { app { slug } branch { name } checkRuns(first: 9) { nodes { externalId } } } } } } }`);
    const commit = { oid: first.oid };
    expect(answer.files.nodes).toEqual([{ path: "a.txt", changeType: "ADDED" }]);
    expect(answer.reviews.nodes).toEqual([
      { state: "DISMISSED", author: { __typename: "User", login: "rita" }, authorCanPushToRepository: true, commit },
      { state: "APPROVED", author: { __typename: "Bot", login: "helper" }, authorCanPushToRepository: false, commit },
      { state: "APPROVED", author: null, authorCanPushToRepository: false, commit },
    ]);
    expect(answer.timelineItems.nodes).toEqual([
      { actor: { login: "agent" }, previousReviewState: "APPROVED" },
      { beforeCommit: commit },
    ]);
    expect(answer.commits.nodes[0].commit).toEqual({
      signature: { isValid: true, signer: { login: "agent" } },
      file: { mode: 0o100644, object: { text: "a\n" } },
      history: { totalCount: 1 },
      associatedPullRequests: { nodes: [{ number: 1 }] },
      status: { context: { state: "PENDING" } },
      checkSuites: {
        nodes: [{ app: { slug: "ordergate" }, branch: { name: "fix" }, checkRuns: { nodes: [{ externalId: "x" }] } }],
      },
    });
  });

  test("refuses what the schema or the paging rules don't allow", async () => {
    const { inRepo } = start();
    expect((await inRepo("colour")).errors[0].message).toMatch(/Cannot query field "colour"/);
    expect((await inRepo("pullRequests { nodes { id } }")).errors[0].type).toBe("MISSING_PAGINATION_BOUNDARIES");
    expect((await inRepo("pullRequests(first: 101) { totalCount }")).errors[0].type).toBe("EXCESSIVE_PAGINATION");
  });

  test("is loud about a field or a route that it lacks", async () => {
    const { inRepo, app } = start();
    const stderr = jest.spyOn(process.stderr, "write").mockReturnValue(true);
    expect((await inRepo("homepageUrl")).errors[0].type).toBe("STAND_IN");
    await expect(app.request("GET /emojis")).rejects.toMatchObject({ status: 501 });
    expect(stderr).toHaveBeenCalledTimes(2);
    stderr.mockRestore();
  });

  test("reports what is missing beside the data", async () => {
    expect(await start().inRepo("name pullRequest(number: 7) { id }")).toMatchObject({
      data: { repository: { name: "widgets", pullRequest: null } },
      errors: [{ type: "NOT_FOUND", path: ["repository", "pullRequest"] }],
    });
  });

  test("costs a hundredth of the requests that full pages would need", async () => {
    const { data } = await start().ask(`{ rateLimit { cost } repository(owner: "acme", name: "widgets") {
      pullRequests(first: 100) { nodes { commits(first: 50) { nodes { commit { parents(first: 2) { totalCount } } } } } } } }`);
    expect(data.rateLimit.cost).toBe(51);
  });

  test("shows a team, with its child teams, only to a token that may see it", async () => {
    const { github, repo, ask, client } = start();
    const parent = github.createTeam("acme/core", ["rita"]);
    github.createTeam("acme/inner", ["ivan"], { parent });
    const query = `{ organization(login: "acme") { team(slug: "core") { members(first: 9) { nodes { login } } } } }`;
    const team = async (as) => (await ask(query, as)).data.organization.team;
    expect((await team()).members.nodes).toEqual([{ login: "rita" }, { login: "ivan" }]);
    expect(await team(client(github.jobToken(repo)))).toBeNull();
    parent.hidden = true;
    expect(await team()).toBeNull();
  });

  test("has the reported quirks", async () => {
    const { github, pull, inPull, inRepo } = start();
    const old = pull.head.oid;
    pull.approve("rita");
    Object.assign(github.quirks, { moveReviews: true, beforeCommit: "collected" });
    const { oid } = pull.amend({ "a.txt": "b\n" });
    expect((await inPull("reviews(last: 1) { nodes { commit { oid } } }")).reviews.nodes[0].commit).toEqual({ oid });
    expect((await inRepo(`object(oid: "${old}") { oid }`)).data.repository.object).toBeNull();
    github.quirks.laggingReads = 1;
    const next = pull.commit({ "a.txt": "c\n" });
    expect(await inPull("headRefOid")).toEqual({ headRefOid: oid });
    expect(await inPull("headRefOid")).toEqual({ headRefOid: next.oid });
  });
});

describe("REST", () => {
  test("caps and pages a comparison and a pull request", async () => {
    const { pull, app, inPull } = start();
    for (let n = 0; n < 258; n++) pull.commit({ "a.txt": `${n}\n` });
    pull.commit(many(3100, (n) => [`many/${n}`, `${n}\n`]));
    const compare = async (page) =>
      (
        await app.repos.compareCommitsWithBasehead({
          ...HERE,
          basehead: `main...${pull.head.oid.slice(0, 7)}`,
          ...page,
        })
      ).data;
    const whole = await compare();
    expect([whole.total_commits, whole.commits.length, whole.files.length]).toEqual([260, 250, 300]);
    const third = await compare({ per_page: 100, page: 3 });
    expect([third.commits.length, third.files]).toEqual([60, undefined]);
    expect(await app.paginate(app.pulls.listFiles, { ...HERE, pull_number: 1, per_page: 100 })).toHaveLength(3000);
    const { commits } = await inPull("commits(last: 1) { totalCount nodes { commit { oid } } }");
    expect(commits).toEqual({ totalCount: 260, nodes: [{ commit: { oid: pull.commits[249].oid } }] });
    const activity = await app.paginate(app.repos.listActivities, { ...HERE, ref: "fix", per_page: 100 });
    expect([activity.length, activity.at(-1).activity_type]).toEqual([260, "branch_creation"]);
  });

  test("holds check runs and statuses to their limits", async () => {
    const { github, repo, client, run, status } = start();
    const annotation = { path: "a", start_line: 1, end_line: 1, annotation_level: "failure", message: "m" };
    await run({ output: { title: "t", summary: "x".repeat(65_535), annotations: Array(50).fill(annotation) } });
    for (const post of [
      () => run({ output: { title: "t", summary: "é".repeat(32_768) } }),
      () => run({ output: { title: "t", summary: "s", annotations: Array(51).fill(annotation) } }),
      () => run({ head_sha: "1".repeat(40) }),
      () => status({ description: "x".repeat(141) }),
      () => status({ description: "🎉" }),
    ]) {
      await expect(post()).rejects.toMatchObject({ status: 422 });
    }
    await expect(status({}, client(github.jobToken(repo, { readOnly: true })))).rejects.toMatchObject({ status: 403 });
    await expect(run({}, client(github.userToken()))).rejects.toMatchObject({ status: 403 });
  });

  test("refuses a merge until the pinned App's check passes", async () => {
    const { github, repo, pull, client, run, status } = start({ requiredChecks: [{ context: "ordergate", appId: 1 }] });
    const child = repo.open("more", { base: "fix", files: { "b.txt": "b\n" } });
    const merge = () => client(github.userToken()).pulls.merge({ ...HERE, pull_number: 1, commit_title: "Fix" });
    await status({}, client(github.jobToken(repo)));
    await expect(merge()).rejects.toThrow('"ordergate" is expected');
    await run({ conclusion: "action_required" });
    await expect(merge()).rejects.toThrow('"ordergate" is failing');
    await run({ conclusion: "neutral" });
    await merge();
    repo.deleteBranch("fix");
    expect([pull.state, repo.read("a.txt"), child.base, child.commits.length]).toEqual(["MERGED", "a\n", "main", 1]);
  });
});

test("a merge queue rebuilds behind an entry that leaves, and lands those ahead", async () => {
  const { repo, pull, inRepo } = start();
  const [second, third] = ["b", "c"].map((name) => repo.open(name, { files: { [name]: name } }));
  for (const each of [pull, second, third]) each.enqueue();
  second.commit({ b: "changed" });
  const { data } = await inRepo("mergeQueue { entries(first: 9) { nodes { position pullRequest { number } } } }");
  expect(data.repository.mergeQueue.entries.nodes).toEqual([
    { position: 1, pullRequest: { number: 1 } },
    { position: 2, pullRequest: { number: 3 } },
  ]);
  repo.queue().merge(third);
  expect([pull.state, second.state, third.state]).toEqual(["MERGED", "OPEN", "MERGED"]);
  expect([repo.read("b"), repo.read("c")]).toEqual([undefined, "c"]);
});

describe("limits and faults", () => {
  test("count statuses as content, but not check runs, for each installation", async () => {
    const { github, repo, client, run, status } = start();
    github.limits.contentPerMinute = 1;
    await Promise.all([run(), run(), status()]);
    await expect(status()).rejects.toMatchObject({
      status: 403,
      response: { headers: { "retry-after": expect.stringMatching(/^\d+$/) } },
    });
    expect((await status({}, client(github.jobToken(repo)))).status).toBe(201);
  });

  test("limit the hour and the calls at once", async () => {
    const { github, inRepo, run } = start();
    Object.assign(github.limits, { hourly: 2, concurrent: 1 });
    github.latency = 1;
    expect((await Promise.allSettled([run(), run()])).filter(({ reason }) => reason?.status === 403)).not.toEqual([]);
    await inRepo("name");
    await inRepo("name");
    expect((await inRepo("name")).errors[0].type).toBe("RATE_LIMITED");
  });

  test("a fault strikes before or after the effect", async () => {
    const { github, pull, run } = start();
    github.fail("write", { times: 1 });
    github.fail("check-runs", { times: 1, after: true });
    await expect(run()).rejects.toMatchObject({ status: 502 });
    expect(pull.check()).toBeUndefined();
    await expect(run()).rejects.toMatchObject({ status: 502 });
    expect(pull.check().conclusion).toBe("success");
  });
});

test("serves and delivers signed webhooks on loopback", async () => {
  const { github, repo, pull } = start();
  const received = [];
  const receiver = createServer(async (request, response) => {
    const body = await text(request);
    const signature = `sha256=${createHmac("sha256", github.webhooks.secret).update(body).digest("hex")}`;
    received.push([JSON.parse(body).action, request.headers["x-hub-signature-256"] === signature]);
    response.end();
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  try {
    const baseUrl = `${await github.listen()}/api/v3`;
    const octokit = new Octokit({ auth: github.jobToken(repo), baseUrl, log });
    expect(await octokit.graphql("{ viewer { login } }")).toEqual({ viewer: { login: "github-actions[bot]" } });
    github.webhooks.url = `http://127.0.0.1:${receiver.address().port}`;
    github.webhooks.intercept = ({ name }) => (name === "push" ? "drop" : "hold");
    pull.commit({ "a.txt": "b\n" });
    await octokit.pulls.update({ ...HERE, pull_number: 1, title: "New" });
    await github.webhooks.release((held) => held.reverse());
    expect(received).toEqual([
      ["edited", true],
      ["synchronize", true],
    ]);
  } finally {
    await github.close();
    receiver.close();
  }
});
