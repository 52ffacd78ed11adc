import { afterEach, expect, jest, test } from "@jest/globals";
import { parseRemoteUrl } from "../../src/forges/git/remote.ts";
import { chooseHost } from "../../src/forges/github/connect/choose-host.ts";
import { locatePull, locateRepository } from "../../src/cli/connect.ts";
import { siteOfRemote } from "../../src/forges/pick-platform.ts";
import { repository } from "../support/clone.ts";
import { ordergate } from "../support/run.ts";

const setEnv = (env) => jest.replaceProperty(process, "env", env);
afterEach(() => jest.restoreAllMocks());

test.each([
  "acme/widgets#12",
  " acme/widgets#12\n",
  "acme/widgets/pull/12",
  "github.com/acme/widgets/pull/12",
  "https://github.com/acme/widgets/pull/12/files?w=1#diff-3",
  "https://github.com/acme/widgets/pull/12#issuecomment-99",
  "git.example.com/acme/widgets#12",
])("%j is a pull request", async (text) => {
  expect(await locatePull(text)).toMatchObject({ owner: "acme", name: "widgets", pull: 12 });
});

test.each(["12", "#12"])("%j is the clone's pull request", async (text) => {
  const repo = repository();
  repo.git("remote", "add", "origin", "https://github.com/acme/widgets.git");
  jest.spyOn(process, "cwd").mockReturnValue(repo.root);
  expect(await locatePull(text)).toMatchObject({ owner: "acme", name: "widgets", pull: 12 });
});

test.each([
  "",
  "0",
  "widgets#12",
  "acme/../x#12",
  "acme/widgets#1e3",
  "https://github.com/acme/widgets/issues/12",
  "https://github.com/acme/widgets/issues/5#12",
])("%j is no pull request", (text) => expect(locatePull(text)).rejects.toThrow("is not a pull request"));

test("a token in a bad URL is not repeated", async () => {
  await expect(locatePull("https://mona:secret@github.com/acme")).rejects.toThrow('"https://github.com/acme" is not');
});

test.each([
  ["acme/widgets", "https://api.github.com", true],
  ["git@github.com:acme/widgets.git", "https://api.github.com", true],
  ["ssh://git@ssh.github.com:443/acme/widgets.git", "https://api.github.com", true],
  ["http://www.GitHub.com/acme/widgets/", "https://api.github.com", true],
  ["https://octo.ghe.com/acme/widgets", "https://api.octo.ghe.com", true],
  ["octo@octo.ghe.com:acme/widgets.git", "https://api.octo.ghe.com", true],
  ["https://git.example.com:8443/acme/widgets.git", "https://git.example.com:8443/api/v3", false],
  ["ssh://git@git.example.com:2222/acme/widgets", "https://git.example.com/api/v3", false],
  ["http://git.example.com/acme/widgets", "https://git.example.com/api/v3", false],
  ["https://github.com.example.com/acme/widgets", "https://github.com.example.com/api/v3", false],
  ["https://github.com@example.com/acme/widgets", "https://example.com/api/v3", false],
])("%s is served by %s", async (text, apiUrl, trusted) => {
  setEnv({});
  const { owner, name } = await locateRepository(text);
  const { server } = parseRemoteUrl(text);
  expect({ ...chooseHost(server), owner, name }).toMatchObject({ owner: "acme", name: "widgets", apiUrl, trusted });
});

test("GITHUB_API_URL is the user's own choice", () => {
  setEnv({ GITHUB_API_URL: "https://git.example.com/api/v3/" });
  expect(chooseHost()).toEqual({
    name: "git.example.com",
    apiUrl: "https://git.example.com/api/v3",
    webUrl: "https://git.example.com",
    trusted: true,
  });
});

test("a URL on another host than GITHUB_API_URL is refused", async () => {
  const env = { GITHUB_API_URL: "https://one.invalid/api/v3" };
  expect(await ordergate(["check", "https://other.invalid/acme/widgets/pull/1"], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("The URL is on other.invalid"),
  });
});

const GITEA = { GITEA_URL: "https://git.example.com/git/" };

test.each([
  ["the.team/widgets#12", "Gitea"],
  ["https://git.example.com/git/the.team/widgets/pulls/12/files", "Gitea"],
  ["GIT.example.com/git/the.team/widgets/pulls/12", "Gitea"],
  ["ssh://git@git.example.com:2222/the.team/widgets.git#12", "Gitea"],
  ["git@git.example.com:the.team/widgets.git#12", "Gitea"],
  ["https://github.com/the.team/widgets/pull/12", "GitHub"],
  ["https://git.example.com:8443/the.team/widgets#12", "GitHub"],
  ["https://git.example.com@example.com/the.team/widgets#12", "GitHub"],
])("with GITEA_URL, %s is on %s", async (text, name) => {
  setEnv(GITEA);
  const site = { conventions: { name } };
  expect(await locatePull(text)).toMatchObject({ owner: "the.team", name: "widgets", site, pull: 12 });
});

test("with GITEA_URL, a clone has Gitea's conventions unless its remote is elsewhere", async () => {
  setEnv(GITEA);
  const remotes = ["", "git@git.example.com:acme/widgets", "git@github.com:acme/widgets"];
  const sites = await Promise.all(remotes.map((url) => siteOfRemote(parseRemoteUrl(url).server)));
  expect(sites.map(({ conventions }) => conventions.name)).toEqual(["Gitea", "Gitea", "GitHub"]);
});

test.each([
  [{}, "https://git.example.com/git/acme/widgets/pulls/12"],
  [{}, "https://git.example.com/acme/widgets/pulls/12"],
  [GITEA, "https://git.example.com/other/acme/widgets/pulls/12"],
  [GITEA, "https://other.example.com/acme/widgets/pulls/12"],
])("with %j, %s needs GITEA_URL set to its server", async (env, text) => {
  setEnv(env);
  await expect(locatePull(text)).rejects.toMatchObject({ next: expect.stringContaining("GITEA_URL") });
});
