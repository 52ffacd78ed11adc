import { BRANCH, situation as s } from "./world.ts";

/** A second pull request on the first one's head. */
function twin(w, first, { branch = BRANCH, base = "release", fork } = {}) {
  w.repo.push(base, "main");
  (fork ?? w.repo).push(branch, first.head);
  return w.repo.open(branch, { base, fork });
}

export const siblings = [
  s("a refused sibling from the same branch", "refused sibling-refused", (w) => void twin(w, w.open()), {
    says: ["base-mismatch", "#1"],
  }),
  s("the refused one of two siblings", "refused base-mismatch", (w) => twin(w, w.open())),
  s(
    "a refused sibling from another branch",
    "refused sibling-refused",
    (w) => void twin(w, w.open(), { branch: "fix/copy", base: "main" }),
  ),
  s(
    "a waiting sibling from a fork",
    "waiting sibling-refused",
    (w) => void twin(w, w.open(), { base: "main", fork: w.repo.fork("sam") }),
  ),
  s(
    "siblings that both pass",
    "passed",
    (w) => void twin(w, w.open(), { base: "main", fork: w.repo.fork("sam") }).approve("rita"),
  ),
  s("a sibling that has closed", "passed", (w) => twin(w, w.open()).close()),
  s("a sibling that has moved on", "passed", (w) => twin(w, w.open(), { branch: "fix/copy" }).commit({ "x.txt": "x" })),
  s("a fork's branch of the same name, on another commit", "passed", (w) => {
    w.open();
    w.open(null, { fork: w.repo.fork("sam") });
  }),
];
