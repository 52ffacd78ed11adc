import { POLICY } from "../situations/world.ts";

export const OVERRIDABLE = { [POLICY]: "review:\n  override: [rita]\n" };

const after = (review, change) => () => change(review);

/** Each lets a pull request through that owes a verdict, and returns what then holds it again, in that state. */
export const REVIEW_CHANGES = [
  ["submitted", (pull) => after(pull.approve("rita"), () => pull.requestChanges("rita")), "refused"],
  ["dismissed", (pull) => after(pull.approve("rita"), (review) => review.dismiss()), "waiting"],
  [
    "edited",
    (pull) => after(pull.review("rita", "COMMENTED", { body: "- override: hotfix" }), (review) => review.edit("No.")),
    "waiting",
  ],
];
