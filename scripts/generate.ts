import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { appManifest } from "./app-manifest.ts";
import { ROOT } from "./build.ts";
import { policyJsonSchema } from "./policy-json-schema.ts";
import { refusalsPage } from "./refusals-page.ts";

/** Each file that is generated from the source. With `--check`, stale ones are named and nothing is written. */
// prettier-ignore
const FILES: Record<string, () => string> = {
  "app.yml": appManifest,
  "policy.schema.json": policyJsonSchema,
  "docs/refusals.md": refusalsPage,
};

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

for (const [name, generate] of Object.entries(FILES)) {
  const filepath = join(ROOT, name);
  const text = await format(generate(), { ...(await resolveConfig(filepath)), filepath });
  if (!check) await writeFile(filepath, text);
  else if (text !== (await readFile(filepath, "utf8").catch(() => ""))) {
    console.error(`${name} is stale. Run: npm run generate`);
    process.exitCode = 1;
  }
}
