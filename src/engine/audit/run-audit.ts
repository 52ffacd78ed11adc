import { causeOf } from "../../model/cause-of.ts";
import type { Audit, Row } from "../../model/audit.ts";
import type { PolicyFacts, Pull, Time } from "../../model/facts.ts";
import { ForgeError } from "../../model/forge-error.ts";
import { answerAt } from "../../model/merge.ts";
import type { BranchCommit, ListedMerge, Overview } from "../../platform/history.ts";
import type { Platform } from "../../platform/platform.ts";
import { placePaths } from "../../policy/order-paths.ts";
import { branchChanges, movesBefore, type BranchChange } from "./branch-changes.ts";
import { readFirstParents, type Period } from "./first-parents.ts";
import { isRoot, readInstallation, type Installation } from "./installation.ts";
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

export interface AuditOptions extends Pick<Audit, "since" | "until"> {
  /** A policy to replay every change under, as if the gate had always enforced it. */
  policy?: PolicyFacts;
}

const ALWAYS_INSTALLED: Installation = {
  seen: true,
  precedes: (change) => typeof change === "number" || !isRoot(change),
  rulesFor: () => "current",
};

interface Survey extends AuditOptions {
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

/** Nobody is asked to review a past merge, so the rules needn't find out who has been. */
function withoutRequests(facts: PolicyFacts): PolicyFacts {
  const { policy } = facts;
  return policy ? { ...facts, policy: { ...policy, review: { ...policy.review, request: false } } } : facts;
}

/** The rows of some merges, a wave at a time. */
async function* mergeRows(
  platform: Platform,
  survey: Survey,
  listed: ListedMerge[],
  onRead: () => void,
): AsyncGenerator<Row[]> {
  const { history, conventions } = platform;
  const { overview, period, changes, installation } = survey;
  const changeOf = new Map(changes.map((change) => [change.merge, change]));
  const source = sharingAnswers(history);
  const policyAt = pastPolicies(platform, overview);
  const merges = await Promise.all(
    listed.map(async (merge) => {
      const change = changeOf.get(merge);
      if (survey.policy) return { merge, change, policy: survey.policy, hasNewerKeys: true };
      return { merge, change, ...(await policyAt(change ? change.onto : tipAt(survey, merge.at), merge.at)) };
    }),
  );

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
      const gate = { installed: installation.precedes(change ?? merge.at), rules, policy };
      if ("unreadable" in today) return mergeRow(merge, today, gate);
      const { oid = today.pull.base.oid, own } = baseOf(survey, merge, change);
      const pull: Pull = { ...today.pull, base: { branch: merge.base, oid } };
      const repository = {
        owner: overview.owner,
        name: overview.name,
        defaultBranch: own ? merge.base : period.branch,
      };
      const facts = { conventions, repository, policy: withoutRequests(policy), pull, answers: today.answers };
      const merged = rewind(facts, source, merge.at, (since) => own && movesBefore(own, since, changes, period));
      return mergeRow(merge, merged, gate);
    });
    yield await Promise.all(judged);
  }
}

/**
 * The default branch gives the order, and the rows that are not on it fall in by their times. A push of unknown time is
 * kept if it may have come between `since` and `until`.
 */
function inOrder(
  { period, changes, installation, since = -Infinity, until = Infinity, policy }: Survey,
  merges: Row[],
): Row[] {
  const byNumber = new Map(merges.map((row) => [row.number, row]));
  let latest = Number.MAX_SAFE_INTEGER;
  const beforeUntil = changes.findLastIndex(({ at = -Infinity }) => at >= until) + 1;
  const onBranch = changes.flatMap((change, index) => {
    latest = Math.min(latest, change.at ?? latest);
    const row = change.merge ? byNumber.get(change.merge.number) : directRow(change, period, installation);
    byNumber.delete(row?.number);
    return row && (change.at !== undefined || index >= beforeUntil) ? { row, at: latest } : [];
  });
  const others = [...byNumber.values(), ...unshownPushRows(changes, period, installation)];
  return [...onBranch, ...others.map((row) => ({ row, at: row.at ?? 0 }))]
    .filter(({ row, at }) => (row.at ?? -Infinity) < until && (since === period.since || (row.at ?? at) >= since))
    .sort((one, other) => other.at - one.at)
    .map(({ row }) => (policy && row.result === "bypassed" ? { ...row, result: "held" } : row));
}

function notesOn({ period, installation, policy }: Survey): string[] {
  const unread = new Set(
    period.merges.flatMap((merge) => (answerAt(merge, merge.at).result ? [] : (merge.unread ?? []))),
  );
  return [
    unread.size > 0 &&
      !policy &&
      `Results of the gate can't be read, so the rules were run again: ${[...unread].join("; ")}.`,
    !installation.seen &&
      "Nothing shows that the gate was ever installed here, so every change is held to it. Use --since to leave out older ones.",
    !period.pushes &&
      "The branch's log of pushes can't be read, so force-pushes and merges made by hand don't show, and direct pushes have no time.",
  ].filter((note) => note !== false);
}

/** Every change that has reached a repository in a period, and whether it came through the gate. */
export async function runAudit(platform: Platform, options: AuditOptions, stage: Stage): Promise<Audit> {
  const { since, until, policy } = options;
  const { history, conventions } = platform;
  const overview = await history.overview();
  const heading = {
    repository: `${overview.owner}/${overview.name}`,
    forge: conventions.name,
    since,
    until,
    trial: policy?.location,
  };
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
    const installation = policy ? ALWAYS_INSTALLED : await readInstallation(history, changes, floor, period);
    return { ...options, overview, period, changes, floor, installation };
  });
  const listed = merges.filter(({ at }) => at < (until ?? Infinity));
  const rows: Row[] = [];
  try {
    await stage("Auditing merges", async (advance) => {
      let done = 0;
      advance(done, listed.length);
      for await (const wave of mergeRows(platform, survey, listed, () => advance(++done, listed.length)))
        rows.push(...wave);
    });
  } catch (error) {
    const next = listed[rows.length];
    if (rows.length === 0 || !next || !(error instanceof ForgeError)) throw error;
    // Times are whole seconds, and the next run takes all of the second in which this one stopped.
    const read = { since: next.at + 1000 };
    const again = `--until ${new Date(read.since).toISOString().replace(".000", "")}`;
    const note = `The audit is unfinished: ${causeOf(error).replace(/\.$/, "")}. For the older changes, run it again with ${again}.`;
    return {
      ...heading,
      ...read,
      unfinished: true,
      rows: inOrder({ ...survey, ...read }, rows),
      notes: [...notesOn(survey), note],
    };
  }
  return { ...heading, rows: inOrder(survey, rows), notes: notesOn(survey) };
}
