import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

async function licenceOf(folder: string): Promise<string> {
  const manifest = await readFile(join(folder, "package.json"), "utf8");
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file)).sort();
  if (files.length === 0) throw new Error(`${name} ships no licence text, so it can't go into the Action's bundle.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return [`${name} ${version} (${license})`, ...texts.map((text) => text.replaceAll("\r\n", "\n").trim())].join("\n\n");
}

/** The licence of ordergate and of each package that one of a bundle's `inputs` belongs to. */
export async function licenceTexts(root: string, inputs: string[]): Promise<string> {
  const folders = new Set(inputs.map((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? "."));
  const licences = await Promise.all([...folders].map((folder) => licenceOf(join(root, folder))));
  return `${[...new Set(licences)].sort().join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
}
