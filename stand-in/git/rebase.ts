import { commitsBetween } from "./ancestry.ts";
import { mergeTrees } from "./merge.ts";
import type { Commit, ObjectStore } from "./objects.ts";

/** `git rebase --onto onto upstream head`: merges are dropped, as are commits that become empty. */
export function rebase(
  store: ObjectStore,
  { head, onto, upstream = onto, copyAll }: { head: Commit; onto: Commit; upstream?: Commit; copyAll?: boolean },
  stamp: Pick<Commit, "committer" | "signature">,
): Commit {
  let tip = onto;
  for (const commit of commitsBetween(upstream, head)) {
    const [parent, merged] = commit.parents;
    if (merged) continue;
    if (parent === tip && !copyAll) {
      tip = commit;
      continue;
    }
    const tree = mergeTrees(store, parent?.tree, tip.tree, commit.tree);
    if (tree === tip.tree && commit.tree !== parent?.tree) continue;
    tip = store.commit({ tree, parents: [tip], message: commit.message, author: commit.author, ...stamp });
  }
  return tip;
}
