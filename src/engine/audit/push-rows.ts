import type { Push } from "../../platform/history.ts";
import type { Period } from "./first-parents.ts";
import type { Row } from "../../model/audit.ts";
import type { BranchChange } from "./branch-changes.ts";
import type { Installation } from "./installation.ts";

function pushRow(branch: string, commit: string, push: Push | undefined, gated: boolean, note: string): Row {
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

/** The row of a commit on the branch that no merge accounts for. */
export function directRow(change: BranchChange, { branch, since }: Period, installation: Installation): Row {
  const { commit, push } = change;
  const undated = push || since === -Infinity ? "" : " Nothing shows when, so it may be older than the period.";
  const note = `${push?.forced ? "Force-pushed" : "Pushed directly"}: no merged pull request accounts for it.${undated}`;
  const row = pushRow(branch, commit.oid, push, installation.precedes(change), note);
  return { ...row, title: commit.subject, author: commit.author };
}

/** Rows for the logged pushes that the branch doesn't show: those that took commits away, or were themselves taken away. */
export function unshownPushRows(changes: BranchChange[], period: Period, installation: Installation): Row[] {
  const { branch, pushes = [], since } = period;
  const shown = new Set(changes.filter(({ merge, push }) => !merge || !push?.forced).map(({ push }) => push));
  return pushes
    .filter((push) => push.at >= since && push.before !== undefined && !shown.has(push))
    .map((push) => {
      const note = push.forced
        ? "Force-pushed: the branch's history was rewritten."
        : "Pushed directly, by the branch's log.";
      return pushRow(branch, push.after, push, installation.precedes(push.at), note);
    });
}
