// Every known difference between the gate and the rules. Any other fails the test.
import { commitsBetween, isAncestor, mergeBase } from "../../stand-in/git/ancestry.ts";
import type { Commit } from "../../stand-in/git/objects.ts";
import { blobOf, entryAt } from "../../stand-in/git/tree.ts";
import { orderIn, orderPaths } from "./order-text.ts";
import { CLASSES, rule, writings } from "./rules.ts";
import type { Scenario } from "./scenarios.ts";
import type { PullTruth, ReviewTruth, Truth } from "./truth.ts";

/** Whether every pull request would have earned a pass, had its reviewers seen it against other bases. */
function earnedAgainst(truth: Truth, pulls: PullTruth[], baseFor: (review: ReviewTruth) => Commit | undefined) {
  const moved = (review: ReviewTruth) => ({
    ...review,
    saw: { ...review.saw, base: baseFor(review) ?? review.saw.base },
  });
  return pulls.every(
    (pull) => rule(truth, pull).earned || rule(truth, { ...pull, reviews: pull.reviews.map(moved) }).earned,
  );
}

/** Why the gate may pass what the rules hold. Each needs a change to a base that leaves no event on the pull request. */
export function excusePass({ quirks, steps }: Scenario, truth: Truth, pulls: PullTruth[]) {
  const advanced = ({ saw, target }: ReviewTruth) => {
    const tip = truth.branches.get(target);
    return tip && isAncestor(saw.base, tip) && target === pulls[0]?.target ? tip : undefined;
  };
  const defaultTip = (review: ReviewTruth) =>
    review.target === "main" && review.unsettled ? truth.branches.get("main") : advanced(review);
  const pushed =
    steps.some((step) => "directly" in step && step.directly) ||
    pulls.some(({ reviews }) => reviews.some((review) => review.unsettled));
  if (quirks.activityUnavailable && pushed && earnedAgainst(truth, pulls, defaultTip)) {
    return "the base was pushed to directly under an approval, and its log is hidden";
  }
  return undefined;
}

function hiddenBy({ quirks, start, policy, steps }: Scenario) {
  if (quirks.beforeCommit) return "force-pushed heads are hidden";
  if (quirks.moveReviews) return "reviews are moved";
  if (quirks.activityUnavailable) return "the branches' logs are hidden";
  if (quirks.busySeconds) return "events share a second";
  const namesTeam = JSON.stringify([policy, start, steps]).includes("@acme/");
  return start.asStatus && namesTeam ? "a job's token can't see teams" : undefined;
}

/** A patch is made against one merge base and a merge uses all, so with several no patch shows what would be merged. */
function hasTwoMergeBases(truth: Truth, { head, target }: PullTruth) {
  const own = commitsBetween(truth.branches.get(target), head);
  const shared = [...new Set(own.flatMap(({ parents }) => parents))].filter((commit) => !own.includes(commit));
  return shared.filter((one) => !shared.some((other) => other !== one && isAncestor(one, other))).length > 1;
}

function cautionIn(truth: Truth, pull: PullTruth) {
  const { reviews } = pull;
  const written = writings(truth, pull);
  const present = orderPaths(pull.branch).map((path) => blobOf(entryAt(pull.head.tree, path)));
  const lastSigned = written.findLast(({ signed }) => signed);
  if (lastSigned && !present.includes(lastSigned.blob)) return "a coordinator has replaced the order";
  if (written.some(({ blob }) => !(orderIn(blob).class in CLASSES))) return "an earlier version's class is unknown";
  if (reviews.some(({ overrides, unsettled }) => overrides && unsettled)) return "the target changed under an override";
  const tip = truth.branches.get(pull.target);
  if (
    tip &&
    reviews.some(({ overrides, saw }) => overrides && mergeBase(saw.base, pull.head) !== mergeBase(tip, pull.head))
  )
    return "the base took commits under an override";
  if (reviews.some(({ behind }) => behind === "no longer"))
    return "a review of an earlier head looks like one that was moved";
  return reviews.length > 0 && hasTwoMergeBases(truth, pull) ? "the pull request has two merge bases" : undefined;
}

/** What a reviewer merged in from one target is their own contribution to a pull request into another. */
function updatedFromElsewhere({ steps }: Scenario, pulls: PullTruth[]) {
  const reviewers = pulls.flatMap(({ reviews }) => reviews.map(({ by }) => by));
  const update = steps.findIndex((step) => step.do === "update" && reviewers.includes(step.by));
  const left = update >= 0 && steps.slice(update).some((step) => step.do === "retarget");
  return left ? "a reviewer updated the branch from a former target" : undefined;
}

/** The gate remembers what a force-push took off the branch. */
function returnedPast({ start, steps }: Scenario, pulls: PullTruth[]) {
  const returns = steps.filter((step) => step.do === "return" || step.do === "visit reviewed").length;
  if (returns > (start.fork ? 0 : 1)) return "the branch passed through a head that may be older than a review";
  const byFormerAuthor = ({ reviews, commits, head }: PullTruth) =>
    [...commits].some(
      (commit) =>
        !isAncestor(commit, head) &&
        reviews.some(({ dismissedBy }) => dismissedBy && dismissedBy === commit.author.login),
    );
  return pulls.some(byFormerAuthor) ? "a former contributor dismissed a rejection" : undefined;
}

/** Why the gate may hold what the rules pass: something is hidden from it, or it is the stricter on purpose. */
export function excuseHold(scenario: Scenario, truth: Truth, pulls: PullTruth[]) {
  return (
    hiddenBy(scenario) ??
    pulls.map((pull) => cautionIn(truth, pull)).find(Boolean) ??
    updatedFromElsewhere(scenario, pulls) ??
    returnedPast(scenario, pulls)
  );
}
