import { expect, test } from "@jest/globals";
import { explore } from "./explore.ts";

const RUNS = Number(process.env.ORDERGATE_MODEL_RUNS ?? 100);
const SEED = Number(process.env.ORDERGATE_MODEL_SEED ?? 1);

/** The least number of each kind of agreement, for every 100 sequences. */
const LEAST = {
  "passed: approval": 6,
  "passed: carried approval": 6,
  "passed: no verdict": 6,
  "passed: override": 1,
  "approved afresh": 5,
  "held: stale approval": 15,
  "held: too few verdicts": 15,
  "held: rejection": 2,
  "held: signature": 2,
  "held: order": 15,
};

test(
  `the check agrees with the rules over ${RUNS} random sequences`,
  async () => {
    const { counts, fault } = await explore(SEED, RUNS);
    if (fault) throw new Error(fault);
    const shown = Object.entries(counts).filter(
      ([kind]) => process.env.ORDERGATE_MODEL_RUNS ?? kind.startsWith("false"),
    );
    process.stdout.write(
      shown
        .sort()
        .map(([kind, count]) => `${String(count).padStart(6)}  ${kind}\n`)
        .join(""),
    );
    const scarce = Object.entries(LEAST).filter(
      ([kind, least]) => (counts[kind] ?? 0) < least * Math.floor(RUNS / 100),
    );
    expect(scarce).toEqual([]);
  },
  300_000 + RUNS * 1000,
);
