import { BRANCH, ORDER, situation as s, TASK } from "./world.ts";

const ADDRESS = { task: "address the review" };
const LATER = { ...ADDRESS, base: BRANCH };
const COORDINATED = "order: { coordinators: [cora] }";

/** The title is the first task, so `title-differs` tells that another has become the subject. */
const FIRST = { notices: ["order-amended"] };
const LATEST = { notices: ["order-amended", "title-differs"] };

/** Which round's task is the merge subject. */
export const rounds = [
  s("a later round is written in place", "passed", (w) => w.reissue(w.open(), ADDRESS), FIRST),
  s(
    "a later round is written in place, and the branch is rebased",
    "passed",
    (w) => {
      const pull = w.open();
      w.reissue(pull, ADDRESS);
      w.moveBase();
      pull.rebase();
    },
    FIRST,
  ),
  s(
    "a later round has a file of its own",
    "passed",
    (w) => w.under('order: { paths: ["o/*.md"] }', {}, { path: "o/z.md", files: { "o/a-r2.md": w.order(ADDRESS) } }),
    FIRST,
  ),
  s("a later round is squashed into the first", "passed", (w) => w.open().amend({ [ORDER]: w.order(LATER) }), FIRST),
  s(
    "a task is corrected by amending its commit",
    "passed",
    (w) => w.open().amend({ [ORDER]: w.order(ADDRESS) }),
    LATEST,
  ),
  s("a task is corrected before any work", "passed", (w) => w.reissue(w.open({}, { files: {} }), ADDRESS), LATEST),
  s("an unsafe task is reworded", "passed", (w) => w.reissue(w.open({ task: `${TASK} [skip ci]` }), {}), FIRST),
  ...[
    ["signed", FIRST],
    ["never signed", LATEST],
  ].map(([name, subject]) =>
    s(
      `the first task was ${name}`,
      "passed",
      (w) => {
        const pull = w.under(COORDINATED);
        if (name === "signed") w.sign(pull);
        w.reissue(pull, ADDRESS);
        w.sign(pull, ADDRESS);
      },
      subject,
    ),
  ),
];
