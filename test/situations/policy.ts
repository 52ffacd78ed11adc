import { POLICY, ROOT_ORDER, situation as s } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const BROKEN = "review:\n  minimun: 1\n";
const REPAIRED = "review:\n  minimum: 1\n";
const repair = (w, files, options) => w.under(BROKEN, null, { files: { [POLICY]: REPAIRED, ...files }, ...options });

function ownerWide(w, policy, options) {
  w.github.createRepo(w.own("acme/.github"), { files: { [POLICY]: policy }, private: false, ...options });
}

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
  s("the owner's policy", MISSING, (w) => w.asWritten().approved() && ownerWide(w, "review: { minimum: 2 }"), {
    says: ["/.github"],
  }),
  s("the repository's policy comes before the owner's", "passed", (w) => w.under("") && ownerWide(w, REPAIRED)),
  s(
    "the owner's private policy is never read",
    "passed",
    (w) => w.asWritten().approved() && ownerWide(w, "review: { minimum: 2 }", { private: true }),
    { says: ["the default policy"] },
  ),
  s(
    "the owner's policy is broken",
    "refused policy-invalid",
    (w) => {
      w.asWritten()
        .open(null, { files: { [POLICY]: "" } })
        .approve("rita");
      ownerWide(w, BROKEN);
    },
    { says: ["/.github, is invalid"] },
  ),
  s("a missing file with no error beside it", "passed", (w) => {
    w.github.quirks.missingPathError = false;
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
];
