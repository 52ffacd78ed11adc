// Every reason for which the gate may hold what the rules pass. Nothing excuses a pass that they hold.
import { commitsBetween, isAncestor } from "../../stand-in/git/ancestry.ts";
import type { Commit } from "../../stand-in/git/objects.ts";
import { blobOf, entryAt } from "../../stand-in/git/tree.ts";
import { orderIn, orderPaths } from "./order-text.ts";
import { isSameView, patchOf } from "./patch-of.ts";
import { CLASSES, rule, writings } from "./rules.ts";
import type { Scenario } from "./scenarios.ts";
import type { PullTruth, ReviewTruth } from "./truth.ts";
import type { World } from "./world.ts";

const firstTrue = (reasons: Record<string, unknown>) => Object.keys(reasons).find((reason) => reasons[reason]);

/** Why nothing may show what one reviewer saw. A review of the diff as it stands, once answered on, has no such reason. */
function whyUnproven({ quirks }: Scenario, world: World, pull: PullTruth, review: ReviewTruth) {
  const { saw, at, laterHeads, unsettled } = review;
  const base = world.repo.tip(pull.target);
  const unchanged = isSameView(saw, { head: pull.head, base }) && laterHeads.length === 0 && !unsettled;
  if (unchanged && review.answered) return undefined;

  const { timeline, headRepo } = world.pull;
  const claimed = world.reviews.find(({ truth }) => truth === review)?.review.commit ?? saw.head;
  const noLog = quirks.activityUnavailable ?? quirks.laggingLog;
  const noHeadLog = noLog ?? quirks.headLogHidden;
  const forcePushed = timeline.some(
    ({ __typename, createdAt }) => __typename === "HeadRefForcePushedEvent" && (noHeadLog ?? createdAt <= at),
  );
  const moves = [...world.repo.activity, ...headRepo.activity].map(({ timestamp }) => timestamp);
  const own = commitsBetween(base, saw.head);
  const points = own.flatMap(({ parents }) => parents).filter((parent) => !own.includes(parent));
  return firstTrue({
    "the target or its commits changed under an override":
      review.overrides && (unsettled || !isSameView(saw, { head: saw.head, base })),
    "the branch left an overridden head": review.overrides && laterHeads.length > 0,
    "a commit that was reviewed has been collected": [saw.head, saw.base, ...laterHeads].some(
      ({ oid }) => !world.repo.store.all.has(oid),
    ),
    "a review was moved, and a force-pushed head is hidden":
      quirks.beforeCommit && forcePushed && laterHeads.includes(claimed),
    "a review and a move share a second":
      quirks.busySeconds && [...moves, ...timeline.map(({ createdAt }) => createdAt)].includes(at),
    "no log shows when a reviewed merge was pushed":
      noHeadLog &&
      [claimed, saw.head, ...laterHeads.slice(0, laterHeads.lastIndexOf(claimed) + 1)].some(
        ({ parents }) => parents.length > 1,
      ),
    "no log shows where a changed target stood": noLog && unsettled,
    "no log shows when the base gained a fork point":
      noLog && (own.length === 0 || points.some(({ parents }) => parents.length > 0)),
    "the branch came back to a commit from before a review": laterHeads.some(
      (head) => review.held.has(head) || isAncestor(head, base),
    ),
  });
}

/** The reason, if the pull request has not earned its pass without the reviews that have one. */
function unprovenReviews(scenario: Scenario, world: World, pull: PullTruth, truth = world.truth) {
  const reasons = pull.reviews.map((review) =>
    review.state === "APPROVED" || review.overrides ? whyUnproven(scenario, world, pull, review) : undefined,
  );
  const reviews = pull.reviews.map((review, index) =>
    reasons[index] ? { ...review, overrides: false, unproven: true } : review,
  );
  return rule(truth, { ...pull, reviews }).earned ? undefined : (reasons.find(Boolean) ?? "");
}

/** Where the gate is the stricter on purpose, or can't see what the rules do. Each goes with the refusal that it causes. */
function caution(scenario: Scenario, world: World, pull: PullTruth, codes: string[]) {
  const { truth } = world;
  const { quirks, start } = scenario;
  const written = writings(truth, pull);
  const present = orderPaths(pull.branch).map((path) => blobOf(entryAt(pull.head.tree, path)));
  const lastSigned = written.findLast(({ signer, commit }) => signer && commit);
  const lost = quirks.beforeCommit && pull.replaced.length > 0;
  const waits = codes.every((code) =>
    ["review-verdict-missing", "review-verdict-stale", "review-reviewer-ineligible"].includes(code),
  );
  const owingOne = { ...truth, policy: { ...truth.policy, minimum: Math.max(1, truth.policy.minimum) } };
  const base = world.repo.tip(pull.target);
  const altersPatch = (head: Commit, [own, merged]: Commit[]) =>
    own &&
    merged &&
    (isAncestor(own, base) ||
      !isAncestor(merged, base) ||
      patchOf({ head, base }, []) !== patchOf({ head: own, base }, []));
  const othersCommits = commitsBetween(base, pull.head).filter(({ author }) => author.login !== pull.author);
  const formerAuthors = [...pull.commits]
    .filter((one) => !isAncestor(one, pull.head))
    .map(({ author }) => author.login);
  return firstTrue({
    "a job's token can't see teams": start.asStatus && codes.includes("team-unreadable"),
    "a hidden force-pushed head owes a verdict":
      lost && waits && unprovenReviews(scenario, world, pull, owingOne) !== undefined,
    "a hidden force-pushed head held the signature or the fork point":
      lost && codes.some((code) => ["order-unsigned", "fork-point-mismatch"].includes(code)),
    "a hidden force-pushed base held the fork point":
      quirks.beforeCommit &&
      codes.includes("fork-point-mismatch") &&
      pull.bases.some((base) => !isAncestor(base, world.repo.tip(pull.target))),
    "a coordinator has replaced the order":
      lastSigned && !present.includes(lastSigned.blob) && (waits || codes.includes("order-unsigned")),
    "an earlier version's class is unknown": waits && written.some(({ blob }) => !(orderIn(blob).class in CLASSES)),
    "someone's clean update does not look like one against the present base":
      waits && othersCommits.some((one) => altersPatch(one, one.parents)),
    "another account edited a coordinator's review":
      (waits || codes.includes("order-unsigned")) &&
      pull.reviews.some(
        ({ by, editors }) => truth.policy.coordinators.includes(by) && editors.some((editor) => editor !== by),
      ),
    "a former contributor dismissed a rejection":
      codes.includes("review-verdict-rejected") &&
      pull.reviews.some(({ dismissedBy }) => dismissedBy && formerAuthors.includes(dismissedBy)),
  });
}

/** Why the gate may hold, with these refusals, pull requests that the rules pass. */
export function excuseHold(scenario: Scenario, world: World, pulls: PullTruth[], codes: string[]) {
  return [
    ...pulls.map((pull) => unprovenReviews(scenario, world, pull)),
    ...pulls.map((pull) => caution(scenario, world, pull, codes)),
  ].find(Boolean);
}
