import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { judgeCommit } from "../../src/engine/evaluate/judge-commit.ts";
import { publish } from "../../src/engine/reconcile/publish.ts";
import { connectGitea } from "../../src/forges/gitea/client.ts";
import { giteaPlatform } from "../../src/forges/gitea/platform.ts";
import { serveOn } from "../../stand-in/gitea/gate.ts";
import { expectAnswer } from "../situations/expect-answer.ts";
import { sample } from "../situations/sample.ts";
import { scriptOf } from "../situations/script.ts";
import { expectedOn } from "../situations/world.ts";
import { describeOnGitea, useGitea } from "../support/gitea.ts";
import { CLI } from "../support/run.ts";
import { GATE, Play } from "./situations/play.ts";

const STATUSES = { waiting: "pending", refused: "failure" };

/** Of what a situation may need, Gitea has none: no bots, no clock to hold, and none of GitHub's quirks. */
const MEETS = [];

let owners = 0;
const groups = sample().flatMap(([group, situations]) => {
  const rows = situations.map((situation) => ({ situation, ...scriptOf(situation, `acme${++owners}`) }));
  const met = rows.filter(({ needs }) => needs.every((need) => MEETS.includes(need)));
  return met.length > 0 ? [{ group, rows: met }] : [];
});

describeOnGitea("on Gitea, through the server", () => {
  const gitea = useGitea({ quickHooks: true, settings: "[queue]\nBATCH_LENGTH = 1\nMAX_WORKERS = 8\n" });
  let gate;

  beforeAll(async () => {
    gate = await serveOn(gitea.url, await gitea.account(GATE), { cli: CLI, env: { ORDERGATE_SWEEP_SECONDS: "0" } });
    const config = { url: gate.hookUrl, secret: gate.webhooks.secret, content_type: "json", is_system_webhook: "true" };
    const events = ["push", "delete", "pull_request"];
    await gitea.admin.api("POST", "/admin/hooks", { type: "gitea", active: true, events, config });
  });
  afterAll(() => gate?.stop());

  /** What the sweep, or a request to merge, does. */
  async function judgeAfresh(play, { number, head }) {
    const [owner, name] = play.fullName().split("/");
    const connection = { ...connectGitea({ url: gitea.url, token: (await gitea.account(GATE)).token }), owner, name };
    const { facts, publisher } = giteaPlatform(connection, { gate: GATE });
    const { outcome, retry } = await judgeCommit(facts, { commit: play.copy.idOf(head), pulls: [{ number }] });
    if (outcome) await publish(publisher, outcome, { written: new Map() });
    return { retry, decision: outcome?.decisions.find(({ pull }) => pull.number === number) };
  }

  describe.each(groups)("$group", ({ rows }) => {
    for (const { situation, ...script } of rows) {
      const timeout = 60_000 + 10_000 * script.steps.length;
      test.concurrent(
        situation.name,
        async () => {
          const { pull } = script;
          const play = new Play(gitea, gate, script);
          const heard = await play.run();
          const statusNow = async () =>
            (await play.call(GATE, "GET", `/commits/${play.copy.idOf(pull.head)}/status`)).statuses.find(
              ({ context }) => context === "ordergate",
            );
          const served = await statusNow();

          const { decision, retry } = await judgeAfresh(play, pull);
          const status = await statusNow();
          const comments = await play.call(GATE, "GET", `/issues/${pull.number}/comments`);
          const { says, ...expected } = expectedOn("Gitea", situation);
          const shown = [status.description, ...comments.map(({ body }) => body)].join("\n");
          // The gate merges with the subject whatever the title is, so it gives no notice of a difference.
          const notices = expected.notices?.filter((code) => code !== "title-differs");
          if (notices && decision.subject)
            expect(decision.subject !== decision.pull.title).toBe(notices.length < expected.notices.length);
          expectAnswer(
            { ...expected, notices, says: says?.map((words) => play.copy.text(words).replace("GitHub", "Gitea")) },
            decision,
            shown,
          );
          expect([retry, comments.length, status.status]).toEqual([
            undefined,
            1,
            STATUSES[expected.state] ?? "success",
          ]);
          if (heard) expect([served.status, served.description]).toEqual([status.status, status.description]);
        },
        timeout,
      );
    }
  });
});
