import { SITUATIONS } from "./all.ts";

/** They have few steps, and between them every state and most kinds of step. */
const NAMES = [
  "an exempt team",
  "stacked on one that was squashed into the target",
  "a coordinator signed the order",
  "a rejection that the author dismissed",
  "from a fork, approved",
  "a new pull request from the same branch",
  "a clean rebase that shifts the lines",
  "a push after the approval",
  "the target is rewound under an approval",
  "the class is lowered by a force-push",
  "an override",
  "an exempt person shows a trailer",
  "a return has spent-usd: 4.01, and is then edited",
  "a line of tests is deleted",
  "a repair with a verdict",
  "a sibling that has moved on",
  "approved by whoever asked for the work",
  "a rebase with an edit, moveReviews",
];

/** The few situations that go through each real host, by group. `ORDERGATE_TEST_EVERY_SITUATION=1` makes it all. */
export function sample() {
  const groups = Object.entries(SITUATIONS);
  if (process.env.ORDERGATE_TEST_EVERY_SITUATION === "1") return groups;
  const known = new Set(groups.flatMap(([, situations]) => situations.map(({ name }) => name)));
  const lost = NAMES.filter((name) => !known.has(name));
  if (lost.length > 0) throw new Error(`No situation has the name: ${lost.join("; ")}`);
  return groups
    .map(([group, situations]) => [group, situations.filter(({ name }) => NAMES.includes(name))])
    .filter(([, situations]) => situations.length > 0);
}
