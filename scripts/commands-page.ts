import { readdir } from "node:fs/promises";
import { basename } from "node:path";
import { Command } from "commander";
import type { Subcommand } from "../src/cli/subcommand.ts";
import { markdownTable, plainText } from "./markdown-table.ts";

const FOLDER = new URL("../src/cli/commands/", import.meta.url);

export async function commandsPage(): Promise<string> {
  const files = (await readdir(FOLDER)).sort();
  const names = files.map((file) => basename(file, ".ts"));
  const sections = await Promise.all(
    names.map(async (name) => {
      const exported = (await import(new URL(`${name}.ts`, FOLDER).href)) as Record<string, Subcommand>;
      const subcommand = Object.values(exported).find((value) => "configure" in Object(value));
      if (!subcommand) throw new Error(`src/cli/commands/${name}.ts exports no command.`);
      return section(name, subcommand);
    }),
  );
  return [
    "<!-- Generated from src/cli/commands/ by `npm run generate`. -->",
    "# Commands",
    names.map((name) => `[${name}](#ordergate-${name})`).join(" · "),
    "Every command also takes `--json` and `--help`. Unless its section says otherwise, it exits 0 when it is done and 2 when it could not run. [Tokens, JSON and the library](cli.md) covers what they share.",
    ...sections.flat(),
  ].join("\n\n");
}

function section(name: string, subcommand: Subcommand): string[] {
  const command = new Command(name);
  subcommand.configure(command);
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments.map((argument) => [
      argument.required ? `\`<${argument.name()}>\`` : `\`[${argument.name()}]\``,
      plainText(help.argumentDescription(argument)),
    ]),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((option) => [`\`${option.flags}\``, plainText(help.optionDescription(option))]),
  ];
  const exits = Object.entries(subcommand.exits ?? {}).map(([code, meaning]) => `- Exit ${code}: ${meaning}.`);
  return [
    `## \`ordergate ${name}\``,
    plainText(subcommand.description),
    ["```sh", ...subcommand.examples, "```"].join("\n"),
    rows.length > 0 ? markdownTable(["Argument or flag", "Meaning"], rows) : "",
    exits.join("\n"),
  ];
}
