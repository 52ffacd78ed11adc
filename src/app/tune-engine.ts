import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const YOUNG_GENERATION_BYTES = 16 * 1024 * 1024;

/** Optimising undici's HTTP parser takes more memory than its time is worth. */
const WASM = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

/**
 * An evaluation runs much code a few times each, so the optimiser waits five times its usual while, and leaves the
 * cores to the first burst. Node 20 is slower to warm up and smaller, so it trades more memory for time.
 */
const BY_VERSION = process.versions.node.startsWith("20.")
  ? ["--interrupt-budget=340000", "--heap-growing-percent=100", "--always-sparkplug", "--no-lazy-feedback-allocation"]
  : ["--invocation-count-for-turbofan=15000", "--heap-growing-percent=50"];

/**
 * Sets V8 up for a small, busy server, before the App loads. The App holds about 15 MB, but on a machine with much
 * memory V8 lets garbage pile up to several times that before it collects.
 */
export function tuneEngine(): void {
  for (const flag of [...WASM, ...BY_VERSION]) setFlagsFromString(flag);
  boundYoungGeneration();
}

/** Its limit can't be set in a running process, but its growth can. V8 shrinks it when idle, and then it may grow again. */
function boundYoungGeneration(): void {
  let growth = 2;
  new PerformanceObserver(() => {
    const size = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_size ?? 0;
    const allowed = 2 * size <= YOUNG_GENERATION_BYTES ? 2 : 1;
    if (allowed !== growth) setFlagsFromString(`--semi-space-growth-factor=${(growth = allowed)}`);
  }).observe({ type: "gc" });
}
