import { blobOf, ORDER, situation as s } from "./world.ts";

const POLICY = "order: { coordinators: [cora] }\nreview: { override: [cora] }";
const UNSIGNED = "refused order-unsigned";
const IGNORED = ["review-line-ignored"];

/** `BLOB` in a body stands for the order's blob id. */
function commented(w, body, by = "cora", pull = w.under(POLICY)) {
  const blob = blobOf(w.repo.read(ORDER, pull.head));
  return w.comment(pull, by, body.replace("BLOB", blob).replace("SHORT", blob.slice(0, 7))).pull;
}

export const reviewLines = [
  ...[
    ["override: the outage", "an override, and doesn't: the line does not start with"],
    ["- overide: the outage", "the line has `overide` for `override`"],
    ["- override:", "the line has no reason"],
    ["order: BLOB", "a signature, and doesn't: the line does not start with"],
    ["- order: SHORT", "is not the full blob id of the present order"],
    ["- order: BLOB", "they are not in `order.coordinators`", "rita"],
    ["- override: the outage", "they are not in `review.override`", "rita"],
    ["verdict: accept", "the review is a comment"],
    ["- verdict: reject", "have them request changes"],
  ].map(([body, words, by = "cora"]) =>
    s(`${by} writes "${body}"`, UNSIGNED, (w) => commented(w, body, by), { notices: IGNORED, says: [words] }),
  ),
  ...[
    ["> override: the outage"],
    ["Order: first the tests, then the code."],
    ["Verdict: I need more time."],
    ["override: the outage", "sam"],
  ].map(([body, by = "cora"]) => s(`${by} writes "${body}"`, UNSIGNED, (w) => commented(w, body, by), { notices: [] })),
  s("an override for an earlier head", UNSIGNED, (w) => commented(w, "- override: now").commit({ "x.txt": "x" }), {
    notices: IGNORED,
    says: ["it was given for another head or target"],
  }),
  s(
    "an override, right at the second try",
    "overridden",
    (w) => commented(w, "- override: now", "cora", commented(w, "override: now")),
    { notices: [] },
  ),
  s(
    "a signature, right at the second try",
    "passed",
    (w) => commented(w, "- order: BLOB", "cora", commented(w, "order: BLOB")),
    { notices: [], says: ["The order is signed by `@cora`, in a review."] },
  ),
  s(
    "a verdict in a comment, then an approval",
    "passed",
    (w) => commented(w, "verdict: accept", "rita", w.open()).approve("rita"),
    {
      notices: [],
    },
  ),
  s("an approval that says reject", "passed", (w) => w.open().approve("rita", { body: "- verdict: reject" }), {
    notices: IGNORED,
    says: ["the review is an approval"],
  }),
  s(
    "a condition without its dash",
    "passed",
    (w) => w.open().approve("rita", { body: "verdict: accept-with-conditions" }),
    { notices: IGNORED, says: ["Passed: approved by rita"] },
  ),
];
