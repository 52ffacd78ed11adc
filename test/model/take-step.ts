import { isAncestor, mergeBase } from "../../stand-in/git/ancestry.ts";
import { mergeCommits } from "../../stand-in/git/merge.ts";
import type { Commit } from "../../stand-in/git/objects.ts";
import { blobOf, entryAt } from "../../stand-in/git/tree.ts";
import { authorship } from "../../stand-in/model/authorship.ts";
import type { Pull } from "../../stand-in/model/pull.ts";
import { filesFor } from "./files-for.ts";
import { orderPaths } from "./order-text.ts";
import type { Step } from "./scenarios.ts";
import { BRANCH, type World } from "./world.ts";

const OVERRIDE = "- override: the site is down";

const otherBase = ({ base }: Pull) => (base === "main" ? "release" : "main");

function ancestor(commit: Commit, back: number): Commit {
  const [parent] = commit.parents;
  return back > 0 && parent ? ancestor(parent, back - 1) : commit;
}

function commitOf({ repo, github }: World, tree: Commit["tree"], parents: Commit[], author = "agent") {
  return repo.store.commit({ tree, parents, message: "Change", ...authorship({ author }, github.clock.now) });
}

function openSibling({ repo, pull }: World, from: "same branch" | "other branch" | "fork") {
  if (from === "same branch") {
    return repo.open(BRANCH, { base: otherBase(pull), fork: pull.headRepo === repo ? undefined : pull.headRepo });
  }
  const fork = from === "fork" ? repo.fork(`stranger-${repo.pulls.length}`) : undefined;
  const branch = `copy-${repo.pulls.length}`;
  (fork ?? repo).push(branch, pull.head);
  return repo.open(branch, { base: pull.base, fork });
}

/** Does one thing, and gives the pull request that GitHub's event would name. What GitHub refuses throws. */
export function takeStep(world: World, step: Step): Pull {
  const { repo, pull, github } = world;
  const { head } = pull;
  switch (step.do) {
    case "push":
      pull.commit(filesFor(step.edit, head), { author: step.by });
      break;
    case "undo":
      pull.push(commitOf(world, ancestor(head, 1).tree, [head]));
      break;
    case "run again":
      pull.push(commitOf(world, head.tree, [head], step.by));
      break;
    case "push a merge from elsewhere": {
      world.moveBase(pull.base, { added: 1 });
      const [tip, edited] = [repo.tip(pull.base), repo.makeCommit([head], filesFor(step.edit, head))];
      const merge = commitOf(world, mergeCommits(repo.store, edited, tip), [head, tip]);
      pull.headRepo.push(`spare-${github.nextId()}`, merge);
      github.lags.clear();
      world.note();
      world.review(step.approver, "APPROVED");
      pull.push(merge);
      break;
    }
    case "amend":
      pull.amend(filesFor(step.edit, head), { message: `${head.message}.` });
      break;
    case "squash":
      pull.push(commitOf(world, head.tree, [mergeBase(repo.tip(pull.base), head) ?? head]));
      break;
    case "rebase":
    case "update": {
      if (step.baseMoves) world.moveBase(pull.base, step.baseMoves);
      const options = { by: step.by, edit: step.hidden ? filesFor(step.hidden, head) : undefined };
      if (step.do === "rebase") pull.rebase(options);
      else pull.updateBranch(options);
      break;
    }
    case "return":
      pull.push(world.earlierHead(step.back));
      break;
    case "order": {
      const { files, signing } = world.order(step.order, head, pull.base);
      if (step.how === "commit") pull.commit(files, signing);
      else if (step.how === "amend") pull.push(repo.makeCommit([ancestor(head, 1)], files, signing));
      else {
        world.moveBase(pull.base, { added: 1 });
        pull.updateBranch({ edit: files });
      }
      break;
    }
    case "drop order":
      pull.commit(Object.fromEntries(orderPaths(BRANCH).map((path) => [path, null])));
      break;
    case "move base":
      world.moveBase(step.branch, step.edit);
      break;
    case "rewind base":
      repo.push(step.branch, ancestor(repo.tip(step.branch), step.back));
      github.lags.clear();
      break;
    case "base takes a commit": {
      const [tip, taken] = [repo.tip(step.branch), ancestor(head, step.back)];
      if (isAncestor(taken, tip)) break;
      const merge = commitOf(world, mergeCommits(repo.store, tip, taken), [tip, taken], "maintainer");
      if (step.directly) repo.push(step.branch, isAncestor(tip, taken) ? taken : merge);
      else {
        const part = `part-${repo.pulls.length}`;
        repo.push(part, taken);
        repo.open(part, { base: step.branch }).merge({ bypass: true });
      }
      github.lags.clear();
      break;
    }
    case "retarget":
      // GitHub allows one open pull request from a branch into a base.
      if (pull.headRepo.pullsFrom(BRANCH).length === 1) pull.retarget(otherBase(pull));
      break;
    case "approve":
      world.review(step.by, "APPROVED", { back: step.back });
      break;
    case "approve earlier":
      world.review(step.by, "APPROVED", { back: step.back, below: !!step.below });
      break;
    case "visit reviewed":
      pull.push(world.reviews.at(-1)?.truth.saw.head ?? head);
      break;
    case "reject":
      world.review(step.by, "CHANGES_REQUESTED");
      break;
    case "comment":
      world.review(step.by, "COMMENTED", { body: "- verdict: accept" });
      break;
    case "dismiss": {
      const chosen = world.reviews.at(-step.back) ?? world.reviews[0];
      chosen?.review.dismiss({ by: step.by });
      if (chosen) chosen.truth.dismissedBy = step.by;
      break;
    }
    case "override": {
      const state = step.approves ? "APPROVED" : "COMMENTED";
      const { review, truth } = world.review(step.by, state, { back: step.back, body: step.editor ? "Hm." : OVERRIDE });
      if (step.editor) review.edit(OVERRIDE, { by: step.editor });
      Object.assign(truth, { overrides: true, editors: step.editor ? [step.editor] : [] });
      break;
    }
    case "sign": {
      const blob = orderPaths(BRANCH)
        .map((path) => blobOf(entryAt(head.tree, path)))
        .find(Boolean);
      if (!blob) break;
      const line = `- order: ${blob.oid}`;
      const { review, truth } = world.review(step.by, step.approves ? "APPROVED" : "COMMENTED", { body: line });
      if (step.editor) review.edit(`${line}\n\nRead.`, { by: step.editor });
      Object.assign(truth, { signs: blob, editors: step.editor ? [step.editor] : [] });
      break;
    }
    case "demote":
      repo.setPermission(step.who, "read");
      world.truth.pushers.delete(step.who);
      break;
    case "sibling": {
      const sibling = openSibling(world, step.from);
      github.lags.clear();
      return sibling;
    }
    case "close sibling": {
      const sibling = world.open.find((other) => other !== pull);
      sibling?.close();
      return sibling ?? pull;
    }
  }
  return pull;
}
