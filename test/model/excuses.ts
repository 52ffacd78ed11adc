// Every known difference between the gate and the rules. Any other fails the test.
import { isAncestor } from "../../stand-in/git/ancestry.ts";
import { blobOf, entryAt } from "../../stand-in/git/tree.ts";
import { orderIn, orderPaths } from "./order-text.ts";
import { CLASSES, rule, writings } from "./rules.ts";
import type { Scenario } from "./scenarios.ts";
import type { PullTruth, Truth } from "./truth.ts";

/** The pull request as if each reviewer had seen it against the present tip of a base that has only moved forward. */
function withBasesAdvanced(truth: Truth, pull: PullTruth): PullTruth {
  const reviews = pull.reviews.map((review) => {
    const { saw, target } = review;
    const base = truth.tips.get(target)?.findLast((tip) => isAncestor(saw.base, tip)) ?? saw.base;
    return target === pull.target || target === "main" ? { ...review, saw: { ...saw, base } } : review;
  });
  return { ...pull, reviews };
}

/** Why the gate may pass what the rules hold. */
export function excusePass(truth: Truth, pulls: PullTruth[]) {
  const earned = (pull: PullTruth) => rule(truth, pull).earned || rule(truth, withBasesAdvanced(truth, pull)).earned;
  return pulls.every(earned) ? "the base merged some of the approved commits, which leaves no event" : undefined;
}

function hiddenBy({ quirks, start, policy, steps }: Scenario) {
  if (quirks.beforeCommit) return "force-pushed heads are hidden";
  if (quirks.moveReviews) return "reviews are moved";
  if (quirks.activityUnavailable) return "the branches' logs are hidden";
  if (quirks.busySeconds) return "events share a second";
  const namesTeam = JSON.stringify([policy, start, steps]).includes("@acme/");
  return start.asStatus && namesTeam ? "a job's token can't see teams" : undefined;
}

function cautionIn(truth: Truth, pull: PullTruth) {
  const { reviews } = pull;
  const written = writings(truth, pull);
  const present = orderPaths(pull.branch).map((path) => blobOf(entryAt(pull.head.tree, path)));
  const lastSigned = written.findLast(({ signed }) => signed);
  if (lastSigned && !present.includes(lastSigned.blob)) return "a coordinator has replaced the order";
  if (written.some(({ blob }) => !(orderIn(blob).class in CLASSES))) return "an earlier version's class is unknown";
  if (reviews.some(({ overrides, unsettled }) => overrides && unsettled)) return "the target changed under an override";
  return undefined;
}

/** Why the gate may hold what the rules pass: something is hidden from it, or it is the stricter on purpose. */
export function excuseHold(scenario: Scenario, truth: Truth, pulls: PullTruth[]) {
  return hiddenBy(scenario) ?? pulls.map((pull) => cautionIn(truth, pull)).find(Boolean);
}
