import { expect, jest, test } from "@jest/globals";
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
