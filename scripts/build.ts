import { copyFile, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions } from "esbuild";
import { licenceTexts } from "./licence-texts.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const COMMON = { absWorkingDir: ROOT, bundle: true, platform: "node", logLevel: "warning" } satisfies BuildOptions;

/**
 * Writes the command and the library into `folder`. Their dependencies stay in `node_modules`, where users update them.
 * The Action goes beside them, for the command to copy into a repository.
 */
export async function buildPackage(folder: string): Promise<void> {
  await build({
    ...COMMON,
    entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
    outdir: folder,
    format: "esm",
    target: "node20.18",
    packages: "external",
    splitting: true,
    chunkNames: "parts/[name]-[hash]",
  });
  await bundleAction(join(folder, "action"));
  await copyFile(join(ROOT, "action.yml"), join(folder, "action", "action.yml"));
}

/** Writes the Action into `folder`. A runner installs nothing, so its libraries are in the bundle, and their licences beside it. */
export async function bundleAction(folder: string): Promise<void> {
  const { metafile } = await build({
    ...COMMON,
    entryPoints: { index: "src/action/main.ts" },
    outdir: folder,
    format: "cjs",
    target: "node20.18",
    minify: true,
    legalComments: "none",
    metafile: true,
  });
  await writeFile(join(folder, "package.json"), '{ "type": "commonjs" }\n');
  await writeFile(join(folder, "LICENSES.txt"), await licenceTexts(ROOT, Object.keys(metafile.inputs)));
}

/** Builds the present source into a new folder from which the dependencies resolve. The caller removes it. */
export async function buildToScratch(): Promise<string> {
  const cache = join(ROOT, "node_modules", ".cache");
  await mkdir(cache, { recursive: true });
  const folder = await mkdtemp(join(cache, "ordergate-"));
  await writeFile(join(folder, "package.json"), '{ "type": "module" }\n');
  await buildPackage(folder);
  return folder;
}
