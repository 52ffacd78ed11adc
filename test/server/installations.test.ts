import { afterAll, afterEach, beforeAll, expect, test } from "@jest/globals";
import { Octokit } from "@octokit/rest";
import nock from "nock";
import { withTransport } from "../../src/forges/github/api/client.ts";
import { installationToken } from "../../src/forges/github/app/token.ts";
import { isGone, listInstallations, listRepositories } from "../../src/forges/github/app/installations.ts";
import { sendWith } from "../support/connection.ts";

const baseUrl = "http://127.0.0.1:9";
const silent = () => {};
const log = { debug: silent, info: silent, warn: silent, error: silent };
const send = sendWith((...request) => fetch(...request));
const octokit = withTransport(new Octokit({ baseUrl, log }), send);
const api = () => nock(baseUrl);

beforeAll(() => nock.disableNetConnect());
afterEach(() => nock.cleanAll());
afterAll(() => nock.restore());

test("installations are read to their last page, less the suspended", async () => {
  const page = Array.from({ length: 100 }, (_, id) => ({ id, suspended_at: id === 0 ? "2026-01-01T00:00:00Z" : null }));
  api().get("/app/installations?page=1&per_page=100").reply(200, page);
  api()
    .get("/app/installations?page=2&per_page=100")
    .reply(200, [{ id: 100 }]);
  expect((await listInstallations(octokit)).map(({ id }) => id)).toEqual(
    Array.from({ length: 100 }, (_, index) => index + 1),
  );
});

test("repositories with nothing to judge cost no read", async () => {
  const repositories = [{ open_issues_count: 2 }, { open_issues_count: 0 }, { archived: true }, { disabled: true }].map(
    (fields, id) => ({ id, name: "widgets", owner: { login: "acme" }, ...fields }),
  );
  api().get("/installation/repositories").query(true).reply(200, { repositories });
  const worthReading = (await listRepositories(octokit)).filter(({ mayHaveOpenPulls }) => mayHaveOpenPulls);
  expect(worthReading.map(({ repository }) => repository)).toEqual([{ id: 0, owner: "acme", name: "widgets" }]);
});

test.each([
  ["there", [200, { archived: false, disabled: false }], [200, { id: 1 }], false],
  ["unreadable", [502], [502], false],
  ["deleted", [404], [404], true],
  ["archived", [200, { archived: true }], [200, { id: 1 }], true],
  ["public and taken out", [200, {}], [404], true],
  ["transferred", [200, {}], [200, { id: 2 }], true],
])("a repository that is %s", async (_state, repository, installation, gone) => {
  api()
    .get("/repos/acme/widgets")
    .reply(...repository)
    .get("/repos/acme/widgets/installation")
    .reply(...installation);
  expect(await isGone(octokit, { octokit, owner: "acme", name: "widgets" }, 1)).toBe(gone);
});

test("a suspended installation is gone, and one whose token failed is asked for again", async () => {
  const { get: connect } = installationToken(octokit, 1, send);
  const token = (...reply) =>
    api()
      .post("/app/installations/1/access_tokens")
      .reply(...reply);
  token(403, { message: "This installation has been suspended" });
  expect(await connect()).toBeUndefined();
  token(502);
  await expect(connect()).rejects.toMatchObject({ status: 502 });
  token(201, { token: "ghs_1" });
  expect(await Promise.all([connect(), connect()])).toEqual(["ghs_1", "ghs_1"]);
});
