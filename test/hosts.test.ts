import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { decodeExternalId } from "../src/forges/github/results/external-id.ts";
import { startServe } from "../stand-in/serve-process.ts";
import { StandIn } from "../stand-in/stand-in.ts";
import { sample } from "./situations/sample.ts";
import { World } from "./situations/world.ts";
import { codesOf, CONCLUSIONS } from "./support/gate.ts";
import { runAction } from "./support/run-action.ts";
import { CLI, NODES, ordergate } from "./support/run.ts";

const STATUSES = { waiting: "pending", refused: "failure" };
const EXIT_CODES = { waiting: 3, refused: 1 };

const github = new StandIn();
const usualQuirks = { ...github.quirks };
let app;
let owners = 0;

beforeAll(async () => {
  github.limits.lift();
  await github.listen();
  app = await startServe(github, { cli: CLI, env: { ORDERGATE_SWEEP_SECONDS: "0" } });
  // Each situation is delivered once it is whole, as the other hosts see it.
  github.webhooks.intercept = () => "drop";
});

afterAll(async () => {
  await app.stop();
  await github.close();
});

/** What a check shows, less the links, which each host points at its own copy of the docs. */
const shown = ({ conclusion, title, summary, text, annotations }) => ({
  conclusion,
  title,
  summary: summary.replace(/\[(`[\w-]+`)\]\(<.*?>\)/g, "$1"),
  text,
  annotations,
});

function eventsAbout(pull) {
  return pull.repo.pulls.map((one) => {
    one.announce(one.state === "OPEN" ? "reopened" : "closed", "maintainer");
    return { pull: one, event: github.webhooks.last("pull_request") };
  });
}

describe.each(sample())("the App, the Action and the command agree on %s", (_, situations) => {
  const rows = situations.map((situation) => [situation.name, situation]);

  test.each(rows)("%s", async (_, { build, state, codes, teams }) => {
    Object.assign(github.quirks, usualQuirks);
    github.log.clear();
    const pull = build(new World(github, `acme${++owners}`));
    const { repo } = pull;
    const events = eventsAbout(pull).filter((one) => one.pull.state === "OPEN" && one.pull.head === pull.head);
    const { event } = events.find((one) => one.pull === pull);
    const others = events.filter((one) => one.pull !== pull);

    for (const one of events) await github.webhooks.send(one.event);
    await app.idle();
    const check = pull.check();
    expect(check.conclusion).toBe(CONCLUSIONS[state]);
    expect(decodeExternalId(check.externalId).state).toBe(state);
    for (const code of codes) expect(check.title + check.summary).toContain(code);

    const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken("maintainer") };
    const command = ordergate(["check", `${repo.fullName}#${pull.number}`, "--json"], { env });

    // A job's own token can't read teams, so those situations need an App's.
    const inputs = teams ? { "app-token": github.installationToken(repo) } : {};
    for (const one of others) await runAction(repo, one.event, { inputs });
    for (const node of NODES) {
      const { code, outputs } = await runAction(repo, event, { node, inputs });
      expect([code, outputs.state, JSON.parse(outputs.refusals).sort()]).toEqual([0, state, [...new Set(codes)]]);
      expect(shown(pull.check(teams ? "ordergate" : "ordergate record"))).toEqual(shown(check));
      if (!teams) expect(pull.status().state).toBe(STATUSES[state] ?? "success");
    }

    const { code, stdout } = await command;
    const answer = JSON.parse(stdout);
    expect([code, answer.state, codesOf(answer.refusals)]).toEqual([EXIT_CODES[state] ?? 0, state, codes]);
  });
});
