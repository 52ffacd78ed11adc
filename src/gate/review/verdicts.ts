import type { JudgedOrder, Verdict } from "../../model/decision.ts";
import type { Review } from "../../model/facts.ts";
import { named, type Finding } from "../../model/finding.ts";
import { readBullets } from "../../order/read-bullets.ts";
import { isListed, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { coverage } from "./coverage.ts";
import { inheritedRejections } from "./earlier-pulls.ts";
import { TEAM_HIDDEN, whyNoPerson, whyNotAllowed } from "./eligibility.ts";
import { ignoredLines } from "./ignored-lines.ts";
import { whyNotIndependent } from "./independence.ts";
import { newestOpinions, rejected, weighRejection, type Opinion } from "./rejection.ts";
import { shortfall, shortfallOffline, type Shortfall } from "./shortfall.ts";
import { owedBy, type Demand } from "./verdicts-owed.ts";

export const NOT_NEEDED = "not needed, so not looked into";

/** An approval, and the demands that it serves, or would serve if it weren't stale. */
interface Approval extends Omit<Verdict, "reviewer" | "at"> {
  review: Opinion;
  serves: Demand[];
}

export interface Tally {
  verdicts: Verdict[];
  refusals: Finding[];
  unmet: Shortfall[];
  notices: Finding[];
  /** A request for changes came from someone who may be in a team that can't be read. */
  inDoubt: boolean;
}

function kindOfApproval({ body }: Review): Verdict["verdict"] {
  const conditional = readBullets(body, ["verdict"]).some(({ value }) => /^\W*accept.with.conditions\b/i.test(value));
  return conditional ? "accept-with-conditions" : "accept";
}

function weighApproval(inquiry: Inquiry, order: JudgedOrder | undefined, demands: Demand[], review: Opinion): Approval {
  const { author: reviewer } = review;
  const fault = review.hiddenTeams
    ? "whether they can push can't be read with this token"
    : (whyNotAllowed(inquiry, reviewer, review.canPush) ??
      whyNotIndependent(inquiry, reviewer) ??
      (order ? undefined : whyNoPerson(inquiry, reviewer)));
  if (fault) return { review, verdict: "accept", counted: false, why: fault, serves: [] };
  const verdict = kindOfApproval(review);
  const serves = inquiry.filter(
    demands,
    (demand) => demand.among.length === 0 || isListed(inquiry, demand.among, reviewer),
  );
  if (demands.length > 0 && serves.length === 0)
    return { review, verdict, counted: false, why: "not named in the order", serves };
  const { holds, ...told } = coverage(inquiry, review, order?.path);
  return { review, verdict, counted: holds, ...told, serves };
}

function verdictOf({ review: { author, at }, verdict, counted, why, changesUrl }: Approval): Verdict {
  return { reviewer: author, at, verdict, counted, why, changesUrl };
}

function given(approvals: Approval[], demand: Demand): number {
  return approvals.filter(({ counted, serves }) => counted && serves.includes(demand)).length;
}

/** Approvals that can be weighed on the facts at hand go first. The rest cost calls only if those are too few. */
function weighApprovals(
  inquiry: Inquiry,
  order: JudgedOrder | undefined,
  demands: Demand[],
  reviews: Opinion[],
): Approval[] {
  const atHand = reviews.map((review): Approval => {
    const weighed = inquiry.ifAtHand((aside) => weighApproval(aside, order, demands, review));
    return (
      weighed ?? {
        review,
        verdict: "accept",
        counted: false,
        why: NOT_NEEDED,
        serves: [],
      }
    );
  });
  if (demands.every((demand) => given(atHand, demand) >= demand.count)) return atHand;
  return inquiry.each(reviews, (review) => weighApproval(inquiry, order, demands, review));
}

function requestedAgain({ pull }: Inquiry, approvals: Verdict[]): Finding[] {
  const asked = approvals
    .filter(({ counted, reviewer }) => counted && pull.reviewRequests?.some((login) => sameAccount(login, reviewer)))
    .map(({ reviewer }) => reviewer);
  if (asked.length === 0) return [];
  return [
    {
      code: "review-requested-again",
      message: `Since approving, ${named(asked)} ${asked.length > 1 ? "have" : "has"} been asked to review again. That takes no approval back.`,
      next: "wait for that review before you merge, or withdraw the request.",
    },
  ];
}

/** Weighs the reviews against the demands. */
export function tally(inquiry: Inquiry, order: JudgedOrder | undefined, demands: Demand[]): Tally {
  if (inquiry.facts.checkout !== undefined) {
    const refusals = demands.length > 0 ? [shortfallOffline(inquiry, owedBy(demands))] : [];
    return { verdicts: [], refusals, unmet: [], notices: [], inDoubt: false };
  }
  for (const { state, body, hiddenTeams = [] } of inquiry.pull.reviews) {
    // Whether someone can push matters only where their review says something to the gate.
    for (const team of hiddenTeams)
      if (state !== "commented" || readBullets(body, ["order", "override"]).length > 0) inquiry.hiddenTeams.add(team);
  }
  const opinions = newestOpinions(inquiry.pull.reviews);
  const opposing = opinions.filter(({ state }) => state !== "approved");
  const inherited = inquiry.attempt(() => inheritedRejections(inquiry, order));
  const others = [
    ...(inquiry.attempt(() => inquiry.each(opposing, (review) => weighRejection(inquiry, review))) ?? []),
    ...(inherited?.verdicts ?? []),
  ];
  // On a pull request that was reopened, an approval may be older than its reviewer's request for changes on another.
  const approving = opinions.filter(
    ({ state, author }) => state === "approved" && !others.some(({ reviewer }) => sameAccount(reviewer, author)),
  );
  const approvals = weighApprovals(inquiry, order, demands, approving);
  const unmet = inquiry.each(
    demands.filter((demand) => given(approvals, demand) < demand.count),
    (demand) => shortfall(inquiry, demand, approvals.filter(({ serves }) => serves.includes(demand)).map(verdictOf)),
  );
  return {
    verdicts: [...others, ...approvals.map(verdictOf)],
    refusals: [
      ...(inherited?.refusal ? [inherited.refusal] : []),
      ...others.filter(({ counted }) => counted).map((verdict) => rejected(inquiry, verdict)),
      ...unmet.map(({ refusal }) => refusal),
    ],
    unmet,
    notices: [...requestedAgain(inquiry, approvals.map(verdictOf)), ...ignoredLines(inquiry, order)],
    inDoubt: others.some(({ why }) => why === TEAM_HIDDEN),
  };
}
