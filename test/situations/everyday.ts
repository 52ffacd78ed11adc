import { returnPath } from "../../src/model/return.ts";
import { blobOf, ORDER, ROOT_ORDER, situation as s } from "./world.ts";

const MISSING = "waiting review-verdict-missing";

export const everyday = [
  ...[
    ["and nothing else", "passed", {}],
    ["and adds a file", MISSING, { "x.txt": "x" }],
  ].map(([name, answer, more]) =>
    s(`a reviewer's update settles the conflict in a root order, ${name}`, answer, (w) => {
      w.create(undefined, { [ROOT_ORDER]: w.order({ branch: "first" }) });
      const pull = w.open({ review: "named" }, { path: ROOT_ORDER });
      w.moveBase({ [ROOT_ORDER]: w.order({ branch: "second" }) });
      pull.updateBranch({ by: "rita", edit: { [ROOT_ORDER]: w.order({ review: "named" }), ...more } });
      pull.approve("rita");
    }),
  ),

  s(
    "an order that was filed under an earlier naming is deleted",
    MISSING,
    (w) => {
      w.create(undefined, { ".orders/old.md": w.order({ branch: "fix/old" }) });
      w.open(null, { files: { ".orders/old.md": null } });
    },
    { says: ["it deletes the orders of merged work"] },
  ),

  ...['"LINE".', "`LINE`", "“LINE”"].map((body) =>
    s(
      `a signature is pasted as ${body}`,
      "refused order-unsigned",
      (w) =>
        w
          .under("order: { coordinators: [cora] }")
          .approve("cora", { body: body.replace("LINE", `- order: ${blobOf(w.repo.read(ORDER, "fix/retry"))}`) }),
      { notices: ["review-line-ignored"], says: ["the line stands in quotation marks or backticks"] },
    ),
  ),
  s(
    "the author, a coordinator, lowers and signs an order that another had signed",
    MISSING,
    (w) => {
      const pull = w.under("order: { coordinators: [cora, ravi] }", { review: "named" }, { author: "cora" });
      w.sign(pull, { review: "named" }, "ravi");
      w.reissue(pull, {});
      w.sign(pull);
    },
    { says: ["a coordinator other than `@cora`", "another text's blob id"] },
  ),

  s("a merged order is deleted with its return", MISSING, (w) => {
    w.create(undefined, { [ORDER]: w.order(), [returnPath([], ORDER)]: "# RETURN\n" });
    w.open(null, { branch: "tidy", files: { [ORDER]: null, [returnPath([], ORDER)]: null } });
  }),
  s("a return that repeats its order's keys, where any file of the folder may be an order", "passed", (w) =>
    w.under('order: { paths: [".orders/fix/*.md"] }', {}, { files: { [returnPath([], ORDER)]: w.order() } }),
  ),
];
