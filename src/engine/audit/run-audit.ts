import type { Audit, Row } from "../../model/audit.ts";
import type { Pull, Time } from "../../model/facts.ts";
import { answerAt } from "../../model/merge.ts";
import type { BranchCommit, ListedMerge, Overview } from "../../platform/history.ts";
import type { Platform } from "../../platform/platform.ts";
import { placePaths } from "../../policy/order-paths.ts";
import { branchChanges, movesBefore, type BranchChange } from "./branch-changes.ts";
import { readFirstParents, type Period } from "./first-parents.ts";
import { readInstallation, type Installation } from "./installation.ts";
import { mergeRow } from "./merge-row.ts";
import { pastPolicies } from "./past-policies.ts";
import { directRow, unshownPushRows } from "./push-rows.ts";
import { rewind, sharingAnswers } from "./rewind.ts";

/** So many pull requests are held in memory at once. They are judged side by side, so their questions share calls. */
const WAVE = 400;

/** Runs one stage of the work, which says how far it has come. */
export type Stage = <T>(
  label: string,
  work: (advance: (done: number, total: number) => void) => Promise<T>,
) => Promise<T>;

interface Survey {
  overview: Overview;
  period: Period;
  changes: BranchChange[];
  floor?: BranchCommit;
  installation: Installation;
}

/** Where the default branch stood at a time. */
function tipAt({ changes, floor }: Survey, time: Time): BranchCommit | undefined {
  return changes.find(({ at }) => at !== undefined && at < time)?.commit ?? floor ?? changes.at(-1)?.commit;
}

/** The commit that a pull request was merged onto and, if that was the default branch's, the change that it made there. */
function baseOf(
  { period, changes }: Survey,
  { base, landed, head }: ListedMerge,
  change: BranchChange | undefined,
): { oid?: string; own?: BranchChange } {
  // The upper part of a stack lands on the default branch, though its base is the branch under it.
  const below = change && base !== period.branch ? changes[changes.indexOf(change) + 1]?.merge : undefined;
  if (below?.branch === base) return { oid: below.head };
  // Any other merge there went into the default branch, whatever that was called then.
  return { oid: change?.onto?.oid ?? (landed?.oid === head ? undefined : landed?.parents[0]), own: change };
}

async function mergeRows(platform: Platform, survey: Survey, onRead: () => void): Promise<Row[]> {
  const { history, conventions } = platform;
  const { overview, period, changes, installation } = survey;
  const changeOf = new Map(changes.map((change) => [change.merge, change]));
  const source = sharingAnswers(history);
  const policyAt = pastPolicies(platform, overview);
  const merges = await Promise.all(
    period.merges.map(async (merge) => {
      const change = changeOf.get(merge);
      return { merge, change, ...(await policyAt(change ? change.onto : tipAt(survey, merge.at), merge.at)) };
    }),
  );

  const rows: Row[] = [];
  while (merges.length > 0) {
    const wave = await Promise.all(
      merges.splice(0, WAVE).map(async (one) => {
        const today = await history.pull(one.merge, placePaths(one.policy, one.merge.branch));
        onRead();
        return { ...one, today };
      }),
    );
    const judged = wave.map(({ merge, change, policy, hasNewerKeys, today }) => {
      const rules = hasNewerKeys || overview.currentRulesOnly ? "current" : installation.rulesFor(merge);
      const gate = { installed: installation.precedes(change ?? merge.at), rules };
      if ("unreadable" in today) return mergeRow(merge, today, gate);
      const { oid = today.pull.base.oid, own } = baseOf(survey, merge, change);
      const pull: Pull = { ...today.pull, base: { branch: merge.base, oid } };
      const repository = {
        owner: overview.owner,
        name: overview.name,
        defaultBranch: own ? merge.base : period.branch,
      };
      const facts = { conventions, repository, policy, pull, answers: today.answers };
      const merged = rewind(facts, source, merge.at, (since) => own && movesBefore(own, since, changes, period));
      return mergeRow(merge, merged, gate);
    });
    rows.push(...(await Promise.all(judged)));
  }
  return rows;
}

/** The default branch gives the order, and the rows that are not on it fall in by their times. */
function inOrder({ period, changes, installation }: Survey, merges: Row[]): Row[] {
  const byNumber = new Map(merges.map((row) => [row.number, row]));
  let latest = Number.MAX_SAFE_INTEGER;
  const onBranch = changes.map((change) => {
    const row = (change.merge && byNumber.get(change.merge.number)) ?? directRow(change, period, installation);
    byNumber.delete(row.number);
    return { row, at: (latest = Math.min(latest, change.at ?? latest)) };
  });
  const others = [...byNumber.values(), ...unshownPushRows(changes, period, installation)];
  return [...onBranch, ...others.map((row) => ({ row, at: row.at ?? 0 }))]
    .sort((one, other) => other.at - one.at)
    .map(({ row }) => row);
}

function notesOn({ period, installation }: Survey): string[] {
  const unread = new Set(
    period.merges.flatMap((merge) => (answerAt(merge, merge.at).result ? [] : (merge.unread ?? []))),
  );
  return [
    unread.size > 0 && `Results of the gate can't be read, so the rules were run again: ${[...unread].join("; ")}.`,
    !installation.seen &&
      "Nothing shows that the gate was ever installed here, so every change is held to it. Use --since to leave out older ones.",
    !period.pushes &&
      "The branch's log of pushes can't be read, so force-pushes and merges made by hand don't show, and direct pushes have no time.",
  ].filter((note) => note !== false);
}

/** Every change that has reached a repository since a time, and whether it came through the gate. */
export async function runAudit(platform: Platform, since: Time | undefined, stage: Stage): Promise<Audit> {
  const { history, conventions } = platform;
  const overview = await history.overview();
  const heading = { repository: `${overview.owner}/${overview.name}`, forge: conventions.name, since };
  if (!overview.defaultBranch) return { ...heading, rows: [], notes: [] };
  const { name: branch, tip } = overview.defaultBranch;

  const start = since ?? -Infinity;
  const [merges, pushes] = await stage("Listing merges", (advance) =>
    Promise.all([history.merges(branch, start, advance), history.pushes(branch, start)]),
  );
  const period = { branch, since: start, merges, pushes };
  const survey = await stage("Reading the history", async () => {
    const { commits, floor } = await readFirstParents(platform, tip, period);
    const changes = branchChanges({ commits, floor }, period);
    return { overview, period, changes, floor, installation: await readInstallation(history, changes, floor, period) };
  });
  const rows = await stage("Auditing merges", (advance) => {
    let done = 0;
    advance(done, merges.length);
    return mergeRows(platform, survey, () => advance(++done, merges.length));
  });
  return { ...heading, rows: inOrder(survey, rows), notes: notesOn(survey) };
}
