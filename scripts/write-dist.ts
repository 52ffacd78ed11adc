import { rm } from "node:fs/promises";
import { join } from "node:path";
import { bundleAction, ROOT } from "./build.ts";

const dist = process.argv[2] ?? join(ROOT, "dist");

await rm(dist, { recursive: true, force: true });
await bundleAction(join(dist, "action"));
