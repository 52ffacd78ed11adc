import { openAppStage } from "../app-stage.ts";
import { rounded, type Figure } from "../figure.ts";
import { byTurns, median } from "../samples.ts";
import type { Section } from "../section.ts";
import { openStage } from "../stage.ts";

const PULLS = 100;
const BURSTS = 5;
const PROCESSES = 5;

/** Each burst is on a new installation, since two would pass GitHub's limit on one's writes in a minute. */
async function burstsOfOneProcess(cli: string): Promise<{ rates: number[]; megabytes: number; refused: number }> {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  const { rates } = await byTurns(BURSTS, {
    rates: async () => (1000 * PULLS) / (await stage.timeNew(await stage.warmRepo(), PULLS)),
  });
  return { rates, megabytes: stage.megabytes("VmHWM"), refused: github.limits.refused };
}

function rate(name: string, rates: number[]): Figure {
  const note = `${rounded(Math.min(...rates))} to ${rounded(Math.max(...rates))}`;
  return { name, value: median(rates), unit: "/s", target: ["at least", 100], note, policyBot: 48 };
}

export const burst: Section = async function* ({ cli }) {
  // The stand-in shares the cores, and is slow until its own code is compiled.
  await burstsOfOneProcess(cli);
  const runs = [];
  while (runs.length < PROCESSES) runs.push(await burstsOfOneProcess(cli));

  const first = runs.flatMap(({ rates }) => rates.slice(0, 1));
  const later = runs.flatMap(({ rates }) => rates.slice(1));
  yield rate(`${PULLS} pull requests at once, in a new process, median`, first);
  yield rate("its later bursts, median", later);
  yield { name: "the same, against policy-bot with 100 workers", value: median(later), unit: "/s", policyBot: 290 };
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
  yield { name: "highest peak memory", value: peak, unit: "MB", target: ["under", 150], policyBot: 25 };
  yield { name: "calls refused for a rate limit", value: runs.reduce((sum, run) => sum + run.refused, 0), unit: "" };
};
