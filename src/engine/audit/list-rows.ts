import type { Row } from "../../model/audit.ts";
import type { Time } from "../../model/facts.ts";
import type { Push } from "../../platform/history.ts";
import type { BranchChange, Survey } from "./branch-changes.ts";
import type { Installation } from "./installation.ts";

/**
 * The merges' rows together with those of the pushes, newest first. The default branch gives the order, and rows that are
 * not on it fall in by their times. A push of unknown time is kept if it may have come between `from` and `until`.
 */
export function listRows(
  { branch, since, changes, pushes = [] }: Survey,
  installation: Installation,
  merges: Row[],
  { from = -Infinity, until = Infinity }: { from?: Time; until?: Time },
): Row[] {
  function pushRow(commit: string, push: Push | undefined, change: BranchChange | Time, note: string): Row {
    const gated = installation.precedes(change);
    return {
      kind: push?.forced && push.after === commit ? "force-push" : "direct-push",
      commit,
      base: branch,
      at: push?.at,
      by: push?.by,
      result: gated ? "bypassed" : "before-gate",
      source: "history",
      note: gated ? note : undefined,
      verdicts: [],
    };
  }

  function directRow(change: BranchChange): Row {
    const { commit, push } = change;
    const undated = push || since === -Infinity ? "" : " Nothing shows when, so it may be older than the period.";
    const note = `${push?.forced ? "Force-pushed" : "Pushed directly"}: no merged pull request accounts for it.${undated}`;
    return { ...pushRow(commit.oid, push, change, note), title: commit.subject, author: commit.author };
  }

  const byNumber = new Map(merges.map((row) => [row.number, row]));
  const beforeUntil = changes.findLastIndex(({ at = -Infinity }) => at >= until) + 1;
  let latest = Number.MAX_SAFE_INTEGER;
  const placed = changes.flatMap((change, index) => {
    latest = Math.min(latest, change.at ?? latest);
    const row = change.merge ? byNumber.get(change.merge.number) : directRow(change);
    byNumber.delete(row?.number);
    return row && (change.at !== undefined || index >= beforeUntil) ? { row, at: latest } : [];
  });
  for (const row of byNumber.values()) placed.push({ row, at: row.at ?? 0 });

  // The branch doesn't show the logged pushes that took commits away, or were themselves taken away.
  const shown = new Set(changes.filter(({ merge, push }) => !merge || !push?.forced).map(({ push }) => push));
  for (const push of pushes.filter((one) => one.at >= since && one.before !== undefined && !shown.has(one))) {
    const note = push.forced
      ? "Force-pushed: the branch's history was rewritten."
      : "Pushed directly, by the branch's log.";
    placed.push({ row: pushRow(push.after, push, push.at, note), at: push.at });
  }

  return placed
    .filter(({ row, at }) => (row.at ?? -Infinity) < until && (row.at ?? at) >= from)
    .sort((one, other) => other.at - one.at)
    .map(({ row }) => row);
}
