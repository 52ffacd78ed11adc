import { chmod, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The server's libraries load from `node_modules`. The rest is bundled, since resolving modules dominates start-up. */
const SERVER_LIBRARIES = ["probot", "bullmq", "ioredis", "prom-client"];

/** Smaller forms of libraries. Yaml's is the same code as ES modules, from which what is unused can be left out. */
const SLIM = {
  yaml: "./node_modules/yaml/browser/index.js",
  "@octokit/plugin-rest-endpoint-methods": "./scripts/slim/rest-endpoint-methods.cjs",
};

/** Node starts a CommonJS script sooner than a module, and only a script can have a code cache. */
const SCRIPT: BuildOptions = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  platform: "node",
  format: "cjs",
  target: "node20.18",
  legalComments: "linked",
  logLevel: "warning",
  alias: SLIM,
};

const MODULES: BuildOptions = {
  ...SCRIPT,
  format: "esm",
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
};

/** Writes the command, the library and the Action into `directory`. */
export async function bundle(directory: string): Promise<void> {
  // Two of the Action's libraries each install their own copy, and one is enough.
  const undici = dirname(createRequire(import.meta.resolve("@actions/github")).resolve("undici"));
  await Promise.all([
    build({
      ...MODULES,
      entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
      outdir: directory,
      splitting: true,
      chunkNames: "chunks/[name]-[hash]",
      external: SERVER_LIBRARIES,
    }),
    build({
      ...SCRIPT,
      entryPoints: { bin: "src/cli/bin.ts", quick: "src/cli/quick.ts" },
      outdir: directory,
      outExtension: { ".js": ".cjs" },
      // Undici serves only a proxy here, and would double the script.
      external: ["undici"],
    }),
    build({
      ...SCRIPT,
      entryPoints: { "action/index": "src/action/main.ts" },
      outdir: directory,
      alias: {
        ...SLIM,
        "node:http2": "./scripts/slim/http2.cjs",
        undici: "./scripts/slim/undici.cjs",
        "whole-undici": undici,
      },
    }),
  ]);
  await writeFile(join(directory, "action", "package.json"), '{ "type": "commonjs" }\n');
  for (const file of ["bin.cjs", "cli.js"]) await chmod(join(directory, file), 0o755);
}

/** Bundles the present source into a new folder from which the server's libraries resolve. The caller removes it. */
export async function bundleToScratch(): Promise<string> {
  const cache = join(ROOT, "node_modules", ".cache");
  await mkdir(cache, { recursive: true });
  const directory = await mkdtemp(join(cache, "ordergate-"));
  await writeFile(join(directory, "package.json"), '{ "type": "module" }\n');
  await bundle(directory);
  return directory;
}
