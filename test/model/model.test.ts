import { expect, test } from "@jest/globals";
import { explore } from "./explore.ts";
import { play } from "./play.ts";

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

test("an approval is stale once a retarget takes the deletion of a former order out of the patch", async () => {
  const observations = await play({
    policy: { unsigned: 0, coordinators: null, reviewers: null, minimum: null },
    quirks: {},
    start: {
      target: "main",
      edit: { file: "src/a.ts", line: 5, to: "new" },
      order: { class: "named", atRoot: true, signed: "by carol" },
    },
    steps: [
      { do: "base takes a commit", branch: "main", back: 1, directly: true },
      { do: "override", by: "owner", back: null },
      { do: "move base", branch: "main", edit: { file: "src/a.ts", line: 5, to: "new" } },
      { do: "undo" },
      { do: "approve earlier", by: "rita", back: 1 },
      { do: "retarget" },
      { do: "visit reviewed" },
      { do: "approve", by: "rita", back: null },
      { do: "order", order: { class: "named", signed: "by carol" }, how: "commit" },
      { do: "retarget" },
      { do: "approve", by: "rita", back: null },
      { do: "rebase", by: "agent" },
      { do: "retarget" },
    ],
  });
  const [stale, renewed] = observations.slice(-2);
  expect(stale).toMatchObject({ green: false, ruling: { earned: false, by: "stale approval" } });
  expect(renewed).toMatchObject({ green: true, renewed: true });
});
