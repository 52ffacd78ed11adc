import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach, expect, test } from "@jest/globals";
import { repository } from "../support/clone.ts";
import { ordergate, scratch } from "../support/run.ts";

let requests, reply;
const server = createServer(async (request, response) => {
  const { owner, name } = JSON.parse((await text(request)) || "{}").variables ?? {};
  requests.push([request.url, owner && `${owner}/${name}`, request.headers.authorization].filter(Boolean).join(" "));
  const { status, headers = {}, body = { message: "No" } } = reply;
  response.writeHead(status, {
    "content-type": typeof body === "string" ? "text/html" : "application/json",
    ...headers,
  });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
});
server.on("connect", (request, socket) => {
  requests.push(`CONNECT ${request.url}`);
  socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => server.close());
beforeEach(() => {
  requests = [];
  reply = { status: 404 };
});

const HOST = `127.0.0.1:${server.address().port}`;
const API = { GITHUB_API_URL: `http://${HOST}` };
const LINK = `http://${HOST}/acme/widgets/pull/1`;
const PULL = "/graphql acme/widgets";

/** Like the real `gh`, it hands back a token from the environment for any host. */
function withGh(stored) {
  const bin = scratch();
  const script = `#!/bin/sh\n[ "$*" = "auth token --hostname=${HOST}" ] && echo "\${GH_ENTERPRISE_TOKEN:-${stored}}"\n`;
  writeFileSync(join(bin, "gh"), script, { mode: 0o755 });
  return { PATH: bin + delimiter + process.env.PATH };
}

const run = (pull, env, cwd) =>
  ordergate(["verdict", pull, "--sha", "a".repeat(40), "--verdict", "accept"], { env, cwd });

test.each([
  ["GH_TOKEN first", "acme/widgets#1", { ...API, GH_TOKEN: "one\n", GITHUB_TOKEN: "two" }, `${PULL} token one`],
  ["then GITHUB_TOKEN", "acme/widgets#1", { ...API, GH_TOKEN: "", GITHUB_TOKEN: "two" }, `${PULL} token two`],
  ["then gh's", "acme/widgets#1", API, `${PULL} token stored`],
  ["gh's alone for a link", LINK, { GH_TOKEN: "one", GH_ENTERPRISE_TOKEN: "two" }, `/api${PULL} token stored`],
  [
    "the server's for GH_HOST",
    LINK,
    { GH_HOST: HOST, GH_TOKEN: "one", GH_ENTERPRISE_TOKEN: "two" },
    `/api${PULL} token two`,
  ],
])("the token: %s", async (_, pull, env, request) => {
  await run(pull, { ...withGh("stored"), ...env });
  expect(requests).toEqual([request]);
});

test("a host that only a link names gets no token from the environment", async () => {
  const { code, stderr } = await run(LINK, { ...withGh(""), GH_TOKEN: "one", GH_ENTERPRISE_TOKEN: "two" });
  expect([code, requests, stderr]).toEqual([2, [], expect.stringContaining(`GITHUB_API_URL=http://${HOST}/api/v3`)]);
});

test("each forge gets its own token, and no other", async () => {
  const tokens = { GH_TOKEN: "github", GITEA_TOKEN: "gitea\n" };
  await run(`http://${HOST}/git/acme/widgets/pulls/1`, { ...API, ...tokens, GITEA_URL: `http://${HOST}/git/api/v1` });
  expect(new Set(requests.splice(0).map((line) => line.replace(/repos\S*|user/, "…")))).toEqual(
    new Set(["/git/api/v1/… token gitea"]),
  );
  await run(LINK, { ...API, ...tokens, GITEA_URL: "https://gitea.invalid" });
  expect(requests).toEqual([`${PULL} token github`]);
});

test.each([
  [{ GITEA_URL: `http://${HOST}`, GH_TOKEN: "secret" }, "GITEA_TOKEN is not set"],
  [{ GITEA_URL: `http://${HOST}`, GITEA_TOKEN: "secret\nvalue" }, "GITEA_TOKEN holds characters"],
  [{ GITEA_URL: HOST, GITEA_TOKEN: "secret" }, "GITEA_URL is not a plain"],
  [{ GITEA_URL: `http://mona:secret@${HOST}`, GITEA_TOKEN: "secret" }, "GITEA_URL is not a plain"],
  [{ GITEA_TOKEN: "secret" }, "selects no server without GITEA_URL"],
])("settings for Gitea that can't work are named: %#", async (env, cause) => {
  const { code, stderr } = await run("acme/widgets#1", { ...withGh(""), ...API, ...env });
  expect([code, requests, stderr]).toEqual([2, [], expect.stringContaining(cause)]);
  expect(stderr).not.toContain("secret");
});

test("a malformed token is not printed", async () => {
  const { code, stderr } = await run("acme/widgets#1", { ...API, GH_TOKEN: "secret\nvalue" });
  expect([code, stderr]).toEqual([2, expect.not.stringContaining("secret")]);
});

test("a number means the repository that the clone's pull requests go to", async () => {
  const repo = repository();
  repo.git("remote", "add", "origin", "git@github.com:mona/fork.git");
  repo.git("remote", "add", "upstream", "https://github.com/acme/widgets.git");
  await run("1", { ...API, GH_TOKEN: "one" }, repo.root);
  repo.git("config", "remote.origin.gh-resolved", "base");
  await run("1", { ...API, GH_TOKEN: "one" }, repo.root);
  expect(requests).toEqual([`${PULL} token one`, "/graphql mona/fork token one"]);
});

test("requests go through HTTPS_PROXY", async () => {
  const env = { GITHUB_API_URL: "https://github.invalid/api/v3", GH_TOKEN: "one", HTTPS_PROXY: `http://${HOST}` };
  expect(await run("acme/widgets#1", env)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("did not answer"),
  });
  expect(requests).toEqual(["CONNECT github.invalid:443"]);
});

test.each([
  [{ status: 401 }, "gh auth login"],
  [{ status: 404 }, "the token can see the repository"],
  [
    { status: 403, headers: { "x-accepted-github-permissions": "pull_requests=write" } },
    "a token with pull_requests=write",
  ],
  [{ status: 403, headers: { "retry-after": "30" } }, "in 30 seconds"],
  [{ status: 403, headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "86400" } }, "after 1970-01-02"],
  [{ status: 502, body: "<html>A page</html>" }, "try again"],
])("%j has a next step", async (answer, next) => {
  reply = answer;
  const { code, stderr } = await run("acme/widgets#1", { ...API, GH_TOKEN: "secret" });
  expect([code, stderr.split("Next: ")[1]]).toEqual([2, expect.stringContaining(next)]);
  expect(stderr).not.toMatch(/secret|html/);
});
