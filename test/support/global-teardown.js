import { rm } from "node:fs/promises";

export default async function tearDown() {
  await rm(process.env.ORDERGATE_TEST_BUNDLE, { recursive: true, force: true });
  if (!process.env.ORDERGATE_TEST_GITEA)
    console.log("\nThe tests on a real Gitea were skipped: gitea is not on the path.");
}
