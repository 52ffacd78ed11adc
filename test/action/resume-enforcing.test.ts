import { expect, test } from "@jest/globals";
import { sweepTargets } from "../../src/engine/evaluate/open-targets.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { POLICY } from "../situations/world.ts";
import { hostOn } from "../support/connection.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { runActionInProcess } from "../support/run-action.ts";

test("once the gate enforces again, a sweep first takes back what it only warned of", async () => {
  const { github, repo, open } = await gatedRepo({ files: { [POLICY]: "mode: observe\n" } });
  const sweep = () => runActionInProcess(repo, "schedule", { inputs: { "app-token": github.installationToken(repo) } });
  const [before, warned, after] = ["before", "warned", "after"].map((branch) => open(branch, { review: "named" }));
  await sweep();
  expect(warned.check().conclusion).toBe("neutral");
  for (const pull of [before, after]) pull.commit({ "more.txt": pull.branch });
  repo.commit("main", { [POLICY]: "mode: enforce\n" });

  const { connection, self } = hostOn(repo, "check");
  const { stale } = await sweepTargets(createForge(connection, { self }));
  expect(stale[0].commit).toBe(warned.head.oid);
  await sweep();
  expect(warned.check().conclusion).toBe("action_required");
});
