import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const YOUNG_GENERATION_BYTES = 16 * 1024 * 1024;

/** Collections stand for work done. So many take about 200 evaluations. */
const COLLECTIONS_UNTIL_WARM = 40;

/** Optimising undici's HTTP parser takes more memory than its time is worth. */
const WASM = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

/**
 * An evaluation runs much code a few times each. So the optimiser holds back at first, and leaves the cores to the first
 * burst, and later takes on all of it. Node 20 is slower to warm up and smaller, so it trades more memory for time.
 */
const FLAGS = process.versions.node.startsWith("20.")
  ? {
      cold: [
        "--interrupt-budget=340000",
        "--heap-growing-percent=100",
        "--always-sparkplug",
        "--no-lazy-feedback-allocation",
      ],
      warm: "--interrupt-budget=30000",
    }
  : {
      cold: ["--invocation-count-for-turbofan=15000", "--no-turbo-inlining", "--heap-growing-percent=50"],
      warm: "--invocation-count-for-turbofan=3000",
    };

/**
 * Sets V8 up for a small, busy server, before the App loads. The App holds about 15 MB, but on a machine with much
 * memory V8 lets garbage pile up to several times that before it collects.
 */
export function tuneEngine(): void {
  for (const flag of [...WASM, ...FLAGS.cold]) setFlagsFromString(flag);
  let collections = 0;
  let growth = 2;
  new PerformanceObserver((list) => {
    const wasCold = collections < COLLECTIONS_UNTIL_WARM;
    collections += list.getEntries().length;
    if (wasCold && collections >= COLLECTIONS_UNTIL_WARM) setFlagsFromString(FLAGS.warm);
    const allowed = allowedGrowth();
    if (allowed !== growth) setFlagsFromString(`--semi-space-growth-factor=${(growth = allowed)}`);
  }).observe({ type: "gc" });
}

/** The young generation's limit can't be set in a running process, but its growth can. V8 shrinks it when idle. */
function allowedGrowth(): number {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  // It has two halves. `space_size` won't do, since it leaves out the spare one whenever V8 has released that.
  const size = young ? 2 * (young.space_used_size + young.space_available_size) : 0;
  return 2 * size <= YOUNG_GENERATION_BYTES ? 2 : 1;
}
