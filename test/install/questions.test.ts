import { expect, jest, test } from "@jest/globals";
import { applyPlan } from "../../src/engine/install/apply-plan.ts";
import { planInstall } from "../../src/engine/install/install.ts";
import { GITHUB } from "../../src/forges/github/conventions.ts";
import { createOctokit } from "../../src/forges/github/connect/client.ts";
import { githubPlatform } from "../../src/forges/github/platform.ts";
import { gatedRepo } from "../support/gated-repo.ts";

const ask = jest.fn();
jest.unstable_mockModule("../../src/cli/prompt.ts", () => ({ ask, canPrompt: () => true, confirm: jest.fn() }));
const { choosePolicy } = await import("../../src/cli/commands/init.ts");

test("init asks again after a typo, and keeps the other answers", async () => {
  const answers = ["mona", "rita smith!", "rita", "", "dana"];
  ask.mockImplementation(async () => answers.shift());
  const { text } = await choosePolicy({}, {}, GITHUB);
  expect(ask.mock.calls[2][0]).toContain('"smith!", is not an account');
  expect(text).toMatch(/coordinators: \["mona"][^]*reviewers: \["rita"][^]*override: \["dana"]/);
});

test("protect asks once for all that the gate needs, and apart for what it doesn't", async () => {
  const log = [];
  const step = (name, optional) => ({ heading: name, optional, apply: async () => log.push(`make ${name}`) });
  const plan = { steps: { label: step("label"), rule: step("rule"), titles: step("titles", true) } };
  const consent = (...answers) => ({
    show: ({ heading }) => log.push(`show ${heading}`),
    agrees: async () => answers.shift(),
  });
  await expect(applyPlan(plan, consent(false))).rejects.toThrow("Nothing was changed");
  expect(log.splice(0)).toEqual(["show label", "show rule"]);
  expect(await applyPlan(plan, consent(true, false))).toEqual({
    label: "changed",
    rule: "changed",
    titles: "declined",
  });
  expect(log).toEqual(["show label", "show rule", "make label", "make rule", "show titles"]);
});

test.each([
  [
    [],
    [
      ["agents", ["agent"]],
      ["reviewers", ["agent", "maintainer"]],
    ],
    "agents' accounts: rita;",
  ],
  [
    ["gateUser", "webhookUrl"],
    [
      ["gateUser", undefined],
      ["webhookUrl", undefined],
    ],
    "agents' accounts: agent;",
  ],
])("where the forge lacks %j, install asks two questions and then whether to go ahead", async (lacks, asked, said) => {
  const { github } = await gatedRepo({ asWritten: true });
  const octokit = createOctokit(github.url, github.userToken());
  const platform = githubPlatform({ owner: "acme", name: "widgets", octokit });
  const { installation } = platform.protection;
  const survey = await installation.survey();
  installation.survey = async () => ({ ...survey, lacks });
  installation.planHost = async () => ({ steps: {}, rule: {} });
  const ask = jest.fn(async (key) => (key === "agents" ? ["rita"] : undefined));
  const plan = await planInstall(platform, { ask });
  expect([ask.mock.calls, plan.notes]).toEqual([asked, [expect.stringContaining(said)]]);
  expect(Object.values(plan.steps).filter((step) => step?.optional)).toEqual([]);
});
