import { setFlagsFromString } from "node:v8";

/**
 * The App holds about 20 MB, but on a machine with much memory V8 lets garbage pile up to several times that before it
 * collects. This has it collect sooner, and stops the young generation from growing.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
  setFlagsFromString("--semi-space-growth-factor=1");
}
