import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { tsImport } from "tsx/esm/api";

export default async function setUp() {
  if (spawnSync("gitea", ["--version"]).status === 0) process.env.ORDERGATE_TEST_GITEA = "1";
  else if (process.env.ORDERGATE_TEST_TOOLS === "1") throw new Error("gitea is not on the path.");

  // Tests run a build of the present source, so they never pass on an old `lib/` or `dist/`.
  const { buildToScratch } = await tsImport("../../scripts/build.ts", import.meta.url);
  process.env.ORDERGATE_TEST_BUNDLE = await buildToScratch();

  if (!process.env.ORDERGATE_TEST_GITEA) return;
  const { blankDatabase } = await tsImport("../../stand-in/gitea/process.ts", import.meta.url);
  process.env.ORDERGATE_TEST_GITEA_DATABASE = join(process.env.ORDERGATE_TEST_BUNDLE, "gitea.db");
  await blankDatabase(process.env.ORDERGATE_TEST_GITEA_DATABASE);
}
