import { expect, jest, test } from "@jest/globals";
import { applyPlan } from "../../src/engine/install/protect.ts";
import { GITHUB } from "../../src/forges/github/conventions.ts";

const ask = jest.fn();
jest.unstable_mockModule("../../src/cli/prompt.ts", () => ({ ask, canPrompt: () => true }));
const { choosePolicy } = await import("../../src/cli/init/choose-policy.ts");

test("init asks again after a typo, and keeps the other answers", async () => {
  const answers = ["mona", "rita smith!", "rita", "", "dana"];
  ask.mockImplementation(async () => answers.shift());
  const { text } = await choosePolicy({}, {}, GITHUB);
  expect(ask.mock.calls[2][0]).toContain('"smith!", is not an account');
  expect(text).toMatch(/coordinators: \["mona"][^]*reviewers: \["rita"][^]*override: \["dana"]/);
});

test("protect asks once for all that the gate needs, and apart for what it doesn't", async () => {
  const log = [];
  const step = (name, optional) => ({ name, optional, state: "needed", apply: async () => log.push(`make ${name}`) });
  const plan = { mayAdminister: true, steps: [step("label"), step("rule"), step("titles", true)] };
  const consent = (...answers) => ({
    show: ({ name }) => log.push(`show ${name}`),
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
