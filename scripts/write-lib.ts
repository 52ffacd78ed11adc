import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildPackage, ROOT } from "./build.ts";

const lib = join(ROOT, "lib");
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");

await rm(lib, { recursive: true, force: true });
await buildPackage(lib);
execFileSync(process.execPath, [tsc, "--project", "tsconfig.types.json"], { cwd: ROOT, stdio: "inherit" });
