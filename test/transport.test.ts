import { describe, expect, test } from "@jest/globals";
import { openPull, stage } from "./server/support.ts";
import { relay } from "./support/relay.ts";
import { runAction } from "./support/run-action.ts";
import { ordergate } from "./support/run.ts";

const begin = stage();

/** Each judges a pull request by way of a relay, and gives its refusal codes as text, which is empty for a pass. */
const HOSTS = {
  async App({ github, serve }, pull, { host }) {
    await serve({ GHE_HOST: host });
    pull.announce("reopened", "maintainer");
    const { conclusion, summary } = await github.until(() => pull.check());
    return conclusion === "success" ? "" : summary;
  },
  async Action({ github }, pull, { url }) {
    const event = github.webhooks.last("pull_request");
    const { outputs } = await runAction(pull.repo, event, { env: { GITHUB_API_URL: url } });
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

  test("sends text that ends like a big integer as it is", async () => {
    const staged = await begin();
    expect(await judge(staged, approvedPull(staged, 'fix"12n'), await relay(staged.github))).toBe("");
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
