import fc from "fast-check";

// fast-check shrinks towards the first choice, so the plainest comes first. A repeat makes a choice likelier.
const pick = <const T>(...choices: T[]) => fc.constantFrom<T[]>(...choices);
const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record(model, { noNullPrototype: true });
const sometimes = <T>(value: fc.Arbitrary<T>, oneIn: number) =>
  fc.oneof({ withCrossShrink: true }, { arbitrary: pick(null), weight: oneIn - 1 }, { arbitrary: value, weight: 1 });
const flag = (oneIn: number) => sometimes(pick(true), oneIn);

export const TEXT_FILES = ["src/a.ts", "src/b.ts", "src/auth/key.ts", ".github/workflows/ci.yml"] as const;

const file = pick("src/a.ts", "src/a.ts", "src/a.ts", "src/a.ts", "src/b.ts", ...TEXT_FILES);
const edit = fc.oneof(
  { withCrossShrink: true },
  { weight: 8, arbitrary: record({ file, line: pick(5, 7, 15, 25), to: pick("new", "old", "new ") }) },
  record({ file, as: pick("prefixed", "executable", "plain", "renamed", "deleted") }),
  record({ binary: pick(1, 2, 0) }),
  sometimes(pick(1), 3).map((policy) => (policy ? { policy } : { added: 1 })),
);

const writer = pick("agent", "agent", "agent", "agent", "agent", "agent", "rita", "carol");
const reviewer = pick(
  "rita",
  "rita",
  "rita",
  "rita",
  "rita",
  "sam",
  "sam",
  "sam",
  "sam",
  "tess",
  "carol",
  "reader",
  "checker[bot]",
  "checker",
);
const branch = pick("main", "release");
const back = pick(1, 1, 2, 3);

const order = record({
  class: pick("named", "named", "named", "named", "none", "none", "none", "twice"),
  reviewers: sometimes(pick<string[]>(["rita"], ["sam"], ["rita", "sam"], ["@acme/core"], ["agent"]), 5),
  base: sometimes(pick("main", "main", "release", "own branch"), 7),
  forkPoint: sometimes(
    pick("merge base", "merge base", "merge base", "merge base", "merge base", "base tip", "head"),
    4,
  ),
  atRoot: flag(6),
  flaw: sometimes(pick("other branch", "unknown class", "dear", "left twice"), 16),
  signed: pick(
    "by carol",
    "by carol",
    "by carol",
    "by carol",
    "by carol",
    "on GitHub",
    "on GitHub",
    "not",
    "badly",
    "in carol's name",
  ),
});

const STEPS = {
  push: [3, { edit, by: writer }],
  undo: [1, {}],
  "run again": [1, { by: writer }],
  "push a merge from elsewhere": [3, { edit, approver: reviewer }],
  amend: [2, { edit: sometimes(edit, 2) }],
  squash: [1, {}],
  rebase: [5, { hidden: sometimes(edit, 3), by: writer, baseMoves: sometimes(edit, 2) }],
  update: [5, { hidden: sometimes(edit, 3), by: writer, baseMoves: edit }],
  return: [3, { back }],
  order: [3, { order, how: pick("commit", "commit", "amend", "update") }],
  "drop order": [1, {}],
  "move base": [2, { branch, edit }],
  "rewind base": [2, { branch, back }],
  "base takes a commit": [2, { branch, back, directly: flag(2) }],
  retarget: [1, {}],
  approve: [14, { by: reviewer, back: sometimes(back, 6) }],
  "approve earlier": [1, { by: reviewer, back, below: flag(2) }],
  "visit reviewed": [1, {}],
  reject: [1, { by: reviewer }],
  comment: [1, { by: reviewer }],
  dismiss: [2, { back, by: pick("maintainer", "agent", "rita") }],
  override: [
    1,
    {
      by: pick("owner", "owner", "rita"),
      approves: flag(3),
      back: sometimes(back, 5),
      editor: sometimes(pick("agent", "owner"), 3),
    },
  ],
  sign: [
    3,
    {
      by: pick("carol", "carol", "carol", "agent", "rita"),
      approves: flag(3),
      editor: sometimes(pick("agent", "carol"), 5),
    },
  ],
  demote: [1, { who: pick("sam", "tess", "rita") }],
  sibling: [1, { from: pick("same branch", "other branch", "fork") }],
  "close sibling": [1, {}],
} as const;

