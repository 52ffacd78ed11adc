import type { Commit } from "../../stand-in/git/objects.ts";
import { blobOf, entryAt, type Files } from "../../stand-in/git/tree.ts";
import { type Edit, TEXT_FILES } from "./scenarios.ts";

export const POLICY_PATH = ".github/ordergate.yml";

const line = (file: string, number: number, value: string) => `${file} ${number} ${value}\n`;

export const FIRST_FILES: Files = {
  "logo.png": Uint8Array.of(0, 0),
  ...Object.fromEntries(
    TEXT_FILES.map((file) => [file, Array.from({ length: 30 }, (_, at) => line(file, at, "old")).join("")]),
  ),
};

/** What makes the edit on top of a commit. An edit of a file that has gone changes nothing. */
export function filesFor(edit: Edit | null, on: Commit): Files {
  const read = (path: string) => blobOf(entryAt(on.tree, path))?.bytes.toString();
  if (!edit) return {};
  if ("binary" in edit) return { "logo.png": Uint8Array.of(0, edit.binary) };
  if ("policy" in edit) return { [POLICY_PATH]: `${read(POLICY_PATH)}# A remark.\n` };
  if ("added" in edit) return { [`docs/${on.generation}.md`]: `Page ${on.generation}\n` };

  const moved = `lib/${edit.file.replaceAll("/", "-")}`;
  const path = read(edit.file) === undefined ? moved : edit.file;
  const text = read(path);
  if (text === undefined) return {};
  if ("line" in edit) {
    return { [path]: text.replace(new RegExp(`^\\S+ ${edit.line} .*\n`, "m"), line(edit.file, edit.line, edit.to)) };
  }
  return {
    prefixed: { [path]: `// ${on.generation}\n${text}` },
    executable: { [path]: { content: text, mode: "executable" as const } },
    plain: { [path]: { content: text, mode: "file" as const } },
    renamed: { [path === moved ? edit.file : moved]: { content: text, from: path } },
    deleted: { [path]: null },
  }[edit.as];
}
