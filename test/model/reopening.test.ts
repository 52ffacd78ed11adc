import { expect, test } from "@jest/globals";
import { gateInProcess } from "../support/gate.ts";

const merged = (world, branch) => world.open(null, { branch, files: { [branch]: branch } }).merge();

test("an approval is stale when the base loses a merged commit while the pull request is closed", async () => {
  const { world, judgePull } = gateInProcess();
  world.create();
  merged(world, "first");
  merged(world, "taken-back");
  const pull = world.open({ review: "named" });
  pull.approve("rita");
  expect((await judgePull(pull)).decision.state).toBe("passed");
  pull.close();
  world.repo.push("main", world.repo.pulls[0].mergeCommit);
  pull.reopen();
  expect((await judgePull(pull)).decision.state).toBe("waiting");
});

test.each([false, true])("an everyday reopening keeps an approval (log hidden: %s)", async (hidden) => {
  const { github, world, judgePull } = gateInProcess();
  github.quirks.activityUnavailable = hidden;
  world.create();
  merged(world, "first");
  const pull = world.open({ review: "named" });
  await judgePull(pull);
  github.clock.tick();
  pull.approve("rita");
  pull.close();
  merged(world, "meanwhile");
  pull.reopen();
  expect((await judgePull(pull)).decision.state).toBe("passed");
});
