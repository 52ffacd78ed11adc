import { generateKeyPairSync } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { CATALOGUE } from "../../src/model/catalogue.ts";
import { freePort } from "../../stand-in/free-port.ts";
import { METRICS_TOKEN } from "../../stand-in/serve-process.ts";
import { NODES, ordergate, scratch } from "../support/run.ts";
import { concludes, eventually, openPull, stage } from "./support.ts";

const begin = stage();

describe("a running App", () => {
  const beginShared = stage(afterAll);
  let github, createRepo, serveInProcess, app;
  beforeAll(async () => {
    const staged = await beginShared();
    ({ github, createRepo, serveInProcess } = staged);
    app = await staged.serve();
  });
  const get = (path, headers) => fetch(`${app.url}${path}`, { headers });
  const post = async ({ headers, body }) => (await fetch(app.webhookUrl, { method: "POST", headers, body })).status;
  const ping = (payload = {}) => github.webhooks.sign({ id: "1", name: "ping", payload });

  test.each([
    [{ WEBHOOK_SECRET: undefined }, "WEBHOOK_SECRET is not set"],
    [{ WEBHOOK_SECRET: undefined, APP_ID: undefined }, "run `ordergate setup`, or run this beside"],
    [{ WEBHOOK_SECRET: " " }, "WEBHOOK_SECRET is not set"],
    [{ WEBHOOK_SECRET: "development" }, "well-known default"],
    [{ APP_ID: undefined }, "APP_ID is not set"],
    [{ APP_ID: "12x" }, "numeric id"],
    [{ PRIVATE_KEY: undefined }, "Neither PRIVATE_KEY nor PRIVATE_KEY_PATH"],
    [
      { PRIVATE_KEY: "-----BEGIN RSA PRIVATE KEY-----\nhidden\n-----END RSA PRIVATE KEY-----" },
      "not an RSA private key",
    ],
    [{ PRIVATE_KEY: generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }) }, "not an RSA"],
    [{ PRIVATE_KEY: undefined, PRIVATE_KEY_PATH: "hidden.pem" }, "PRIVATE_KEY_PATH names no readable"],
    [{ PORT: "http" }, "PORT must be a whole number"],
    [{ ORDERGATE_REDIS_URL: "hidden@127.0.0.1" }, "must be a URL that starts with redis://"],
  ])("another does not start on bad settings: %#", async (env, message) => {
    const { message: cause, next } = await serveInProcess(env).catch((failure) => failure);
    expect(`${cause} ${next}`).toContain(message);
    expect(`${cause} ${next}`).not.toContain("hidden");
  });

  test("another exits 2 on them, and passes over a folder named .env", async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, ".env"));
    const env = { ...github.appEnv(), PRIVATE_KEY: "hidden" };
    expect(await ordergate(["serve"], { cwd, env, fresh: true })).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(/^ordergate: PRIVATE_KEY is not an RSA private key.\n {2}Next: .*\n$/),
    });
  });

  test.each(NODES)("another reads ./.env, and says only that the port is taken, on %s", async (node) => {
    const cwd = scratch();
    const { GHE_HOST, GHE_PROTOCOL, ...secrets } = github.appEnv();
    writeFileSync(
      join(cwd, ".env"),
      Object.entries(secrets)
        .map(([name, value]) => `${name}=${JSON.stringify(value)}\r\n`)
        .join(""),
    );
    const env = { GHE_HOST, GHE_PROTOCOL, HOST: "127.0.0.1", PORT: new URL(app.url).port };
    expect(await ordergate(["serve"], { cwd, env, node, fresh: true })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/^ordergate: .*EADDRINUSE.*\n {2}Next: .*\n$/),
    });
  });

  test("takes only signed JSON, and logs nothing of the rest", async () => {
    expect(await post(ping())).toBe(200);
    expect(await post({ ...ping(), body: '{"forged":"hidden"}' })).toBe(400);
    expect(await post({ ...ping(), body: "" })).toBe(400);
    expect(await post({ headers: { "content-type": "application/json" }, body: "{}" })).toBe(400);
    await eventually(() => app.lines.some(({ level }) => level === "error"));
    expect(JSON.stringify(app.lines)).not.toContain("hidden");
  });

  test("takes 25 MB, and no more, whether or not the length is declared", async () => {
    const limit = 25 * 1024 * 1024;
    expect(await post(ping({ pad: "x".repeat(limit - 10) }))).toBe(200);
    const { headers, body } = ping({ pad: "x".repeat(limit - 9) });
    expect(await post({ headers, body })).toBe(413);
    const chunked = await new Promise((resolve, reject) => {
      const sent = request(app.webhookUrl, { method: "POST", headers }, (response) =>
        resolve(response.resume().statusCode),
      );
      sent.on("error", reject).write(body);
      sent.end();
    });
    expect(chunked).toBe(413);
  });

  test("acknowledges before it has read anything, and logs the decision", async () => {
    const repo = createRepo();
    await app.idle();
    const resume = github.faults.pause("read", "before", () => github.webhooks.idle());
    const pull = openPull(repo, "fix");
    expect(await eventually(() => app.lines.find(({ msg }) => msg === "decision"))).toMatchObject({
      repository: repo.fullName,
      commit: pull.head.oid,
      pulls: [pull.number],
      state: "waiting",
      refusals: ["review-verdict-missing"],
      result: "written",
      cause: "event",
    });
    resume();
    expect(JSON.stringify(app.lines)).not.toMatch(/ghs_|PRIVATE KEY|stand-in-webhook-secret|"warn"/);
  });

  test("answers probes, and gives metrics only for the token", async () => {
    const statuses = await Promise.all(
      ["/healthz", "/readyz", "/metrics", "/other"].map(async (path) => (await get(path)).status),
    );
    expect(statuses).toEqual([200, 200, 401, 404]);
    expect((await get("/metrics", { authorization: "Bearer wrong" })).status).toBe(401);
    const metrics = await get("/metrics", { authorization: `Bearer ${METRICS_TOKEN}` });
    expect(await metrics.text()).toContain("ordergate_queue_size ");
  });

  test("serves the page of refusals, with an anchor for each code", async () => {
    const page = await (await get("/refusals")).text();
    for (const code of Object.keys(CATALOGUE)) expect(page).toContain(`id="${code.replace(/[<>]/g, "")}"`);
    expect(page).toContain("<code>- &#60;key&#62;: value</code>");
  });
});

