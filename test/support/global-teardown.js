import { rm } from "node:fs/promises";

export default async function removeBundle() {
  if (globalThis.scratchBundle) await rm(globalThis.scratchBundle, { recursive: true, force: true });
}
