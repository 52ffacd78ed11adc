import type { JudgedOrder, Verdict } from "../../model/decision.ts";
import { counted, named } from "../../model/finding.ts";
import { readBullets } from "../../order/read-bullets.ts";
import { hasAccount, isListed, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { coverage } from "./coverage.ts";
import { TEAM_HIDDEN, whyNoPerson, whyNotAllowed, whyNotIndependent } from "./eligibility.ts";
import { noteIgnoredLines } from "./ignored-lines.ts";
import { inheritedRejections } from "./inherited-rejections.ts";
import { newestOpinions, rejected, weighRejection, type Opinion } from "./rejections.ts";
import { shortfall, type Shortfall } from "./shortfall.ts";
import { owedBy, type Demand } from "./verdicts-owed.ts";

export const NOT_NEEDED = "not needed, so not looked into";

/** An approval, and the demands that it serves, or would serve if it weren't stale. */
interface Approval {
  verdict: Verdict;
  serves: Demand[];
}

export interface Tally {
  verdicts: Verdict[];
  unmet: Shortfall[];
}

function uncounted({ author, at }: Opinion, why: string, verdict: Verdict["verdict"] = "accept"): Approval {
  return { verdict: { reviewer: author, at, verdict, counted: false, why }, serves: [] };
}

function weighApproval(inquiry: Inquiry, order: JudgedOrder | undefined, demands: Demand[], review: Opinion): Approval {
  const { author: reviewer, at, body } = review;
  if (review.hiddenTeams) return uncounted(review, "whether they can push can't be read with this token");
  const fault =
    whyNotAllowed(inquiry, reviewer, review.canPush) ??
    whyNotIndependent(inquiry, reviewer) ??
    (order ? undefined : whyNoPerson(inquiry, reviewer));
  if (fault) return uncounted(review, fault);
  const conditional = readBullets(body, ["verdict"]).some(({ value }) => /^\W*accept.with.conditions\b/i.test(value));
  const verdict = conditional ? "accept-with-conditions" : "accept";
  const serves = inquiry.filter(demands, ({ among }) => among.length === 0 || isListed(inquiry, among, reviewer));
  if (demands.length > 0 && serves.length === 0) return uncounted(review, "not named in the order", verdict);
  return { verdict: { reviewer, at, verdict, ...coverage(inquiry, review, order?.path) }, serves };
}

function serving(approvals: Approval[], demand: Demand): Verdict[] {
  return approvals.filter(({ serves }) => serves.includes(demand)).map(({ verdict }) => verdict);
}

function unmetBy(approvals: Approval[], demands: Demand[]): Demand[] {
  return demands.filter((demand) => serving(approvals, demand).filter((one) => one.counted).length < demand.count);
}

function noteRequestedAgain(inquiry: Inquiry, approvals: Verdict[]): void {
  const asked = approvals
    .filter((approval) => approval.counted && hasAccount(inquiry.pull.reviewRequests, approval.reviewer))
    .map(({ reviewer }) => reviewer);
  if (asked.length === 0) return;
  inquiry.notice({
    code: "review-requested-again",
    message: `Since approving, ${named(asked)} ${asked.length > 1 ? "have" : "has"} been asked to review again. That takes no approval back.`,
    next: "wait for that review before you merge, or withdraw the request.",
  });
}

/** Weighs the reviews against the demands. A checkout has none to weigh. */
export function tally(inquiry: Inquiry, order: JudgedOrder | undefined, demands: Demand[]): Tally {
  if (inquiry.isOffline) {
    const message = `This needs ${counted(owedBy(demands), "verdict")}. Verdicts are reviews on ${inquiry.conventions.name}, and can't be known offline.`;
    const next = `push, get the review, then run "ordergate check" with the pull request's number.`;
    if (demands.length > 0) inquiry.refuse({ code: "review-verdict-missing", message, next });
    return { verdicts: [], unmet: [] };
  }
  for (const { state, body, hiddenTeams } of inquiry.pull.reviews) {
    // Whether someone can push matters only where their review says something to the gate.
    if (hiddenTeams && (state !== "commented" || readBullets(body, ["order", "override"]).length > 0))
      for (const team of hiddenTeams) inquiry.gaps.hiddenTeams.add(team);
  }
  const opinions = newestOpinions(inquiry.pull.reviews);
  const opposing = opinions.filter(({ state }) => state !== "approved");
  const others = [
    ...(inquiry.attempt(() => inquiry.each(opposing, (review) => weighRejection(inquiry, review))) ?? []),
    ...(inquiry.attempt(() => inheritedRejections(inquiry, order)) ?? []),
  ];
  // On a pull request that was reopened, an approval may be older than its reviewer's request for changes on another.
  const approving = opinions.filter(
    ({ state, author }) => state === "approved" && !others.some(({ reviewer }) => sameAccount(reviewer, author)),
  );
  // Approvals that can be weighed on the facts at hand go first. The rest cost calls only if those are too few.
  const weigh = (review: Opinion): Approval => weighApproval(inquiry, order, demands, review);
  const atHand = approving.map((review) => inquiry.ifAtHand(() => weigh(review)) ?? uncounted(review, NOT_NEEDED));
  const approvals = unmetBy(atHand, demands).length === 0 ? atHand : inquiry.each(approving, weigh);
  const unmet = inquiry.each(unmetBy(approvals, demands), (one) => shortfall(inquiry, one, serving(approvals, one)));

  for (const verdict of others) if (verdict.counted) inquiry.refuse(rejected(inquiry, verdict));
  for (const { refusal } of unmet) inquiry.refuse(refusal);
  // A request for changes may have come from someone in a team that can't be read.
  inquiry.inDoubt ||= others.some(({ why }) => why === TEAM_HIDDEN);
  const accepts = approvals.map(({ verdict }) => verdict);
  noteRequestedAgain(inquiry, accepts);
  noteIgnoredLines(inquiry, order);
  return { verdicts: [...others, ...accepts], unmet };
}
