import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Failure } from "../../model/failure.ts";
import { canPrompt, confirm } from "../prompt.ts";

export interface Written {
  path: string;
  result: "created" | "replaced" | "unchanged" | "kept";
}

async function resultFor(file: string, text: string): Promise<Written["result"]> {
  try {
    return (await readFile(file, "utf8")).replaceAll("\r\n", "\n") === text ? "unchanged" : "replaced";
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "created";
    throw Object.assign(error as Error, { path: file });
  }
}

/** Writes all of the files or, when one would be replaced without leave, none. */
export async function writeFiles(root: string, texts: Record<string, string>, force: boolean): Promise<Written[]> {
  const files = await Promise.all(
    Object.entries(texts).map(async ([path, text]) => ({
      path,
      text,
      result: await resultFor(join(root, path), text),
    })),
  );
  const differing = files.filter(({ result }) => result === "replaced").map(({ path }) => path);
  if (differing.length > 0 && !force && !(canPrompt() && (await confirm(`Replace ${differing.join(", ")}?`)))) {
    throw new Failure(
      `Nothing was written, as this would replace ${differing.join(", ")}.`,
      "pass --force to replace, then compare with `git diff`.",
    );
  }
  for (const { path, text, result } of files) {
    if (result === "unchanged") continue;
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text, { flag: result === "created" ? "wx" : "w" });
  }
  return files.map(({ path, result }) => ({ path, result }));
}
