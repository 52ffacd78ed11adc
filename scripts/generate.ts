import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { actionTables } from "./action-tables.ts";
import { appManifest } from "./app-manifest.ts";
import { ROOT } from "./build.ts";
import { commandsPage } from "./commands-page.ts";
import { policyJsonSchema } from "./policy-json-schema.ts";
import { policyKeysTable } from "./policy-keys-table.ts";
import { refusalsPage } from "./refusals-page.ts";

const BLOCK = /(?<=<!-- Generated from .* -->\n)[^]*?(?=<!-- End of the generated part\. -->)/;

/** Replaces the marked part of a page that is otherwise written by hand. */
function withBlock(page: string, block: string): string {
  if (!BLOCK.test(page)) throw new Error("A page has lost the comments that mark its generated part.");
  return page.replace(BLOCK, () => `\n${block}\n\n`);
}

/** Each file that is generated from the source. With `--check`, stale ones are named and nothing is written. */
const FILES: Record<string, (present: string) => string | Promise<string>> = {
  "app.yml": appManifest,
  "policy.schema.json": policyJsonSchema,
  "docs/action.md": (page) => withBlock(page, actionTables()),
  "docs/commands.md": commandsPage,
  "docs/policy.md": (page) => withBlock(page, policyKeysTable()),
  "docs/refusals.md": refusalsPage,
};

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;

for (const [name, generate] of Object.entries(FILES)) {
  const filepath = join(ROOT, name);
  const present = await readFile(filepath, "utf8").catch(() => "");
  const text = await format(await generate(present), { ...(await resolveConfig(filepath)), filepath });
  if (!check) await writeFile(filepath, text);
  else if (text !== present) {
    console.error(`${name} is stale. Run: npm run generate`);
    process.exitCode = 1;
  }
}
