import { tsImport } from "tsx/esm/api";

/** Tests run a bundle of the present source, so they never pass on an old `dist/`. */
export default async function bundleForTests() {
  if (process.env.ORDERGATE_TEST_BUNDLE) return;
  const { bundleToScratch } = await tsImport("../../scripts/bundle.ts", import.meta.url);
  process.env.ORDERGATE_TEST_BUNDLE = globalThis.scratchBundle = await bundleToScratch();
}
