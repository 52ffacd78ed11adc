import type { Change, Entry } from "../../model/facts.ts";
import type { FilePatch } from "../../model/question.ts";
import { mergeBase } from "./history.ts";
import type { Repository } from "./repository.ts";
import { gitError, runGit, tryGit } from "./run-git.ts";

const MAX_PATCH_BYTES = 32 * 2 ** 20;

/** A file over the threshold counts as binary, and is compared by its blob alone. */
const DIFF = ["-c", "core.bigFileThreshold=2m", "diff-tree", "-r", "-M", "-l1000", "--ignore-submodules=none"];

/** Has git print each file's two ends, and then each one's lines in the same order. */
export const COUNTED = ["--raw", "--numstat", "-z", "--no-abbrev"];
const ENDS = /:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]*)|\w)\0([^\0]*)\0/gy;
const LINES = /([\d-]+)\t([\d-]+)\t(?:\0[^\0]*\0)?[^\0]*\0/gy;

function entryOf(mode = "", oid = ""): Entry | undefined {
  return Number(mode) === 0 ? undefined : { oid, mode: parseInt(mode, 8) };
}

function filesIn(printed: string): FilePatch[] {
  return Array.from(printed.matchAll(ENDS), ([, oldMode, mode, oldOid, oid, previousPath, path = ""]) => ({
    path,
    previousPath,
    before: entryOf(oldMode, oldOid),
    after: entryOf(mode, oid),
  }));
}

/** Reads what `COUNTED` prints. */
export function changesIn(printed: string): Change[] {
  const counts = [...printed.replace(ENDS, "").matchAll(LINES)];
  return filesIn(printed).map(({ path, previousPath, after }, index) => {
    const [, added, deleted] = counts[index] ?? [];
    const kind = previousPath === undefined ? (after ? "changed" : "deleted") : "renamed";
    return { path, kind, previousPath, lines: { added: Number(added) || 0, deleted: Number(deleted) || 0 } };
  });
}

/** Where a head's own work starts. One that shares nothing with the base starts from the empty tree. */
async function startOf(repository: Repository, base: string, head: string): Promise<string> {
  const start = await mergeBase(repository, base, head);
  return start ?? (await runGit(repository, ["hash-object", "-t", "tree", "--stdin"])).trim();
}

/** The files that a head changes against its merge base, with their lines. */
export async function changedFiles(repository: Repository, base: string, head: string): Promise<Change[]> {
  return changesIn(await runGit(repository, [...DIFF, ...COUNTED, await startOf(repository, base, head), head]));
}

/** By the two blobs, as `old..new`. It is empty when there is too much to read. */
async function hunksBetween(repository: Repository, start: string, head: string): Promise<Map<string, string>> {
  const bounded = { ...repository, maxBytes: MAX_PATCH_BYTES };
  const result = await tryGit(bounded, [...DIFF, "--patch", "--full-index", start, head]);
  const hunks = new Map<string, string>();
  if (result.stdout.length >= MAX_PATCH_BYTES) return hunks;
  if (result.code !== 0) throw gitError(result);
  for (const section of result.stdout.toString().replace(/\n$/, "").split("\ndiff --git ")) {
    const [blobs, at] = [/\nindex (\w+\.\.\w+)/.exec(section)?.[1], section.indexOf("\n@@ ")];
    if (blobs && at > 0) hunks.set(blobs, section.slice(at + 1));
  }
  return hunks;
}

/** The head against its merge base. It is `undefined` when a path is not UTF-8, since two such could pass for one. */
export async function readPatch(repository: Repository, base: string, head: string): Promise<FilePatch[] | undefined> {
  const start = await startOf(repository, base, head);
  const [raw, hunks] = await Promise.all([
    runGit(repository, [...DIFF, "--raw", "-z", "--no-abbrev", start, head]),
    hunksBetween(repository, start, head),
  ]);
  if (raw.includes("\uFFFD")) return undefined;
  const none = "0".repeat(head.length);
  return filesIn(raw).map((file) => ({
    ...file,
    hunks: hunks.get(`${file.before?.oid ?? none}..${file.after?.oid ?? none}`),
  }));
}