type Value<A> = A extends fc.Arbitrary<infer T> ? T : never;
type Fields<K extends keyof typeof STEPS> = (typeof STEPS)[K][1];
export type Edit = Value<typeof edit>;
export type OrderEdit = Value<typeof order>;
export type Step = {
  [K in keyof typeof STEPS]: { do: K; heard?: true | null } & { [F in keyof Fields<K>]: Value<Fields<K>[F]> };
}[keyof typeof STEPS];

type Name = keyof typeof STEPS;

const stepOf = (...names: Name[]) =>
  fc.oneof(
    ...names.map((name) => {
      const [weight, fields] = STEPS[name];
      const arbitrary: fc.Arbitrary<unknown> = record({ do: pick(name), ...fields, heard: flag(5) });
      return { weight, arbitrary: arbitrary as fc.Arbitrary<Step> };
    }),
  );

const anyStep = stepOf(...(Object.keys(STEPS) as Name[]));
const verdict = stepOf("approve", "override");
const headMove = stepOf("push", "undo", "amend", "squash", "rebase", "update", "return", "order");
const baseMove = stepOf("move base", "rewind base", "base takes a commit");
const retarget = stepOf("retarget");

/** Single steps, and runs of them that chance alone would seldom line up. */
const episode = fc.oneof(
  { withCrossShrink: true },
  { weight: 14, arbitrary: fc.tuple(anyStep) },
  { weight: 3, arbitrary: fc.tuple(verdict, headMove) },
  fc.tuple(verdict, headMove, stepOf("return", "undo")),
  fc.tuple(stepOf("base takes a commit"), verdict, baseMove),
  fc.tuple(retarget, verdict, fc.oneof(baseMove, headMove), retarget),
  fc.tuple(
    headMove,
    headMove,
    stepOf("approve earlier"),
    stepOf("visit reviewed"),
    fc.oneof(stepOf("return"), headMove),
  ),
  fc.tuple(headMove, stepOf("approve earlier"), fc.oneof(retarget, baseMove), stepOf("visit reviewed")),
  fc.tuple(stepOf("undo"), stepOf("update"), verdict, stepOf("base takes a commit")),
  fc.tuple(stepOf("order"), stepOf("sign"), headMove),
  fc.tuple(stepOf("reject"), stepOf("dismiss")),
);

export const scenarios = record({
  policy: record({
    coordinators: sometimes(pick<string[]>(["carol"], ["carol"], ["carol", "agent"]), 3),
    unsigned: pick(0, 0, 1),
    selfSign: flag(4),
    exempt: flag(8),
    reviewers: sometimes(
      pick<string[]>(["rita", "sam"], ["@acme/core", "checker[bot]"], ["rita", "reader", "checker[bot]"]),
      3,
    ),
    minimum: sometimes(pick(1, 1, 2), 5),
    guardsAuth: flag(2),
    capped: flag(3),
  }),
  quirks: record({
    moveReviews: flag(3),
    beforeCommit: sometimes(pick("null", "collected"), 3),
    silentMissingPath: flag(2),
    activityUnavailable: flag(4),
    headLogHidden: flag(5),
    laggingLog: flag(6),
    laggingReads: sometimes(pick(1, 2), 6),
    fullForkLookup: flag(3),
    busySeconds: flag(8),
  }),
  start: record({ target: branch, fork: flag(8), asStatus: flag(5), edit, order, orderLast: flag(3) }),
  steps: fc.array(episode, { maxLength: 8, size: "max" }).map((episodes): Step[] => episodes.flat()),
});

export type Scenario = Value<typeof scenarios>;
