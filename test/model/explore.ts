import fc from "fast-check";
import { type Observation, play } from "./play.ts";
import { type Scenario, scenarios } from "./scenarios.ts";

function kindOf({ green, ruling, excuse }: Observation) {
  if (green === ruling.earned) return `${green ? "passed" : "held"}: ${ruling.by}`;
  return `${green ? "false pass" : "false hold"}: ${excuse ?? "unexplained"}`;
}

const isFault = ({ green, ruling, excuse, renewed, codes }: Observation) =>
  (green !== ruling.earned && excuse === undefined) || (renewed && codes.includes("review-verdict-stale"));

const show = (value: unknown) => JSON.stringify(value, (_, inner: unknown) => inner ?? undefined);

function describeFault({ steps, ...setting }: Scenario, { after, green, ruling, codes, renewed }: Observation) {
  return [
    `The gate ${green ? "passed" : `held (${codes.join(", ")})`} what the rules ${green ? "hold" : "pass"} (${ruling.by}).`,
    ...Object.entries(setting).map(([name, value]) => `${name}: ${show(value)}`),
    ...steps.slice(0, after).map((step, index) => `${index + 1}. ${show(step)}`),
    ...(renewed ? ["Then everyone who had approved did so again."] : []),
  ].join("\n");
}

/** Plays random sequences. Counts what it saw by kind, and describes the first fault after shrinking its sequence. */
export async function explore(seed: number, runs: number) {
  const counts: Record<string, number> = {};
  const property = fc.asyncProperty(scenarios, async (scenario) => {
    const observations = await play(scenario).catch((error: unknown) => {
      throw new Error(`${String(error)}\n${show(scenario)}`);
    });
    for (const kind of observations.map(kindOf)) counts[kind] = (counts[kind] ?? 0) + 1;
    if (observations.some(({ renewed }) => renewed)) counts["approved afresh"] = (counts["approved afresh"] ?? 0) + 1;
    const fault = observations.find(isFault);
    if (fault) throw new Error(describeFault(scenario, fault));
  });
  const { failed, errorInstance, numRuns } = await fc.check(property, { seed, numRuns: runs, unbiased: true });
  const again = `ORDERGATE_MODEL_SEED=${seed} ORDERGATE_MODEL_RUNS=${numRuns} npm test -- test/model`;
  return { counts, fault: failed ? `${String(errorInstance)}\nAgain: ${again}` : undefined };
}
