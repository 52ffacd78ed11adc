import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startGitea } from "../stand-in/gitea/process.ts";
import { ROOT } from "./build.ts";

const ADAPTER = join(ROOT, "src/forges/gitea");
const TYPES = join(ROOT, "types/gitea-api.d.ts");

/** The generator needs TypeScript 5, so these run apart from the project. */
const TOOLS = ["swagger2openapi@7.0.8", "openapi-typescript@7.13.0", "typescript@5.9.3"];

interface Description {
  paths: Record<string, unknown>;
  [section: string]: unknown;
}

async function adapterSource(): Promise<string> {
  const files = (await readdir(ADAPTER, { recursive: true })).filter((file) => file.endsWith(".ts"));
  return (await Promise.all(files.map((file) => readFile(join(ADAPTER, file), "utf8")))).join("\n");
}

/** The description with only the paths that `source` names, and what those refer to. */
function trimmed({ paths, definitions, responses, ...rest }: Description, source: string): Description {
  const used = Object.entries(paths).filter(([path]) =>
    [path, path.replace("/repos/{owner}/{repo}", "")].some((written) => source.includes(`"${written}"`)),
  );
  const all = { definitions, responses } as Record<string, Record<string, unknown>>;
  const kept: typeof all = { definitions: {}, responses: {} };
  const waiting: unknown[] = [used];
  for (const part of waiting) {
    for (const [, section = "", name = ""] of JSON.stringify(part).matchAll(/"#\/(definitions|responses)\/(.+?)"/g)) {
      const into = kept[section] ?? {};
      if (!(name in into)) waiting.push((into[name] = all[section]?.[name]));
    }
  }
  return { ...rest, ...kept, paths: Object.fromEntries(used) };
}

const gitea = await startGitea();
const description = await fetch(`${gitea.url}/swagger.v1.json`)
  .then((reply) => reply.json() as Promise<Description>)
  .finally(() => gitea.stop());

const cwd = await mkdtemp(join(tmpdir(), "ordergate-types-"));
const run = (...command: string[]): unknown =>
  execFileSync("npx", ["--yes", ...TOOLS.flatMap((tool) => ["--package", tool]), ...command], {
    cwd,
    stdio: "inherit",
  });
try {
  await writeFile(join(cwd, "swagger.json"), JSON.stringify(trimmed(description, await adapterSource())));
  run("swagger2openapi", "--patch", "swagger.json", "--outfile", "openapi.json");
  run("openapi-typescript", "openapi.json", "--default-non-nullable=false", "--output", "types.d.ts");
  const types = (await readFile(join(cwd, "types.d.ts"), "utf8")).replace(/^ *\/\*\*[^]*?\*\/\n/gm, "");
  await writeFile(
    TYPES,
    `// Generated from Gitea's API description (MIT licence) by \`npm run generate:gitea\`.\n${types}`,
  );
} finally {
  await rm(cwd, { recursive: true });
}
