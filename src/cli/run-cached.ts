import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { Script } from "node:vm";

/** A run compiles only what it uses, so the cache is saved again now and then, with what later runs have needed. */
const RESAVE_MS = 10 * 60_000;

/**
 * Runs a CommonJS bundle with the code that V8 compiled on an earlier run. Node's own compile cache needs Node 22, and
 * is taken before the run, when few functions have been compiled.
 */
export function runCached(bundle: string, name: string): void {
  const source = readFileSync(bundle);
  const file = attempt(() => cacheFile(name));
  const cachedData = file === undefined ? undefined : attempt(() => readCache(file, source));
  const script = new Script(`(function (require) {${source.toString()}\n})`, { filename: bundle, cachedData });
  if (file !== undefined && (!cachedData || script.cachedDataRejected || attempt(() => isOld(file)))) {
    process.once("exit", (code) => {
      // A run that did no work compiled little.
      if (code === 2 || process.argv.some((arg) => arg === "--help" || arg === "-h")) return;
      attempt(() => writeCache(file, Buffer.concat([source, script.createCachedData()])));
    });
  }
  (script.runInThisContext() as (load: NodeJS.Require) => void)(createRequire(bundle));
}

function cacheFile(name: string): string | undefined {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return undefined;
  const folder = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const file = join(folder, "ordergate", `${name}-${process.version}-${process.arch}`);
  // A relative path would lie in the branch that is being judged.
  return isAbsolute(file) ? file : undefined;
}

/** V8 checks only the source's length, so the file starts with the source that it was made from. */
function readCache(file: string, source: Buffer): Buffer | undefined {
  if (process.getuid && statSync(file).uid !== process.getuid()) return undefined;
  const bytes = readFileSync(file);
  return source.equals(bytes.subarray(0, source.length)) ? bytes.subarray(source.length) : undefined;
}

function isOld(file: string): boolean {
  return Date.now() - statSync(file).mtimeMs > RESAVE_MS;
}

function writeCache(file: string, bytes: Buffer): void {
  const partial = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(partial, bytes, { mode: 0o600 });
  renameSync(partial, file);
}

/** A cache that can't be read or written only makes the start slower. */
function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
