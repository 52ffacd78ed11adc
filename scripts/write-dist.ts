import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { bundle, ROOT } from "./bundle.ts";

const dist = process.argv[2] ?? join(ROOT, "dist");
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

await rm(dist, { recursive: true, force: true });
await bundle(dist);
execFileSync(process.execPath, [tsc, "-p", "tsconfig.types.json", "--outDir", join(dist, "types")], {
  cwd: ROOT,
  stdio: "inherit",
});
