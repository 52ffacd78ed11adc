import { structuredPatch } from "diff";
import type { Change } from "./changes.ts";
import type { Entry } from "./objects.ts";
import { blobOf } from "./tree.ts";

const MOST_CHANGED_LINES = 3000;
const MOST_BYTES = 1024 * 1024;

export interface Patch {
  additions: number;
  deletions: number;
  patch?: string;
}

function textOf(entry?: Entry): string | undefined {
  if (!entry) return "";
  const blob = blobOf(entry);
  if (!blob) return `Subproject commit ${entry.oid}\n`;
  return blob.binary || blob.bytes.length > MOST_BYTES ? undefined : blob.bytes.toString();
}

const span = (start: number, count: number): string =>
  count === 1 ? `${start}` : `${count === 0 ? start - 1 : start},${count}`;

/** The hunks as GitHub shows them. A binary, a huge change and unchanged content all have none, and count no lines. */
export function patchOf({ before, after }: Change): Patch {
  const [old, now] = [textOf(before), textOf(after)];
  const none = { additions: 0, deletions: 0 };
  if (old === undefined || now === undefined || old === now) return none;
  const diff = structuredPatch("", "", old, now, "", "", { context: 3, maxEditLength: MOST_CHANGED_LINES });
  if (!diff) return none;
  const oldLines = old.split("\n");
  const lines = diff.hunks.flatMap((hunk) => {
    const heading = oldLines.findLast((line, index) => index < hunk.oldStart - 1 && /^[A-Za-z_$]/.test(line)) ?? "";
    const spans = `-${span(hunk.oldStart, hunk.oldLines)} +${span(hunk.newStart, hunk.newLines)}`;
    return [`@@ ${spans} @@ ${heading.slice(0, 80)}`.trimEnd(), ...hunk.lines];
  });
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return { additions: count("+"), deletions: count("-"), patch: lines.join("\n") };
}
