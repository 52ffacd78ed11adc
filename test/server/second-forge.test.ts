import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { gatePlatform } from "../../src/forges/github/gate-platform.ts";
import { hostOn } from "../support/connection.ts";
import { concludes, eventually, openPull, stage } from "./support.ts";

const begin = stage(afterAll);
let first, second, repo, app;

/** A forge with one token, no installations, no limits and no merge queue, which gates with a status. */
function plainForge() {
  const repository = { id: repo.databaseId, owner: repo.owner.login, name: repo.name };
  const { connection, self } = hostOn(repo, "status");
  const platform = gatePlatform(connection, { self, posts: "status" });
  return {
    name: "plain",
    webhookPath: "/api/plain/webhooks",
    async receive({ headers, body }) {
      if (headers["x-hub-signature-256"] !== "sound") return { refused: "The signature does not match." };
      const tasks = [{ kind: "commit", repository, target: JSON.parse(body) }];
      return { installation: 1, tasks, changed: { repository: repository.id } };
    },
    examine: async () => [],
    installations: async () => [{ id: 1, covers: () => true, since: 0 }],
    admit: async () => ({
      open: () => ({ ...platform, facts: { ...platform.facts, readQueue: undefined } }),
      repositories: async () => [{ repository, isPrivate: false, mayHaveOpenPulls: true }],
      isGone: async () => false,
      release() {},
    }),
  };
}

beforeAll(async () => {
  [first, second] = [await begin(), await begin()];
  repo = second.createRepo({}, "plain");
  openPull(repo, "missed");
  const env = { ORDERGATE_SWEEP_SECONDS: "3600", ORDERGATE_PUBLIC_URL: "https://gate.example" };
  app = await first.serveInProcess(env, { others: [plainForge()] });
});

async function deliver({ head, number }, signature = "sound") {
  const body = JSON.stringify({ commit: head.oid, pulls: [{ number }] });
  const init = { method: "POST", headers: { "x-hub-signature-256": signature }, body };
  return (await fetch(`${app.url}/api/plain/webhooks`, init)).status;
}

const badge = async (pull) =>
  (await (await fetch(`${app.url}/badge/${pull.repo.fullName}/pull/${pull.number}.json`)).json()).message;

test("the sweep covers a second forge", async () => {
  const decision = await eventually(() => app.lines.find(({ msg }) => msg === "decision"));
  expect(decision).toMatchObject({ forge: "plain", pulls: [1], state: "waiting", result: "written", cause: "sweep" });
});

test("each forge has its own path, on one queue and with one set of badges", async () => {
  await app.idle();
  const [onFirst, onSecond] = [openPull(first.createRepo(), "fix"), openPull(repo, "fix", { review: "none" })];
  expect([await deliver(onSecond, "forged"), await deliver(onSecond)]).toEqual([400, 200]);
  await concludes(first.github, onFirst, "action_required");
  await app.idle();
  expect(onSecond.status().state).toBe("success");
  expect([await badge(onFirst), await badge(onSecond)]).toEqual([expect.stringContaining("waiting"), "passed"]);
});
