import { readBullets } from "../../order/read-bullets.ts";
import { isListed } from "../accounts.ts";
import { owedBy, type Demand } from "./verdicts-owed.ts";
import { coverage } from "./coverage.ts";
import type { Verdict } from "../../model/decision.ts";
import type { Login, Review } from "../../model/facts.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { rejected, whyItStands } from "./rejection.ts";
import { whyNotIndependent } from "./independence.ts";
import { TEAM_HIDDEN, whyNotAllowed, type Setting } from "./eligibility.ts";
import { shortfall, shortfallOffline } from "./shortfall.ts";

type Opinion = Review & { author: Login };

/** An approval, and the demands that it serves, or would serve if it weren't stale. */
interface Approval extends Verdict {
  serves: Demand[];
}

export interface Tally {
  verdicts: Verdict[];
  refusals: Finding[];
  notices: Finding[];
  /** A request for changes came from someone who may be in a team that can't be read. */
  inDoubt: boolean;
}

/** Each account's newest approval, request for changes or dismissal. A comment cancels nothing. */
function newestOpinions(reviews: Review[]): Opinion[] {
  const opinions = reviews.filter(
    (review): review is Opinion => review.author !== undefined && review.state !== "commented",
  );
  return [...new Map(opinions.map((opinion) => [opinion.author.toLowerCase(), opinion])).values()];
}

function kindOfApproval({ body }: Review): Verdict["verdict"] {
  if (!/conditions/i.test(body)) return "accept";
  const conditional = readBullets(body, ["verdict"]).some(({ value }) => /^\W*accept.with.conditions\b/i.test(value));
  return conditional ? "accept-with-conditions" : "accept";
}

function weighApproval(
  inquiry: Inquiry,
  { policy, places, order, orderPath = order?.path }: Setting,
  demands: Demand[],
  review: Opinion,
): Approval {
  const { author: reviewer } = review;
  const fault =
    whyNotAllowed(inquiry, policy, reviewer, review.canPush) ?? whyNotIndependent(inquiry, places, reviewer);
  if (fault) return { reviewer, verdict: "accept", counted: false, why: fault, serves: [] };
  const verdict = kindOfApproval(review);
  const serves = inquiry
    .each(demands, (demand) => (demand.among.length === 0 || isListed(inquiry, demand.among, reviewer) ? [demand] : []))
    .flat();
  if (demands.length > 0 && serves.length === 0)
    return { reviewer, verdict, counted: false, why: "not named in the order", serves };
  const { holds, why } = coverage(inquiry, review, orderPath);
  return { reviewer, verdict, counted: holds, why, serves };
}

function weighOther(inquiry: Inquiry, { policy, places }: Setting, review: Opinion): Verdict {
  const { author: reviewer, dismissal } = review;
  const dismissed: Verdict = {
    reviewer,
    verdict: "dismissed",
    counted: false,
    why: dismissal?.by ? `dismissed by @${dismissal.by}` : "dismissed",
  };
  if (review.state === "dismissed" && dismissal && dismissal.was !== "changes-requested") return dismissed;
  const fault = whyNotAllowed(inquiry, policy, reviewer, review.canPush);
  if (fault && fault !== TEAM_HIDDEN) return { reviewer, verdict: "reject", counted: false, why: fault };
  const stands = whyItStands(inquiry, review, places);
  return stands ? { reviewer, verdict: "reject", counted: !fault, why: fault ?? stands } : dismissed;
}

function given(approvals: Approval[], demand: Demand): number {
  return approvals.filter(({ counted, serves }) => counted && serves.includes(demand)).length;
}

/** Approvals that can be weighed on the facts at hand go first. The rest cost calls only if those are too few. */
function weighApprovals(inquiry: Inquiry, setting: Setting, demands: Demand[], reviews: Opinion[]): Approval[] {
  const atHand = reviews.map((review): Approval => {
    const weighed = inquiry.ifAtHand((aside) => weighApproval(aside, setting, demands, review));
    return (
      weighed ?? {
        reviewer: review.author,
        verdict: "accept",
        counted: false,
        why: "not needed, so not looked into",
        serves: [],
      }
    );
  });
  if (demands.every((demand) => given(atHand, demand) >= demand.count)) return atHand;
  return inquiry.each(reviews, (review) => weighApproval(inquiry, setting, demands, review));
}

/** Weighs the reviews against the demands. */
export function tally(inquiry: Inquiry, setting: Setting, demands: Demand[]): Tally {
  if (inquiry.facts.checkout !== undefined) {
    return {
      verdicts: [],
      refusals: demands.length > 0 ? [shortfallOffline(inquiry, owedBy(demands))] : [],
      notices: [],
      inDoubt: false,
    };
  }
  const opinions = newestOpinions(inquiry.pull.reviews);
  const approving = opinions.filter(({ state }) => state === "approved");
  const opposing = opinions.filter(({ state }) => state !== "approved");
  const others = inquiry.attempt(() => inquiry.each(opposing, (review) => weighOther(inquiry, setting, review))) ?? [];
  const approvals = weighApprovals(inquiry, setting, demands, approving);
  const unmet = inquiry.each(
    demands.filter((demand) => given(approvals, demand) < demand.count),
    (demand) =>
      shortfall(
        inquiry,
        setting,
        demand,
        approvals.filter(({ serves }) => serves.includes(demand)),
      ),
  );
  return {
    verdicts: [
      ...others,
      ...approvals.map(({ reviewer, verdict, counted, why }) => ({ reviewer, verdict, counted, why })),
    ],
    refusals: [
      ...others.filter(({ counted }) => counted).map(({ reviewer, why }) => rejected(reviewer, why)),
      ...unmet,
    ],
    notices: [],
    inDoubt: others.some(({ why }) => why === TEAM_HIDDEN),
  };
}
