import { chmod, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type Plugin } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** These load from `node_modules`. The rest is bundled, since resolving modules dominates start-up and costs memory. */
const REDIS_LIBRARIES = ["bullmq", "ioredis"];

/** Smaller forms of libraries. Yaml's is the same code as ES modules, from which what is unused can be left out. */
const SLIM = {
  yaml: "./node_modules/yaml/browser/index.js",
  "@octokit/plugin-rest-endpoint-methods": "./scripts/slim/rest-endpoint-methods.cjs",
  "json-with-bigint": "./scripts/slim/json-with-bigint.cjs",
  "iconv-lite": "./scripts/slim/iconv-lite.cjs",
  "node:http": "./scripts/slim/http.cjs",
  "node:http2": "./scripts/slim/http2.cjs",
};

/** An alias would take the files inside the package with it. */
const SLIM_UNDICI: Plugin = {
  name: "slim-undici",
  setup: (esbuild) =>
    esbuild.onResolve({ filter: /^undici$/ }, () => ({ path: join(ROOT, "scripts/slim/undici.cjs") })),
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
  plugins: [SLIM_UNDICI],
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
  await Promise.all([
    build({
      ...MODULES,
      entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts" },
      outdir: directory,
      splitting: true,
      chunkNames: "chunks/[name]-[hash]",
      external: REDIS_LIBRARIES,
    }),
    build({
      ...SCRIPT,
      entryPoints: { bin: "src/cli/bin.ts", quick: "src/cli/quick.ts" },
      outdir: directory,
      outExtension: { ".js": ".cjs" },
      // Undici serves only a proxy here, and would double the script.
      external: ["undici"],
    }),
    build({ ...SCRIPT, entryPoints: { "action/index": "src/action/main.ts" }, outdir: directory }),
  ]);
  await writeFile(join(directory, "action", "package.json"), '{ "type": "commonjs" }\n');
  for (const file of ["bin.cjs", "cli.js"]) await chmod(join(directory, file), 0o755);
}

/** Bundles the present source into a new folder from which the Redis libraries resolve. The caller removes it. */
export async function bundleToScratch(): Promise<string> {
  const cache = join(ROOT, "node_modules", ".cache");
  await mkdir(cache, { recursive: true });
  const directory = await mkdtemp(join(cache, "ordergate-"));
  await writeFile(join(directory, "package.json"), '{ "type": "module" }\n');
  await bundle(directory);
  return directory;
}
