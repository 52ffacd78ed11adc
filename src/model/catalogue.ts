import { ORDER_KEYS, type OrderKey } from "./record.ts";

export interface CatalogueEntry {
  /** The state that it leads to. A notice holds nothing up. */
  effect: "refused" | "waiting" | "notice";
  meaning: string;
  remedy: string;
}

function refused(meaning: string, remedy: string): CatalogueEntry {
  return { effect: "refused", meaning, remedy };
}

function waiting(meaning: string, remedy: string): CatalogueEntry {
  return { effect: "waiting", meaning, remedy };
}

function notice(meaning: string, remedy: string): CatalogueEntry {
  return { effect: "notice", meaning, remedy };
}

/** Every code that the gate gives. The texts are Markdown, and `docs/refusals.md` is generated from them. */
export const CATALOGUE = {
  "doc-h1-missing": refused(
    "The order has no top-level heading, so its key list has no beginning.",
    "Put a line such as `# ORDER — retry-budget` above the keys.",
  ),
  "doc-unreadable": refused(
    "The order is not UTF-8 text, or is a symbolic link, a folder or a submodule.",
    "Save it as a plain UTF-8 file.",
  ),
  "doc-too-large": refused("The order is over 256 KiB.", "Move logs and listings to files of their own."),
  "doc-too-complex": refused(
    "A line near the top opens with more than 8 list or quote markers (8 columns of indentation count as one), or the key list runs past the first 300 lines or 32 KiB.",
    "Flatten the line, or move the keys to the top and long text below them.",
  ),
  "order-missing": refused(
    "The pull request adds or changes no file at `order.paths`. Under `order.from: agents`, the refusal names the sign that makes it an agent's.",
    "Commit the order at one of those paths, or move it there. `ordergate new --pull` writes one for an open pull request. The refusal names an order that stands elsewhere, and a line of `.gitignore` that may have kept it out.",
  ),
  "order-inherited": refused(
    "The only order on the branch was left there by an earlier merge, or a merged pull request has used the same text, so it authorised other work.",
    "Have the coordinator write an order for this branch.",
  ),
  "order-ambiguous": refused(
    "The pull request adds or changes more than one order for its branch.",
    "Keep one. Among matches of a `*`, number the rounds in the file names: `r2`, `r3`.",
  ),
  "order-<key>-missing": refused(
    "A key that the gate, `order.require` or a limit needs is not in the order's key list.",
    "Add `- <key>: value` between the order's first heading and the next one.",
  ),
  "order-<key>-invalid": refused(
    "A key has a value that can't be read, or two different values. For a key that nothing needs, this is only a notice.",
    "Give the key one value, in a form that [the order format](orders.md) lists.",
  ),
  "order-done-missing": refused(
    "`order.require` has `done`, and the order has no definition of done, or only the template's.",
    "List what must hold, and what proves it, under `## Definition of done`.",
  ),
  "return-missing": refused(
    "`order.require` has `return`, and the pull request adds or changes no return beside its order.",
    "Do the work with `ordergate run`, or write the return by hand.",
  ),
  "return-mismatch": refused(
    "The return's `order` is not the present order's blob id. Unless `order.require` has `return`, this is only a notice.",
    "Run the present order, or write a return that names it.",
  ),
  "return-invalid": refused(
    "The return, or one of its figures, can't be read. Unless `order.require` has `return`, this is only a notice.",
    "Mend the line. A return has an order's grammar and limits.",
  ),
  "order-unsigned": refused(
    "`order.coordinators` is set, and no coordinator's signature covers the order's present content.",
    "Have a coordinator run `ordergate sign`, submit a review with the line `- order: <blob id>`, or write the order in a signed commit.",
  ),
  "repo-mismatch": refused(
    "The last segment of `repo` is not this repository's name, nor one that it was renamed from.",
    "Have the order reissued, or list the local clone's name in `order.repo-names`.",
  ),
  "branch-mismatch": refused(
    "`branch` is not the pull request's head branch.",
    "Open the pull request from the branch that the order names, or have the order reissued.",
  ),
  "base-mismatch": refused(
    "`base` is not the branch that the pull request targets, nor one that was renamed to it or merged into it.",
    "Retarget the pull request, or have the order reissued.",
  ),
  "fork-point-mismatch": refused(
    "The fork point in `base` is not an ancestor of both the head and the named base.",
    "Start the branch from that commit, or have the order reissued.",
  ),
  "worktree-mismatch": refused(
    "`ordergate check` ran in one worktree of a clone, and the order's `worktree` is another. A forge can't measure this.",
    "Work in the folder that the order names, or have the order reissued.",
  ),
  "cap-usd-exceeded": refused("`cap-usd` is above `limits.cap-usd`.", "Lower the ceiling, or raise the limit."),
  "wall-exceeded": refused("`wall` is above `limits.wall`.", "Lower the ceiling, or raise the limit."),
  "model-not-allowed": refused("`model` is not in `limits.models`.", "Order a listed model, or list this one."),
  "backend-not-allowed": refused("`backend` is not in `limits.backends`.", "Order a listed backend, or list this one."),
  "capability-not-allowed": refused(
    "An entry of `capabilities` is not in `limits.capabilities`.",
    "Drop the capability, or list it.",
  ),
  "task-unsafe": refused(
    "`task` holds a control or direction-override character, or a directive such as `[skip ci]`, which would act from the merge subject.",
    "Reword the task without it.",
  ),
  "review-class-unknown": refused(
    "The first word of `review` is not in `review.classes`.",
    "Use a known class, or add this one to the policy.",
  ),
  "review-verdict-missing": waiting(
    "Fewer approvals count than are owed.",
    "Ask an allowed reviewer, who has no commit in the pull request, to approve it.",
  ),
  "review-verdict-stale": waiting(
    "An approval was given, but the patch or the order has changed since, or can't be shown to be the same.",
    "Ask the reviewer to approve the present head.",
  ),
  "review-verdict-rejected": refused(
    "A reviewer's request for changes stands. It still stands if the author or a contributor dismissed it, and from an earlier, unmerged pull request of the branch that shares a commit or an order with this one.",
    "Make the changes and ask that reviewer to approve.",
  ),
  "review-reviewer-ineligible": refused(
    "Too few of the reviewers that the order or the policy names could ever give a verdict that counts.",
    "Have a coordinator name others, or use an override.",
  ),
  "team-unreadable": refused(
    "The answer depends on who is in a team, and the team doesn't exist or this token can't see it.",
    "Check the team's name, and give the gate a token that can read teams. The refusal says what that takes on your forge.",
  ),
  "sibling-refused": refused(
    "Results belong to commits, and another pull request on the same commit, or ahead in the merge queue, is held. If that one is only waiting, so is this one.",
    "Settle or close the other pull request.",
  ),
  "pull-too-large": refused(
    "A list is longer than can be read: over 250 commits, 10,000 reviews or timeline events, 100 force-pushes, 1,000 commits before one of them, 100 versions of the order or its return, 1,000 deleted orders, 50 named reviewers, or 20 pull requests on one commit.",
    "Split or squash the work, or open a new pull request.",
  ),
  "policy-invalid": refused(
    "The policy in force, or the one that this pull request proposes, has an error, or is saved under two names.",
    "Mend the line. A pull request that only repairs a broken policy passes on one verdict from a person who can push.",
  ),
  "forge-unreadable": refused(
    "The forge did not answer something that the decision depends on.",
    "The App tries again by itself. With the Action, run the workflow again. If it lasts, check the token's permissions.",
  ),
  "unknown-offline": waiting(
    "`ordergate check` ran offline, and the answer depends on something that only the forge knows, such as a verified signature.",
    "Push, then run `ordergate check` with the pull request's number.",
  ),
  "order-refuted": notice(
    "The return's `order-was-wrong` contradicts the order. That costs the agent nothing.",
    "Weigh the work against what was found, and correct the claim before the next order.",
  ),
  "cap-usd-overspent": notice(
    "A return's `spent-usd` is above its order's `cap-usd`. That owes a verdict.",
    "Have the work reviewed.",
  ),
  "wall-overrun": notice(
    "A return's `elapsed` is above its order's `wall`. That owes a verdict.",
    "Have the work reviewed.",
  ),
  "run-differs": notice(
    "A return names another model or backend than its order does. That owes a verdict.",
    "Have the work reviewed.",
  ),
  "run-unfinished": notice(
    "A run did not end as done, and no later run did. That owes a verdict.",
    "Run the order again, or have the work reviewed as it is.",
  ),
  "order-done-template": notice(
    "The order's definition of done still has the item that `ordergate new` wrote.",
    "Put this work's own items in its place, or give them with `--done`.",
  ),
  "order-has-no-state": notice(
    "The order has a `state` key. An order records what was authorised, and has no state.",
    "Keep progress in a status file.",
  ),
  "order-key-misspelt": notice("A dropped key is a near miss of an absent one.", "Correct its spelling."),
  "order-amended": notice(
    "The order's record changed during this pull request.",
    "Check that the coordinator made the change.",
  ),
  "order-carried": notice(
    "The pull request needs no order, and brings along another branch's, as a revert, a backport or a promotion does. That file authorises nothing here.",
    "Nothing, unless it was meant as this branch's order: then correct its `branch`.",
  ),
  "order-ignored": notice("Git ignores the order, so it won't reach the pull request.", "Add it with `git add -f`."),
  "order-uncommitted": notice("The order in the working tree is not the committed one.", "Commit it."),
  "review-weakened": notice(
    "An earlier version of the order asked for more review. It still binds.",
    "Get the review that it asked for, or have a coordinator sign the later version.",
  ),
  "review-line-ignored": notice(
    "A review has a line that is nearly an override, a signature or a verdict, or an override that doesn't hold, and it has no effect.",
    "Submit a review with the line as the notice gives it.",
  ),
  "review-requested-again": notice(
    "A reviewer whose approval counts has since been asked to review again.",
    "Wait for them, or withdraw the request.",
  ),
  "policy-account-unusable": notice(
    "The policy that this pull request proposes lists an account that doesn't exist or can't push.",
    "Correct its spelling, or give it write access.",
  ),
  "title-differs": notice(
    "The pull request's title is not the task that began the work, so the forge's merge button won't use that as the subject. It isn't given where the gate does the merging.",
    "Set `title: sync` in the policy, edit the title, or merge with `ordergate merge`.",
  ),
  "merged-unverified": notice(
    "On a merge commit: the gate had not passed the head that was merged.",
    "Review the change now, and run `ordergate doctor` to see who can merge past the gate.",
  ),
} satisfies Record<string, CatalogueEntry>;

export type CatalogueCode = keyof typeof CATALOGUE;

type KeyCode = `order-${OrderKey}-${"missing" | "invalid"}`;

export type Code = Exclude<CatalogueCode, `order-<key>-${string}`> | KeyCode;

const KEY_CODE = new RegExp(`^order-(?:${ORDER_KEYS.join("|")})-`);

/** The catalogue's name for a code: the codes about single keys share two entries. */
export function catalogueCode(code: Code): CatalogueCode {
  return code.replace(KEY_CODE, "order-<key>-") as CatalogueCode;
}

export function effectOf(code: Code): CatalogueEntry["effect"] {
  return CATALOGUE[catalogueCode(code)].effect;
}
