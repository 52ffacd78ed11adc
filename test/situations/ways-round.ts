import { MAX_FORCE_PUSHES } from "../../src/model/size-limits.ts";
import { BRANCH, FORGE, ORDER, situation as s, source, TASK } from "./world.ts";

const MISSING = "waiting review-verdict-missing";
const REJECTED = "refused review-verdict-rejected";
const UNSIGNED = "refused order-unsigned";
const BUMP = "bump[bot]";
const COORDINATED = "order: { coordinators: [cora] }";
const byCora = { author: "cora", signer: "cora" };

/** Retargets a pull request to a branch that holds its commits, so that it lists none of them, and closes it. */
function closeEmptied(w, pull) {
  w.repo.push("scratch", pull.head);
  pull.commit({ "x.txt": "x" });
  pull.retarget("scratch");
  pull.close();
}

function openAt(w, commit) {
  w.repo.push(BRANCH, commit);
  return w.repo.open(BRANCH, { title: TASK });
}

/** A pull request whose first commit is a signed order. */
function signedByCommit(w) {
  const first = w.create(COORDINATED).commit(BRANCH, { [ORDER]: w.order() }, byCora);
  return { first, pull: w.repo.open(BRANCH, { title: TASK }) };
}

/** An exempt bot's pull request, and two commits that the base has merged side by side since. */
function bumpedBeforeTwoMerges(w) {
  const files = { "src/send.ts": source({ 30: "  bump()" }) };
  w.create(`order: { exempt: ["${BUMP}"] }`).commit(BRANCH, files, { author: BUMP, signer: FORGE });
  const pull = w.repo.open(BRANCH, { author: BUMP });
  const guard = w.repo.makeCommit(["main"], { "guard.txt": "on" });
  w.moveBase();
  const other = w.moveBase();
  w.repo.push("main", w.repo.makeCommit([other, guard], { "guard.txt": "on" }));
  return { pull, guard, other };
}

export const waysRound = [
  s("a rejected pull request is retargeted to hide its commits", REJECTED, (w) => {
    const { pull } = w.open().requestChanges("rita");
    const work = pull.head;
    closeEmptied(w, pull);
    return openAt(w, work);
  }),
  s("unrelated work, after a rejected pull request into another branch", "passed", (w) => {
    w.create().push("release", "main");
    w.open({ base: "release" }, { base: "release" }).requestChanges("rita").pull.close();
    return openAt(w, w.repo.makeCommit(["main"], { [ORDER]: w.order() }));
  }),
  s("a rejected pull request is merged elsewhere, and so are several after it", REJECTED, (w) => {
    w.create().push("scratch", "main");
    let pull = w.open().requestChanges("rita").pull;
    pull.retarget("scratch");
    for (let round = 0; round < 4; round++) {
      pull.merge({ method: "squash", by: "agent" });
      w.repo.push("scratch", "main");
      w.reissue(pull, { reason: `round ${round}` });
      pull = w.repo.open(BRANCH, { title: TASK, base: round < 3 ? "scratch" : "main" });
      if (round < 3) pull.requestChanges("workflow[bot]");
    }
    return pull;
  }),
  s("a long-lived branch, whose rejected pull request merged elsewhere before its last merge here", "passed", (w) => {
    w.create().push("staging", "main");
    const { pull } = w.open({ base: "staging" }, { base: "staging" }).requestChanges("rita");
    pull.merge({ method: "squash" });
    w.reissue(pull, { reason: "first" });
    w.repo.open(BRANCH, { title: TASK }).merge({ method: "squash" });
    w.reissue(pull, { reason: "second" });
    return w.repo.open(BRANCH, { title: TASK });
  }),
  s("a rejected pull request stays open beside a new one", "refused sibling-refused", (w) => {
    w.create().push("scratch", "main");
    w.open().requestChanges("rita").pull.retarget("scratch");
    return w.repo.open(BRANCH, { title: TASK });
  }),

  s("a pull request is retargeted to hide the signed commit that replaced an order", UNSIGNED, (w) => {
    const { first, pull } = signedByCommit(w);
    w.reissue(pull, { review: "named" }, byCora);
    closeEmptied(w, pull);
    return openAt(w, first);
  }),
  s(
    "a pull request is force-pushed until the signed commit that replaced an order can't be read",
    UNSIGNED,
    (w) => {
      const { first, pull } = signedByCommit(w);
      w.reissue(pull, { review: "named" }, byCora);
      for (let count = 0; count <= MAX_FORCE_PUSHES; count++) pull.push(w.repo.makeCommit([first], { n: `${count}` }));
      pull.close();
      return openAt(w, first);
    },
    { says: ["may have been retired in `#1`"] },
  ),
  s("a signed commit, after a pull request that was retargeted and closed", "passed", (w) => {
    const { first, pull } = signedByCommit(w);
    closeEmptied(w, pull);
    return openAt(w, first);
  }),

  s("an exempt bot's branch is updated with a second merge base, which the update undoes", MISSING, (w) => {
    const { pull, guard, other } = bumpedBeforeTwoMerges(w);
    pull.push(w.repo.makeCommit([other, pull.head], { "src/send.ts": source({ 30: "  bump()" }) }));
    pull.push(w.repo.makeCommit([pull.head, guard], {}));
  }),

  s("an exempt bot's branch is force-pushed with a second merge base, which it undoes", MISSING, (w) => {
    const { pull, guard, other } = bumpedBeforeTwoMerges(w);
    pull.push(w.repo.makeCommit([other, guard], { "src/send.ts": source({ 30: "  bump()" }) }));
  }),
  s("approved by whoever asked, after the bot's empty first commit was force-pushed away", MISSING, (w) => {
    w.create().commit(BRANCH, {}, { author: BUMP });
    const pull = w.repo.open(BRANCH, { author: BUMP });
    const files = { [ORDER]: w.order({ review: "named" }) };
    pull.push(w.repo.makeCommit(["main"], files, { author: BUMP, coAuthors: ["rita"] }));
    pull.approve("rita");
  }),

  s("a signature where the policy lists no coordinator", MISSING, (w) => w.sign(w.asWritten().open()), {
    notices: ["review-line-ignored"],
    says: ["lists nobody", "have a reviewer approve", "lists none"],
  }),

  ...[
    ["app/(admin)/", "app/(admin)/users/page.tsx"],
    ["/app/[[...slug]]/", "app/[[...slug]]/page.tsx"],
    ["app/@modal/(.)photo/*.tsx", "app/@modal/(.)photo/page.tsx"],
    ["**/(admin)/**", "apps/web/app/(admin)/page.tsx"],
    ["routes/[id=int]/+page.*", "routes/[id=int]/+page.server.ts"],
    ["routes/{-$locale}/*.tsx", "routes/{-$locale}/admin.tsx"],
    ["routes/($lang).admin.*", "routes/($lang).admin.users.tsx"],
    ["app/(admin)/**/*.{ts,tsx}", "app/(admin)/[id]/page.tsx"],
    ["routes/admin+/*", "routes/admin+/users.tsx"],
    ["routes/+(admin)/*", "routes/+(admin)/users.tsx"],
  ].map(([entry, path]) =>
    s(`${entry} guards ${path}`, MISSING, (w) =>
      w.under(`review: { paths: ["${entry}"] }`, {}, { files: { [path]: "x" } }),
    ),
  ),
];
