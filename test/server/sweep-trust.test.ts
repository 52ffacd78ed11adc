import { afterEach, expect, test } from "@jest/globals";
import * as stories from "../../bench/cost/stories.ts";

let served;
afterEach(() => served.close());

test("one sweep finds a force-push to a stack's base", async () => {
  served = await stories.serveOpenPulls(0);
  const { repo, app } = served;
  const start = repo.tip("main");
  repo.commit("lower", { "risky.ts": "1\n" }, { from: "main" });
  const order = "# ORDER\n\n- branch: upper\n- base: lower\n- task: Do it\n- review: named\n";
  const pull = repo.open("upper", { base: "lower", files: { ".orders/upper.md": order } });
  pull.approve("rita");
  await app.settle();
  expect(await stories.minutesToRepair(served, [pull], () => repo.push("lower", start))).toBeLessThanOrEqual(5);
}, 60_000);
