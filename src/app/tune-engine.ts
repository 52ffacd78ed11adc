import { setFlagsFromString } from "node:v8";

/**
 * Runs `load` with V8 set up for a small, busy server. The App holds about 20 MB, but on a machine with much memory V8
 * lets garbage pile up to several times that before it collects.
 */
export async function tuneEngine<T>(load: () => Promise<T>): Promise<T> {
  // Before loading, since the collections made then set the heap's first limit.
  setFlagsFromString("--heap-growing-percent=50");
  // Each full collection discards the Markdown parser's optimised code. With inlining, remaking it took a third of the CPU.
  setFlagsFromString("--no-turbo-inlining");
  // Optimising undici's HTTP parser takes more memory than its time is worth.
  setFlagsFromString("--liftoff-only");
  const loaded = await load();
  // Loading has grown the young generation to a size that serves.
  setFlagsFromString("--semi-space-growth-factor=1");
  return loaded;
}
