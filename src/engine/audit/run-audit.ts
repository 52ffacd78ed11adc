import type { Time } from "../../model/facts.ts";
import { placePaths } from "../../policy/order-paths.ts";
import type { History, Overview } from "../../platform/history.ts";
import { caseOf } from "./case-of.ts";
import { mergeRow } from "./merge-row.ts";
import { pastPolicies } from "./past-policies.ts";
import { directRow, unshownPushRows } from "./push-rows.ts";
import { readLine, type Period } from "./read-line.ts";
import type { Audit, Row } from "../../model/audit.ts";
import { stepsOf, type Step } from "./steps.ts";
import { readTimeline, type Timeline } from "./timeline.ts";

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
  steps: Step[];
  timeline: Timeline;
}

async function mergeRows(archive: History, survey: Survey, onRead: (count: number) => void): Promise<Row[]> {
  const { overview, period, steps, timeline } = survey;
  const stepOf = new Map(steps.map((step) => [step.merge, step]));
  const policyAt = pastPolicies(archive, overview);
  const requests = await Promise.all(
    period.merges.map(async (merge) => {
      const step = stepOf.get(merge);
      const { tip, gated } = step ? timeline.before(step) : timeline.at(merge.at);
      const policy = await policyAt(tip, merge.at);
      return { merge, step, gated, policy, places: placePaths(policy, merge.branch) };
    }),
  );
  const rows: Row[] = [];
  for (let start = 0; start < requests.length; start += WAVE) {
    const wave = requests.slice(start, start + WAVE);
    const pasts = await archive.pastPulls(wave, onRead);
    const judged = wave.map(({ merge, step, gated, policy }, index) => {
      const past = pasts[index] ?? { unreadable: "GitHub left it out." };
      return mergeRow(
        merge,
        "unreadable" in past ? past : caseOf(archive, survey, { merge, step, policy, past }),
        gated,
      );
    });
    rows.push(...(await Promise.all(judged)));
  }
  return rows;
}

/** The line gives the order, and the rows that are not on it fall in by their times. */
function inOrder({ period, steps, timeline }: Survey, merges: Row[]): Row[] {
  const byNumber = new Map(merges.map((row) => [row.number, row]));
  let latest = Number.MAX_SAFE_INTEGER;
  const onLine = steps.map((step) => {
    const row = (step.merge && byNumber.get(step.merge.number)) ?? directRow(step, period, timeline);
    byNumber.delete(row.number);
    return { row, at: (latest = Math.min(latest, step.at ?? latest)) };
  });
  const others = [...byNumber.values(), ...unshownPushRows(steps, period, timeline)];
  return [...onLine, ...others.map((row) => ({ row, at: row.at ?? 0 }))]
    .sort((one, other) => other.at - one.at)
    .map(({ row }) => row);
}

function notesOn({ period, timeline }: Survey): string[] {
  return [
    !timeline.signOfGate &&
      "Nothing shows that the gate was ever installed here, so every change is held to it. Use --since to leave out older ones.",
    !period.pushes &&
      "The branch's log of pushes can't be read, so force-pushes and merges made by hand don't show, and direct pushes have no time.",
  ].filter((note) => note !== false);
}

/** Every change that has reached a repository since a time, and whether it came through the gate. */
export async function runAudit(archive: History, since: Time | undefined, stage: Stage): Promise<Audit> {
  const overview = await archive.overview();
  const repository = `${overview.owner}/${overview.name}`;
  if (!overview.defaultBranch) return { repository, since, rows: [], notes: [] };
  const { name: branch, tip } = overview.defaultBranch;

  const [merges, pushes] = await stage("Listing merges", (advance) =>
    Promise.all([archive.merges(branch, since, advance), archive.pushes(branch, since)]),
  );
  const period = { branch, since, merges, pushes };
  const survey = await stage("Reading the history", async () => {
    const line = await readLine(archive, tip, period);
    const steps = stepsOf(line, period);
    return { overview, period, steps, timeline: await readTimeline(archive, steps, line.floor, period) };
  });
  const rows = await stage("Auditing merges", (advance) => {
    let done = 0;
    advance(done, merges.length);
    return mergeRows(archive, survey, (count) => advance((done += count), merges.length));
  });
  return { repository, since, rows: inOrder(survey, rows), notes: notesOn(survey) };
}
