import { expect, test } from "@jest/globals";
import { gateInProcess } from "../support/gate.ts";

const requested = (pull) =>
  [...[...pull.requested].map(({ login }) => login), ...[...pull.requestedTeams].map(({ slug }) => slug)].sort();

test("those whom the order names are asked once, and then an evaluation writes nothing", async () => {
  const { github, world, judgePull } = gateInProcess();
  world.create();
  world.team("core", ["ravi"]);
  const pull = world.open({ review: "named @rita @acme/core" });
  await judgePull(pull);
  expect(requested(pull)).toEqual(["core", "rita"]);
  pull.removeRequest("rita");
  github.log.clear();
  await judgePull(pull);
  expect([requested(pull), github.log.count("write")]).toEqual([["core"], 0]);
});

test("a draft is asked about once it is ready, though its result stays the same", async () => {
  const { world, judgePull } = gateInProcess();
  const pull = world.open({ review: "named @rita" }, { draft: true });
  await judgePull(pull);
  expect(requested(pull)).toEqual([]);
  pull.isDraft = false;
  await judgePull(pull);
  expect(requested(pull)).toEqual(["rita"]);
});

test("a request that fails holds up neither the result nor the other requests", async () => {
  const { github, world, judgePull } = gateInProcess();
  const pull = world.open({ review: "named @rita @ravi" });
  github.fail(({ body }) => body?.reviewers?.includes("rita"), { status: 422 });
  const warnings = [];
  const { published } = await judgePull(pull, { warn: (text) => warnings.push(text) });
  expect([published, pull.check().conclusion, requested(pull)]).toEqual(["written", "action_required", ["ravi"]]);
  expect(warnings).toEqual([expect.stringContaining("could not be requested from @rita")]);
});

test("with nobody to ask, an evaluation is two calls", async () => {
  const { github, world, judgePull } = gateInProcess();
  await judgePull(world.open({ review: "named" }));
  expect(github.log.count()).toBe(2);
});
