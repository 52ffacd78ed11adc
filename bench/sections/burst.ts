import { openAppStage } from "../app-stage.ts";
import { rounded } from "../figure.ts";
import { byTurns, median } from "../samples.ts";
import type { Section } from "../section.ts";
import { openStage } from "../stage.ts";

const PULLS = 100;
const ROUNDS = 5;

/** Each burst is on a new installation, since two would pass GitHub's limit on one's writes in a minute. */
export const burst: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  const { rates } = await byTurns(ROUNDS, {
    rates: async () => (1000 * PULLS) / (await stage.timeNew(await stage.warmRepo(), PULLS)),
  });
  const rate = { unit: "/s", target: ["at least", 100] as ["at least", number] };
  yield { name: `${PULLS} pull requests at once, in a new process`, value: rates[0] ?? NaN, ...rate };
  const note = `${rounded(Math.min(...rates))} to ${rounded(Math.max(...rates))}`;
  yield { name: `median of ${ROUNDS} such bursts`, value: median(rates), ...rate, note, policyBot: 48 };
  yield { name: "the same, against policy-bot with 100 workers", value: median(rates), unit: "/s", policyBot: 290 };
  yield { name: "peak memory", value: stage.megabytes("VmHWM"), unit: "MB", target: ["under", 150], policyBot: 25 };
  yield { name: "calls refused for a rate limit", value: github.limits.refused, unit: "" };
};
