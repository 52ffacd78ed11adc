import { GATE_WORKFLOW, POLICY, ROOT_ORDER, situation as s, WORKFLOW } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const BROKEN = "review:\n  minimun: 1\n";
const REPAIRED = "review:\n  minimum: 1\n";
const repair = (w, files, options) => w.under(BROKEN, null, { files: { [POLICY]: REPAIRED, ...files }, ...options });
const OTHER_SPELLING = POLICY.replace(/yml$/, "yaml");
const GATE = { [POLICY]: "title: sync", [GATE_WORKFLOW]: "on: pull_request_target" };
const byWorkflow = { needs: ["a workflow that runs the gate"] };
const proposing = (w, text) => w.open({}, { files: { [POLICY]: w.own(text) } }).approve("rita");

export const policy = [
  s("a proposed policy owes a verdict", MISSING, (w) => w.open({}, { files: { [POLICY]: "title: sync" } })),
  s("a proposed policy isn't enforced yet", "passed", (w) =>
    w.open({}, { files: { [POLICY]: "review: { minimum: 2 }" } }).approve("rita"),
  ),
  s(
    "a proposed policy that is invalid",
    "refused policy-invalid",
    (w) => w.open({}, { files: { [POLICY]: BROKEN } }).approve("rita"),
    { says: [`${POLICY}:2`, "proposed policy is invalid"] },
  ),
  s("the policy comes from the default branch, whatever the target", MISSING, (w) => {
    w.create(REPAIRED).commit("side", { [POLICY]: "" });
    w.open({ base: "side" }, { base: "side" });
  }),
  s("a broken policy", "refused policy-invalid", (w) => w.under(BROKEN).approve("rita"), { says: ["at line 2"] }),
  s("a repair with no verdict", MISSING, (w) => repair(w), { says: ["repairs a broken policy"] }),
  s("a repair with a verdict", "passed", (w) => repair(w).approve("rita"), { says: ["Passed: approved by rita"] }),
  s("a repair with an order and a verdict", "passed", (w) =>
    w.under(BROKEN, {}, { files: { [POLICY]: REPAIRED } }).approve("rita"),
  ),
  s("a repair approved by a bot that it lists", MISSING, (w) =>
    repair(w, { [POLICY]: 'review: { reviewers: ["judge[bot]"] }' }).approve("judge[bot]"),
  ),
  s("a repair with more in it", "refused policy-invalid", (w) => repair(w, { "x.txt": "x" }).approve("rita")),
  s("a repair that is invalid too", "refused policy-invalid", (w) =>
    repair(w, { [POLICY]: "title: 3" }).approve("rita"),
  ),
  s("a repair of another branch", "refused policy-invalid", (w) => {
    const pull = repair(w);
    w.repo.push("side", "main");
    pull.retarget("side");
    pull.approve("rita");
  }),
  s("the owner's policy", MISSING, (w) => w.asWritten().approved() && w.ownerWide("review: { minimum: 2 }"), {
    says: ["/.github"],
  }),
  s("the repository's policy comes before the owner's", "passed", (w) => w.under("") && w.ownerWide(REPAIRED)),
  s(
    "the owner's private policy is never read",
    "passed",
    (w) => w.asWritten().approved() && w.ownerWide("review: { minimum: 2 }", { private: true }),
    { says: ["the default policy"] },
  ),
  s(
    "the owner's policy is broken",
    "refused policy-invalid",
    (w) => {
      w.asWritten()
        .open(null, { files: { [POLICY]: "" } })
        .approve("rita");
      w.ownerWide(BROKEN);
    },
    { says: ["/.github, is invalid"] },
  ),
  s("a missing file with no error beside it", "passed", (w) => {
    w.quirks({ missingPathError: false });
    w.asWritten().approved();
  }),

  s("a repair that deletes the policy", "passed", (w) => repair(w, { [POLICY]: null }).approve("rita")),

  s("a repair that moves another file to the policy's place", "refused policy-invalid", (w) => {
    w.asWritten().create(undefined, { "notes.yml": REPAIRED });
    const pull = w.open(null, { files: { [POLICY]: { from: "notes.yml" } } });
    w.moveBase({ [POLICY]: BROKEN });
    pull.approve("rita");
  }),
  s("a repair that deletes an order", "refused policy-invalid", (w) => {
    w.create(BROKEN, { [ROOT_ORDER]: w.order() });
    w.open(null, { files: { [POLICY]: REPAIRED, [ROOT_ORDER]: null } }).approve("rita");
  }),
  s(
    "a policy that is no text",
    "refused policy-invalid",
    (w) => {
      w.create(undefined, { [POLICY]: Buffer.from([0, 255]) });
      w.open();
    },
    { says: ["is invalid. "] },
  ),

  s("the gate is first added", MISSING, (w) => w.asWritten().open(null, { files: GATE }), {
    ...byWorkflow,
    says: ["it sets up the gate"],
  }),
  s(
    "the gate is first added, and that is approved",
    "passed",
    (w) => w.asWritten().open(null, { files: GATE }).approve("rita"),
    byWorkflow,
  ),
  s(
    "the gate is first added, with a policy that is invalid",
    "refused policy-invalid",
    (w) =>
      w
        .asWritten()
        .open(null, { files: { ...GATE, [POLICY]: BROKEN } })
        .approve("rita"),
    byWorkflow,
  ),
  s("the gate is first added, with another workflow", "refused order-missing", (w) =>
    w
      .asWritten()
      .open(null, { files: { ...GATE, [WORKFLOW]: "on: push" } })
      .approve("rita"),
  ),
  s("another file is moved to the gate's place", "refused order-missing", (w) =>
    w
      .asWritten()
      .open(null, { files: { [GATE_WORKFLOW]: { from: "src/send.ts" } } })
      .approve("rita"),
  ),
  s("the gate's files change under a policy", "refused order-missing", (w) =>
    w.open(null, { files: GATE }).approve("rita"),
  ),
  s("the gate's files are added under the owner's policy", "refused order-missing", (w) => {
    w.asWritten().open(null, { files: GATE }).approve("rita");
    w.ownerWide("");
  }),

  s("a policy in the other spelling is in force", MISSING, (w) => {
    w.asWritten().create(undefined, { [OTHER_SPELLING]: "review: { minimum: 2 }" });
    w.approved();
  }),
  s("a policy in the other spelling is guarded", MISSING, (w) => {
    w.asWritten().create(undefined, { [OTHER_SPELLING]: "review: { unsigned: 0 }" });
    w.open({}, { files: { [OTHER_SPELLING]: "" } });
  }),
  s(
    "a proposed policy in the other spelling is validated",
    "refused policy-invalid",
    (w) =>
      w
        .asWritten()
        .open({}, { files: { [OTHER_SPELLING]: BROKEN } })
        .approve("rita"),
    {
      says: [`${OTHER_SPELLING}:2`],
    },
  ),
  s(
    "a second spelling is proposed",
    "refused policy-invalid",
    (w) => w.open({}, { files: { [OTHER_SPELLING]: "" } }).approve("rita"),
    {
      says: ["two policies"],
    },
  ),
  s("the base gains the other spelling", "refused policy-invalid", (w) => {
    w.asWritten()
      .open({}, { files: { [OTHER_SPELLING]: "" } })
      .approve("rita");
    w.moveBase({ [POLICY]: "" });
  }),
  s("the policy's spelling is changed", "passed", (w) =>
    w.open({}, { files: { [OTHER_SPELLING]: { from: POLICY } } }).approve("rita"),
  ),
  s(
    "both spellings are in force",
    "refused policy-invalid",
    (w) => w.create("", { [OTHER_SPELLING]: "" }) && w.approved(),
  ),
  s("a repair deletes one spelling", "passed", (w) => {
    w.create("", { [OTHER_SPELLING]: "" });
    w.open(null, { files: { [OTHER_SPELLING]: null } }).approve("rita");
  }),

  s(
    "a proposed policy lists accounts that won't do",
    "passed",
    (w) => proposing(w, "order: { coordinators: [nobody-at-all] }\nreview: { reviewers: [rita, sam] }"),
    {
      notices: ["policy-account-unusable", "policy-account-unusable"],
      says: ["in `order.coordinators`, has no account", "in `review.reviewers`, can't push"],
    },
  ),
  s(
    "a proposed policy lists people who can push, and a team",
    "passed",
    (w) => proposing(w, 'review: { reviewers: [RITA, "@acme/hidden"], override: [cora] }'),
    {
      notices: [],
    },
  ),
];
