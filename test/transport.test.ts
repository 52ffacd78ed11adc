import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test } from "@jest/globals";
import { createSend } from "../src/forges/http.ts";
import { openPull, stage } from "./server/support.ts";
import { relay } from "./support/relay.ts";
import { runActionInProcess } from "./support/run-action.ts";
import { ordergate } from "./support/run.ts";

const begin = stage();

/** Each judges a pull request by way of a relay, and gives its refusal codes as text, which is empty for a pass. */
const HOSTS = {
  async App({ github, serveInProcess }, pull, { host }) {
    await serveInProcess({ GHE_HOST: host });
    pull.announce("reopened", "maintainer");
    const { conclusion, summary } = await github.until(() => pull.check());
    return conclusion === "success" ? "" : summary;
  },
  async Action({ github }, pull, { url }) {
    const event = github.webhooks.last("pull_request");
    const { outputs } = await runActionInProcess(pull.repo, event, { env: { GITHUB_API_URL: url } });
    return pull.status()?.state === "success" ? "" : outputs.refusals;
  },
  async command({ github }, pull, { url }) {
    const env = { GITHUB_API_URL: url, GH_TOKEN: github.userToken() };
    const { code, stdout } = await ordergate(["check", `${pull.repo.fullName}#${pull.number}`], { env });
    return code === 0 ? "" : stdout;
  },
};

/** Its approval rests on a REST read, of the base's activity log. */
function approvedPull({ createRepo }, branch = "fix") {
  const repo = createRepo();
  repo.commit("main", { "pushed.txt": "directly\n" });
  const pull = openPull(repo, branch);
  pull.approve("rita");
  return pull;
}

const JSON_TYPE = { "content-type": "application/json" };

describe.each(Object.entries(HOSTS))("the %s", (_name, judge) => {
  test.each([
    ["is empty", (response) => response.writeHead(200, JSON_TYPE).end()],
    ["is a page", (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Sign in</p>")],
    [
      "redirects without end",
      (response, url) => response.writeHead(301, { ...JSON_TYPE, location: `${url}&a` }).end("[]"),
    ],
    ["breaks off", (response) => response.writeHead(200, JSON_TYPE).write("[", () => response.destroy())],
  ])("doesn't take a reply that %s for a fact", async (_how, answer) => {
    const staged = await begin();
    const line = await relay(
      staged.github,
      ({ url }, response) => url.includes("/activity") && (answer(response, url), true),
    );
    expect(await judge(staged, approvedPull(staged), line)).toContain("forge-unreadable");
  });

  test("follows a redirect, as for a renamed repository", async () => {
    const staged = await begin();
    const moved = [];
    const line = await relay(staged.github, ({ url }, response) => {
      if (!url.includes("/repos/") || url.endsWith("moved=1")) return false;
      moved.push(url);
      return response.writeHead(307, { location: `${url}${url.includes("?") ? "&" : "?"}moved=1` }).end("Moved");
    });
    expect(await judge(staged, approvedPull(staged), line)).toBe("");
    expect(moved).not.toEqual([]);
  });

  test("follows no redirect to another address, and names it", async () => {
    const { github } = await begin();
    const reached = [];
    const other = await relay(github, ({ url }) => void reached.push(url));
    const line = await relay(github, (_, response) => response.writeHead(301, { location: other.url }).end());
    const sent = createSend(line.url, { timeoutMs: 5000 })(line.url, { method: "GET", headers: {} });
    await expect(sent).rejects.toThrow(`a redirect to ${new URL(other.url).origin}`);
    expect(reached).toEqual([]);
  });

  test("names the API's version, and sends text that ends like a big integer as it is", async () => {
    const staged = await begin();
    expect(await judge(staged, approvedPull(staged, 'fix"12n'), await relay(staged.github))).toBe("");
    const versions = staged.github.log.filter().map(({ headers }) => headers["x-github-api-version"]);
    expect(new Set(versions)).toEqual(new Set(["2022-11-28"]));
  });
});

test("the App reaches Enterprise Server through HTTP_PROXY", async () => {
  const { github, createRepo, serve } = await begin();
  const proxy = await relay(github);
  await serve({ GHE_HOST: "ghe.invalid", HTTP_PROXY: proxy.url });
  const pull = openPull(createRepo(), "fix", { review: "none" });
  expect((await github.until(() => pull.check())).conclusion).toBe("success");
  expect([...proxy.tunnels]).toEqual(["ghe.invalid:80"]);
});

describe("a request", () => {
  const GET = { method: "GET", headers: {} };
  const ends = [];
  afterEach(() => ends.splice(0).forEach((end) => end()));

  /** As a proxy it takes each CONNECT, and answers with `onTunnel`. */
  async function listen(answer, onTunnel) {
    const server = createServer((_request, response) => answer(response)).listen(0, "127.0.0.1");
    server.on(
      "connect",
      (_request, socket) => (ends.push(() => socket.destroy()), onTunnel(socket.on("error", () => {}))),
    );
    await once(server, "listening");
    ends.push(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${server.address().port}`;
  }

  test.each([
    ["never starts", () => {}],
    ["never ends", (response) => response.writeHead(200).write("{")],
  ])("whose answer %s times out", async (_how, answer) => {
    const url = await listen(answer);
    await expect(createSend(url, { timeoutMs: 100 })(url, GET)).rejects.toThrow("no answer in 0.1 s");
  });

  test("through a proxy that never answers CONNECT, or opens a tunnel to nowhere, times out", async () => {
    const url = "https://ghe.invalid";
    const attempts = [() => {}, (socket) => socket.write("HTTP/1.1 200 OK\r\n\r\n")].map(async (onTunnel) => {
      const send = createSend(url, { timeoutMs: 100, proxy: await listen(() => {}, onTunnel) });
      return send(url, GET).catch(({ message }) => message);
    });
    expect(await Promise.all(attempts)).toEqual(["no answer in 0.1 s", "no answer in 0.1 s"]);
  });

  test("gets a compressed answer as text, and none that is cut short", async () => {
    const bodies = [gzipSync("[1]"), gzipSync("[1]").subarray(0, -9)];
    const url = await listen((response) => response.writeHead(200, { "content-encoding": "gzip" }).end(bodies.shift()));
    const send = createSend(url, { timeoutMs: 10_000 });
    expect((await send(url, GET)).body).toEqual([1]);
    await expect(send(url, GET)).rejects.toThrow("unexpected end");
  });
});
