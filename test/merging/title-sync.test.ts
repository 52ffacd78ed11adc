import { expect, test } from "@jest/globals";
import { gateInProcess } from "../support/gate.ts";

test("a worker that has lost its lock sets no title", async () => {
  const { github, world, judgePull } = gateInProcess();
  const pull = world.under("title: sync", { task: "tidy up" });
  const { published } = await judgePull(pull, { mayWrite: () => false });
  expect([published, github.log.count("write")]).toEqual(["abandoned", 0]);
});