test("has no metrics by default, and warns of each thing that its registration lacks", async () => {
  const { github, serveInProcess: serve } = await begin();
  github.app.permissions = { ...github.app.permissions, members: undefined, pull_requests: "read" };
  github.app.events = github.app.events.filter((name) => name !== "merge_group" && name !== "check_run");
  const app = await serve({ ORDERGATE_METRICS_TOKEN: undefined });
  expect((await fetch(`${app.url}/metrics`)).status).toBe(404);
  await eventually(() => app.lines.some(({ msg }) => msg.includes("merge_group")));
  expect(app.lines.filter(({ level }) => level === "warn").map(({ msg }) => msg.split(",")[0])).toEqual([
    "The App lacks the permission members: read",
    "The App lacks the permission pull_requests: write",
    "The App is not subscribed to the event merge_group",
  ]);
});

test.each([
  [{ ORDERGATE_PUBLIC_URL: "https://gate.example/" }, "https://gate.example/refusals#review-verdict-missing"],
  [
    { ORDERGATE_PUBLIC_URL: "https://gate.example", ORDERGATE_DOCS_URL: "https://wiki.example/gate" },
    "https://wiki.example/gate#",
  ],
])("links to the page that its settings name: %#", async (env, link) => {
  const { github, createRepo, serveInProcess } = await begin();
  const repo = createRepo();
  await serveInProcess(env);
  const pull = openPull(repo, "fix");
  expect((await github.until(() => pull.check())).summary).toContain(link);
});

test("starts while GitHub is unreachable, and catches up when it returns", async () => {
  const { github, createRepo, serveInProcess: serve } = await begin();
  const pull = openPull(createRepo(), "fix");
  const port = await freePort();
  await github.close();
  const app = await serve({ GHE_HOST: `127.0.0.1:${port}`, ORDERGATE_SWEEP_SECONDS: "3600" });
  expect((await fetch(`${app.url}/readyz`)).status).toBe(200);
  await eventually(() => app.lines.some(({ msg }) => msg === "will retry"));
  await github.listen(port);
  await concludes(github, pull, "action_required");
});

test("SIGTERM drains the queue", async () => {
  const { github, createRepo, serve } = await begin();
  const repo = createRepo();
  const app = await serve();
  github.faults.pause("POST /graphql", "before", () =>
    eventually(() => app.lines.some(({ msg }) => msg === "stopping")),
  );
  const pulls = Array.from({ length: 60 }, (_, index) => openPull(repo, `fix${index}`));
  await github.webhooks.idle();
  expect(await app.stop()).toBe(0);
  expect(pulls.filter((pull) => pull.check()?.conclusion === "action_required")).toHaveLength(60);
  expect(app.lines.at(-1).msg).toBe("stopped");
});
