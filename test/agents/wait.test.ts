import { expect, test } from "@jest/globals";
import { awaitAnswer } from "../../src/engine/await-answer.ts";
import { githubPlatform } from "../../src/forges/github/platform.ts";
import { connectionTo } from "../support/connection.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { ordergate } from "../support/run.ts";

const MINUTE = 60_000;

/** A pull request that waits for a verdict. `events` happen at their minutes of a clock that needs no real time. */
async function waiting() {
  const { github, repo, open, env } = await gatedRepo();
  const pull = open("fix/retry", { review: "named" });
  const platform = githubPlatform(connectionTo(repo, github.userToken()));
  async function wait(events, timeoutMs) {
    let now = 0;
    function sleep(ms) {
      for (const [minute, act] of Object.entries(events))
        if (now < minute * MINUTE && minute * MINUTE <= now + ms) act();
      now += ms;
    }
    const answer = await awaitAnswer(platform, pull.number, timeoutMs, { now: () => now, sleep });
    return { state: answer.state ?? answer, minutes: Math.floor(now / MINUTE) };
  }
  return { github, pull, wait, env };
}

test("it ends within a minute of the verdict, at one read a minute", async () => {
  const { github, pull, wait } = await waiting();
  expect(await wait({ 10: () => pull.approve("rita") })).toEqual({ state: "passed", minutes: 10 });
  // Sixteen looks, of which the first and the last are whole.
  expect(github.log.count()).toBe(3 + 14 + 4);
});

test("it outlasts a short outage", async () => {
  const { github, pull, wait } = await waiting();
  let heal;
  const events = { 4: () => (heal = github.fail("read")), 6: () => heal(), 10: () => pull.approve("rita") };
  expect(await wait(events)).toEqual({ state: "passed", minutes: 10 });
});

test.each([
  ["refused", (pull) => pull.requestChanges("rita"), 1],
  ["merged", (pull) => pull.merge({ bypass: true }), 1],
  ["waiting", () => undefined, 3],
])("it ends as %s", async (state, act, minutes) => {
  const { pull, wait } = await waiting();
  expect(await wait({ 1: () => act(pull) }, 3 * MINUTE)).toEqual({ state, minutes });
});

test("a closed pull request and a lasting outage are failures", async () => {
  const { github, pull, wait } = await waiting();
  let heal;
  await expect(wait({ 1: () => (heal = github.fail("read")) })).rejects.toMatchObject({ status: 502 });
  heal();
  await expect(wait({ 1: () => pull.close() })).rejects.toThrow("is closed");
});

test("the command exits as check does, and names a bad timeout", async () => {
  const { pull, env } = await waiting();
  const check = (...args) => ordergate(["check", "acme/widgets#1", "--wait", ...args], { env: env() });
  expect(await check("--timeout", "0s")).toMatchObject({ code: 3 });
  expect(await check("--timeout", "30")).toMatchObject({ code: 2, stderr: expect.stringContaining("has no unit") });
  pull.approve("rita");
  expect(await check()).toMatchObject({ code: 0 });
});
