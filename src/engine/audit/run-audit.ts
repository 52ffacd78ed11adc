import type { Audit, Row } from "../../model/audit.ts";
import { causeOf } from "../../model/failure.ts";
import type { PolicyFacts, Time } from "../../model/facts.ts";
import { answerAt } from "../../model/merge.ts";
import type { BranchCommit, ListedMerge } from "../../platform/history.ts";
import type { Platform } from "../../platform/platform.ts";
import { placePaths } from "../../policy/order-paths.ts";
import { isoTime } from "../../report/describe-audit.ts";
import { movesBefore, surveyBranch, type BranchChange, type Survey } from "./branch-changes.ts";
import { ALWAYS_INSTALLED, readInstallation, type Installation } from "./installation.ts";
import { listRows } from "./list-rows.ts";
import { mergeRow } from "./merge-row.ts";
import { pastPolicies } from "./past-policies.ts";
import { rewind, sharingAnswers } from "./rewind.ts";

/** So many pull requests are held in memory at once. They are judged side by side, so their questions share calls. */
const WAVE = 400;

/** Runs one stage of the work, which says how far it has come. */
export type Stage = <T>(
  label: string,
  work: (advance: (done: number, total: number) => void) => Promise<T>,
) => Promise<T>;

interface AuditOptions extends Pick<Audit, "since" | "until"> {
  /** A policy to replay every change under, as if the gate had always enforced it. */
  policy?: PolicyFacts;
}

/** Where the default branch stood at a time. */
function tipAt({ changes, floor }: Survey, time: Time): BranchCommit | undefined {
  return changes.find(({ at }) => at !== undefined && at < time)?.commit ?? floor ?? changes.at(-1)?.commit;
}

/** The commit that a pull request was merged onto and, if that was the default branch's, the change that it made there. */
function baseOf(
  merge: ListedMerge,
  change: BranchChange | undefined,
  branch: string,
): { oid?: string; own?: BranchChange } {
  const { base, landed, head } = merge;
  const below = change?.below?.merge;
  // The upper part of a stack lands on the default branch, though its base is the branch under it.
  if (base !== branch && below?.branch === base) return { oid: below.head };
  // Any other merge there went into the default branch, whatever that was called then.
  return { oid: change?.onto?.oid ?? (landed?.oid === head ? undefined : landed?.parents[0]), own: change };
}

/** Nobody is asked to review a past merge, so the rules needn't find out who has been. */
function withoutRequests(facts: PolicyFacts): PolicyFacts {
  const { policy } = facts;
  return policy ? { ...facts, policy: { ...policy, review: { ...policy.review, request: false } } } : facts;
}

/** Reads a merge as it stood, and gives the step that judges it. */
function mergeReader(
  { conventions }: Platform,
  survey: Survey,
  installation: Installation,
  trial: PolicyFacts | undefined,
): (merge: ListedMerge) => Promise<() => Promise<Row>> {
  const { owner, name, branch } = survey;
  const changeOf = new Map(survey.changes.map((change) => [change.merge, change]));
  const source = sharingAnswers(survey);
  const policyAt = pastPolicies(survey, conventions);

  return async (merge) => {
    const change = changeOf.get(merge);
    const { policy, hasNewerKeys } = trial
      ? { policy: trial, hasNewerKeys: true }
      : await policyAt(change ? change.onto : tipAt(survey, merge.at), merge.at);
    const rules = hasNewerKeys ? "current" : installation.rulesFor(merge);
    const gate = { installed: installation.precedes(change ?? merge.at), rules, policy };
    const today = await survey.pull(merge, placePaths(policy, merge.branch));
    if ("unreadable" in today) return () => mergeRow(merge, today, gate);

    const { oid = today.pull.base.oid, own } = baseOf(merge, change, branch);
    const repository = { owner, name, defaultBranch: own ? merge.base : branch };
    const pull = { ...today.pull, base: { branch: merge.base, oid } };
    const facts = { conventions, repository, policy: withoutRequests(policy), pull, answers: today.answers };
    const merged = rewind(facts, source, merge.at, (since) => own && movesBefore(own, since, survey));
    return () => mergeRow(merge, merged, gate);
  };
}

function notesOn({ merges, pushes }: Survey, { seen }: Installation, isTrial: boolean): string[] {
  const unread = new Set(merges.flatMap((merge) => (isTrial || answerAt(merge).result ? [] : (merge.unread ?? []))));
  return [
    unread.size > 0 && `Results of the gate can't be read, so the rules were run again: ${[...unread].join("; ")}.`,
    !seen &&
      "Nothing shows that the gate was ever installed here, so every change is held to it. Use --since to leave out older ones.",
    !pushes &&
      "The branch's log of pushes can't be read, so force-pushes and merges made by hand don't show, and direct pushes have no time.",
  ].filter((note) => note !== false);
}

/** Every change that has reached a repository in a period, and whether it came through the gate. */
export async function runAudit(platform: Platform, options: AuditOptions, stage: Stage): Promise<Audit> {
  const { since, until, policy: trial } = options;
  const history = await stage("Listing merges", (advance) => platform.history(since ?? -Infinity, advance));
  const repository = `${history.owner}/${history.name}`;
  const heading = { repository, forge: platform.conventions.name, since, until, trial: trial?.location };
  if (!history.tip) return { ...heading, rows: [], notes: [] };

  const survey = await stage("Reading the history", () => surveyBranch(history));
  const installation = trial ? ALWAYS_INSTALLED : await readInstallation(survey);
  const notes = notesOn(survey, installation, trial !== undefined);
  const read = mergeReader(platform, survey, installation, trial);
  const listed = history.merges.filter(({ at }) => at < (until ?? Infinity));
  const merges: Row[] = [];
  /** How far back an unfinished audit has read. */
  let from: Time | undefined;
  try {
    await stage("Auditing merges", async (advance) => {
      let done = 0;
      advance(done, listed.length);
      for (let start = 0; start < listed.length; start += WAVE) {
        const wave = listed.slice(start, start + WAVE);
        const judges = await Promise.all(
          wave.map((merge) => read(merge).finally(() => advance(++done, listed.length))),
        );
        merges.push(...(await Promise.all(judges.map((judge) => judge()))));
      }
    });
  } catch (error) {
    const next = listed[merges.length];
    if (merges.length === 0 || !next) throw error;
    // Times are whole seconds, and the next run takes all of the second in which this one stopped.
    from = next.at + 1000;
    const cause = causeOf(error).replace(/\.$/, "");
    notes.push(`The audit is unfinished: ${cause}. For the older changes, run it again with --until ${isoTime(from)}.`);
  }
  const rows = listRows(survey, installation, merges, { from, until });
  for (const row of rows) if (trial && row.result === "bypassed") row.result = "held";
  return { ...heading, ...(from !== undefined && { since: from, unfinished: true }), rows, notes };
}
