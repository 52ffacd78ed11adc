import { blobOf, BRANCH, ORDER, situation as s, source, TASK } from "./world.ts";

const REJECTED = "refused review-verdict-rejected";
const COORDINATORS = "order: { coordinators: [cora] }";
const OTHER_ORDER = { task: "log each send" };
const OTHER_WORK = { "src/log.ts": "log\n" };

/** Closes a pull request, and opens another from its branch. */
function again(w, pull, options) {
  pull.close();
  return w.repo.open(BRANCH, { title: TASK, ...options });
}

/** Closes a pull request, and opens another from a new branch of the same name, with none of its commits. */
function afresh(w, pull, keys, files = OTHER_WORK) {
  pull.close();
  w.repo.deleteBranch(BRANCH);
  return w.open(keys, { files });
}

const rejected = (w, policy, keys) => w.under(policy, keys).requestChanges("rita").pull;

function sign(w, pull, by = "cora") {
  return w.comment(pull, by, `- order: ${blobOf(w.repo.read(ORDER, pull.head))}`);
}

/** A pull request whose order cora signed in its commit, and on which rita requested changes. */
function signedAndRejected(w) {
  w.create(COORDINATORS).commit(BRANCH, { [ORDER]: w.order() }, { author: "cora", signer: "cora" });
  return w.open(null).requestChanges("rita").pull;
}

