import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { shortHash } from "../../model/target.ts";

const DEFAULT_MEGABYTES = 2048;

/** In each entry: its size in bytes. The file's time is that of the entry's last growth. */
const SIZE_FILE = "ordergate-size";
const ENTRY_NAME = /^[\da-f]{32}(\.|$)/;

function cacheRoot(): string {
  const { ORDERGATE_CACHE_DIR: chosen, XDG_CACHE_HOME: caches } = process.env;
  return resolve(chosen || join(caches || join(homedir(), ".cache"), "ordergate"), "repositories");
}

/** The folder for what is kept under a key. Other processes share it, and any of them may remove it at any time. */
export function cacheEntry(key: string): string {
  return join(cacheRoot(), shortHash(key, 32));
}

/** A name beside a file or a folder that no other process has. */
export function beside(path: string): string {
  return `${path}.${randomUUID()}`;
}

/** Writes a file of an entry, so that no other process finds half of it. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const draft = beside(file);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(draft, text);
  await rename(draft, file);
}

/** It goes in one step, so that no other process finds half of it. */
export async function discard(entry: string): Promise<void> {
  const aside = beside(entry);
  await rename(entry, aside).catch(() => undefined);
  await rm(aside, { recursive: true, force: true, maxRetries: 3 });
}

async function sizeOf(folder: string): Promise<number> {
  const names = await readdir(folder, { recursive: true });
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => undefined)));
  return files.reduce((sum, file) => sum + (file?.size ?? 0), 0);
}

async function weigh(entry: string): Promise<{ entry: string; bytes: number; grewAt: number }> {
  const file = join(entry, SIZE_FILE);
  const noted = Number(await readFile(file, "utf8").catch(() => ""));
  const { mtimeMs } = await stat(noted ? file : entry);
  return { entry, bytes: noted || (await sizeOf(entry)), grewAt: mtimeMs };
}

/** After an entry has grown: removes those that grew longest ago, and at last that one, until the cache is within its size. */
export async function trimCache(grown: string): Promise<void> {
  await writeFile(join(grown, SIZE_FILE), String(await sizeOf(grown)));
  const root = cacheRoot();
  const names = (await readdir(root)).filter((name) => ENTRY_NAME.test(name));
  const weighed = await Promise.all(names.map((name) => weigh(join(root, name)).catch(() => [])));
  const megabytes = Number(process.env.ORDERGATE_CACHE_MB);
  let room = (megabytes > 0 ? megabytes : DEFAULT_MEGABYTES) * 2 ** 20;
  for (const { entry, bytes } of weighed.flat().sort((one, other) => other.grewAt - one.grewAt)) {
    if (bytes > room) await discard(entry);
    else room -= bytes;
  }
}
