import type { Push } from "../../platform/history.ts";
import type { Period } from "./read-line.ts";
import type { Row } from "../../model/audit.ts";
import type { Step } from "./steps.ts";
import type { Timeline } from "./timeline.ts";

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

/** The row of a commit on the line that no merge accounts for. */
export function directRow(step: Step, { branch, since }: Period, timeline: Timeline): Row {
  const { commit, push } = step;
  const undated = push || since === undefined ? "" : " Nothing shows when, so it may be older than the period.";
  const note = `${push?.forced ? "Force-pushed" : "Pushed directly"}: no merged pull request accounts for it.${undated}`;
  const row = pushRow(branch, commit.oid, push, timeline.before(step).gated, note);
  return { ...row, title: commit.subject, author: commit.author };
}

/** Rows for the logged pushes that the line doesn't show: those that took commits away, or were themselves taken away. */
export function unshownPushRows(steps: Step[], period: Period, timeline: Timeline): Row[] {
  const { branch, pushes = [], since = -Infinity } = period;
  const shown = new Set(steps.filter(({ merge, push }) => !merge || !push?.forced).map(({ push }) => push));
  return pushes
    .filter((push) => push.at >= since && push.before !== undefined && !shown.has(push))
    .map((push) => {
      const note = push.forced
        ? "Force-pushed: the branch's history was rewritten."
        : "Pushed directly, by the branch's log.";
      return pushRow(branch, push.after, push, timeline.at(push.at).gated, note);
    });
}
