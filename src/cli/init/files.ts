import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Failure } from "../../model/failure.ts";
import { canPrompt, confirm } from "../prompt.ts";

export interface Written {
  path: string;
  result: "created" | "replaced" | "unchanged" | "kept";
}

/** The texts of those of these files that exist, by path. */
export async function readFiles(root: string, paths: string[]): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const path of paths) {
    try {
      texts[path] = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(join(root, path)));
    } catch (error) {
      if (error instanceof TypeError)
        throw new Failure(`${path} is not UTF-8 text.`, "save it as UTF-8, or delete it.");
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw Object.assign(error as Error, { path });
    }
  }
  return texts;
}

function resultFor(text: string, present: string | undefined): Written["result"] {
  if (present === undefined) return "created";
  return present === text || present.replaceAll("\r\n", "\n") === text ? "unchanged" : "replaced";
}

/** Writes all of the files or, when one would be replaced without leave, none. */
export async function writeFiles(root: string, texts: Record<string, string>, force: boolean): Promise<Written[]> {
  const present = await readFiles(root, Object.keys(texts));
  const files = Object.entries(texts).map(([path, text]) => ({ path, text, result: resultFor(text, present[path]) }));
  const differing = files.filter(({ result }) => result === "replaced").map(({ path }) => path);
  if (differing.length > 0 && !force && !(canPrompt() && (await confirm(`Change ${differing.join(", ")}?`)))) {
    throw new Failure(
      `Nothing was written, as this would change ${differing.join(", ")}.`,
      "pass --force, then compare with `git diff`.",
    );
  }
  for (const { path, text, result } of files) {
    if (result === "unchanged") continue;
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: result === "created" ? "wx" : "w" });
  }
  return files.map(({ path, result }) => ({ path, result }));
}
