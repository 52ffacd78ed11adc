import type { Change } from "../../model/facts.ts";
import type { FilePatch } from "../../model/question.ts";
import { mergeBase } from "./history.ts";
import type { Repository } from "./repository.ts";
import { gitError, runGit, startGit } from "./run-git.ts";

const MAX_PATCH_BYTES = 32 * 2 ** 20;

/** A larger file counts as binary, and is compared by its blob alone. */
const DIFF = [
  "-c",
  "core.bigFileThreshold=2m",
  "diff-tree",
  "-r",
  "--find-renames",
  "-l1000",
  "--ignore-submodules=none",
];

export const COUNTED = ["--raw", "--numstat", "-z"];

const RAW_ENTRY = /:(\d+) (\d+) (\w+) (\w+) (?:R\d+\0([^\0]*)|\w)\0([^\0]*)\0/g;

/** Where a head's own work starts. One that shares nothing with the base starts from the empty tree. */
async function startOf(repository: Repository, base: string, head: string): Promise<string> {
  const start = await mergeBase(repository, base, head);
  return start ?? (await runGit(repository, ["hash-object", "-t", "tree", "--stdin"], "")).trim();
}

async function filesBetween(repository: Repository, start: string, head: string): Promise<FilePatch[]> {
  const raw = await runGit(repository, [...DIFF, "--raw", "-z", "--no-abbrev", start, head]);
  const entry = (mode = "", oid = ""): FilePatch["after"] =>
    Number(mode) === 0 ? undefined : { oid, mode: parseInt(mode, 8) };
  return Array.from(raw.matchAll(RAW_ENTRY), ([, oldMode, mode, oldOid, oid, previousPath, path = ""]) => ({
    path,
    previousPath,
    before: entry(oldMode, oldOid),
    after: entry(mode, oid),
  }));
}

/** What `COUNTED` makes git print: each file's status, and then each one's lines in the same order. */
export function readChanges(printed: string): Change[] {
  const fields = printed.split("\0").values();
  const changes: Change[] = [];
  let counted = 0;
  for (const field of fields) {
    const next = (): string => fields.next().value ?? "";
    if (field.startsWith(":")) {
      const status = field.split(" ")[4]?.[0];
      const previousPath = status === "R" ? next() : undefined;
      changes.push({
        path: next(),
        kind: status === "R" ? "renamed" : status === "D" ? "deleted" : "changed",
        previousPath,
      });
      continue;
    }
    const change = changes[counted++];
    const [added, deleted] = field.split("\t").map((amount) => Number(amount) || 0);
    if (change) change.lines = { added: added ?? 0, deleted: deleted ?? 0 };
    if (change?.kind === "renamed") for (let end = 0; end < 2; end++) next();
  }
  return changes;
}

/** The files that a head changes against its merge base, with their lines. */
export async function changedFiles(repository: Repository, base: string, head: string): Promise<Change[]> {
  return readChanges(await runGit(repository, [...DIFF, ...COUNTED, await startOf(repository, base, head), head]));
}

/** By the two blobs, as `old..new`. It is empty when there is too much to read. */
async function hunksBetween(repository: Repository, start: string, head: string): Promise<Map<string, string>> {
  const child = startGit(repository, [...DIFF, "--patch", "--full-index", start, head]);
  const ended = new Promise<number | null>((resolve) => child.on("close", resolve).on("error", () => resolve(null)));
  child.stderr.resume();
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_PATCH_BYTES) return new Map();
    chunks.push(chunk);
  }
  if ((await ended) !== 0) throw gitError({ stderr: "it could not make a patch" });
  const sections = Buffer.concat(chunks).toString().replace(/\n$/, "").split("\ndiff --git ");
  return new Map(
    sections.flatMap((section) => {
      const [blobs, at] = [/\nindex (\w+\.\.\w+)/.exec(section)?.[1], section.indexOf("\n@@ ")];
      return blobs && at > 0 ? [[blobs, section.slice(at + 1)] as const] : [];
    }),
  );
}

/** The head against its merge base. It is `undefined` when a path is not UTF-8, since two such could pass for one. */
export async function readPatch(repository: Repository, base: string, head: string): Promise<FilePatch[] | undefined> {
  const start = await startOf(repository, base, head);
  const [files, hunks] = await Promise.all([
    filesBetween(repository, start, head),
    hunksBetween(repository, start, head),
  ]);
  if (files.some(({ path, previousPath = "" }) => (path + previousPath).includes("\uFFFD"))) return undefined;
  const none = "0".repeat(head.length);
  return files.map((file) => ({
    ...file,
    hunks: hunks.get(`${file.before?.oid ?? none}..${file.after?.oid ?? none}`),
  }));
}
