import { tsImport } from "tsx/esm/api";

/** Tests run a build of the present source, so they never pass on an old `lib/` or `dist/`. */
export default async function bundleForTests() {
  if (process.env.ORDERGATE_TEST_BUNDLE) return;
  const { buildToScratch } = await tsImport("../../scripts/build.ts", import.meta.url);
  process.env.ORDERGATE_TEST_BUNDLE = globalThis.scratchBundle = await buildToScratch();
}