export const earlierPulls = [
  s("a new pull request from the same branch", REJECTED, (w) => again(w, rejected(w)), {
    says: ["`@rita` requested changes on `#1`", "given on `#1`, and counts", "ask `@rita` to approve."],
  }),
  s("after one that nobody rejected", "passed", (w) => again(w, w.open().approve("rita").pull)),
  s("an approval stays with its own pull request", "waiting review-verdict-missing", (w) => again(w, w.approved())),
  s("the same order on new commits", REJECTED, (w) => afresh(w, rejected(w), {})),
  s("the same commits under a new order", REJECTED, (w) => {
    const pull = again(w, rejected(w));
    w.reissue(pull, OTHER_ORDER);
    return pull;
  }),
  s("a shared commit, where there is no order", REJECTED, (w) => {
    const first = w.under("order: { exempt: [cora] }", null, { author: "cora" });
    return again(w, first.requestChanges("rita").pull, { author: "cora" });
  }),
  s("unrelated work that reuses the branch's name", "passed", (w) => afresh(w, rejected(w), OTHER_ORDER)),
  s("the same work, hidden by a force-push before the first was closed", REJECTED, (w) => {
    const first = rejected(w);
    const work = first.head;
    first.push(w.repo.makeCommit(["main"], OTHER_WORK));
    first.close();
    w.repo.push(BRANCH, work);
    return w.repo.open(BRANCH, { title: TASK });
  }),
  s("the same work, hidden by a force-push after the second was opened", REJECTED, (w) => {
    const pull = again(w, rejected(w));
    pull.push(w.repo.makeCommit(["main"], { [ORDER]: w.order(OTHER_ORDER), ...OTHER_WORK }));
    return pull;
  }),
  s("the same commits from a fork's branch of that name", "passed", (w) => {
    const fork = w.create().fork("sam");
    const first = w.open({}, { fork }).requestChanges("rita").pull;
    first.close();
    w.repo.push(BRANCH, first.head);
    return w.repo.open(BRANCH, { title: TASK });
  }),
  s("after one that was merged into a branch of the author's", REJECTED, (w) => {
    w.create().push("scratch", "main");
    const first = w.open().requestChanges("rita").pull;
    first.retarget("scratch");
    first.merge({ method: "squash", by: "agent" });
    w.reissue(first, OTHER_ORDER);
    return w.repo.open(BRANCH, { title: TASK });
  }),
  s("after one that was merged into the same target", "passed", (w) => {
    const first = rejected(w);
    first.merge({ method: "squash", bypass: true });
    w.reissue(first, OTHER_ORDER);
    return w.repo.open(BRANCH, { title: TASK });
  }),
  s("an older pull request, reopened with an older approval", `${REJECTED} review-verdict-missing`, (w) => {
    const first = w.approved();
    again(w, first).requestChanges("rita").pull.close();
    first.reopen();
    return first;
  }),

  s("released by that reviewer's approval", "passed", (w) => again(w, rejected(w)).approve("rita").pull),
  s("not released by another's approval", REJECTED, (w) => again(w, rejected(w)).approve("ravi").pull),
  s("not released by that reviewer's comment", REJECTED, (w) => w.comment(again(w, rejected(w)), "rita").pull),
  s("taken back before the first was closed", "passed", (w) => again(w, rejected(w).approve("rita").pull)),
  s("released by that reviewer's loss of access", "passed", (w) => {
    const pull = again(w, rejected(w));
    w.repo.setPermission("rita", "read");
    return pull;
  }),
  s("released by an override", "overridden", (w) => {
    const pull = again(w, rejected(w, "review: { override: [cora] }"));
    return w.comment(pull, "cora", "- override: rita is away").pull;
  }),
  ...[
    ["a maintainer", "passed", "maintainer"],
    ["the author", REJECTED, "agent"],
  ].map(([name, answer, by]) =>
    s(`dismissed by ${name} before the first was closed`, answer, (w) => {
      const first = w.open();
      first.requestChanges("rita").dismiss({ by });
      return again(w, first);
    }),
  ),
  s("dismissed by whoever opens the second", REJECTED, (w) => {
    const first = w.open();
    first.requestChanges("rita").dismiss({ by: "ravi" });
    return again(w, first, { author: "ravi" });
  }),
  s(
    "dismissed by the author of the first, where another opens the second",
    REJECTED,
    (w) => {
      w.create().commit(BRANCH, { [ORDER]: w.order() });
      const first = w.repo.open(BRANCH, { author: "ravi" });
      first.requestChanges("rita").dismiss({ by: "ravi" });
      return again(w, first);
    },
    { says: ["who dismissed it, opened `#1`"] },
  ),

  s("released by a later signature in a review", "passed", (w) => sign(w, again(w, rejected(w, COORDINATORS))).pull, {
    says: ["`@cora` has signed the order since"],
  }),
  s("released by a signed commit of a new order", "passed", (w) => {
    const pull = again(w, signedAndRejected(w));
    w.reissue(pull, OTHER_ORDER, { author: "cora", signer: "cora" });
    return pull;
  }),
  s("not released by the signed commit that the first had", REJECTED, (w) => again(w, signedAndRejected(w)), {
    says: ["or a coordinator to sign the order afresh"],
  }),
  s("not released by a signature on the first", REJECTED, (w) => again(w, sign(w, signedAndRejected(w)).pull)),
  s(
    "not released by a signature of someone who is no coordinator",
    REJECTED,
    (w) => sign(w, again(w, signedAndRejected(w)), "ravi").pull,
  ),
  s(
    "not released by the signature of whoever opens the second",
    REJECTED,
    (w) => sign(w, again(w, rejected(w, COORDINATORS), { author: "cora" })).pull,
  ),

  s("through a pull request in between", REJECTED, (w) => again(w, again(w, rejected(w)))),
  s("through one that shares a commit with the first, and an order with the last", REJECTED, (w) => {
    const second = again(w, rejected(w));
    w.reissue(second, OTHER_ORDER);
    return afresh(w, second, OTHER_ORDER);
  }),
  s("behind unrelated work in between", REJECTED, (w) =>
    afresh(w, afresh(w, rejected(w), OTHER_ORDER).approve("rita").pull, {}, { "src/send.ts": source({ 9: "  x" }) }),
  ),
  s("released by an approval in between", "passed", (w) => again(w, again(w, rejected(w)).approve("rita").pull)),
  s("released by a signature in between", "passed", (w) => again(w, sign(w, again(w, signedAndRejected(w))).pull)),
  s("requested again after a signature in between", REJECTED, (w) =>
    again(w, sign(w, again(w, signedAndRejected(w))).pull.requestChanges("rita").pull),
  ),
  ...[
    ["a rejected one", "refused pull-too-large", rejected],
    ["one that nobody rejected", "passed", (w) => w.open()],
  ].map(([name, answer, first]) =>
    s(`behind more pull requests than are read, ${name}`, answer, (w) => {
      let pull = first(w);
      for (let count = 0; count <= 50; count++) pull = again(w, pull);
      return pull;
    }),
  ),
];
