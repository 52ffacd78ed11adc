import type { Verdict } from "../../model/decision.ts";
import type { Login, Review } from "../../model/facts.ts";
import type { Finding } from "../../model/finding.ts";
import { isBot, isListed, sameAccount } from "../accounts.ts";
import { erasOf } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { isContributor, TEAM_HIDDEN, whyNotAllowed, whyNotIndependent } from "./eligibility.ts";

/** An approval, a request for changes, or one of those that was dismissed. */
export type Opinion = Review & { author: Login };

/** Each account's newest opinion among reviews that are oldest first. A comment cancels nothing. */
export function newestOpinions<R extends Review>(reviews: R[]): (R & Opinion)[] {
  const opinions = reviews.filter(
    (review): review is R & Opinion => review.author !== undefined && review.state !== "commented",
  );
  return [...new Map(opinions.map((opinion) => [opinion.author.toLowerCase(), opinion])).values()];
}

/** A dismissed review whose earlier state can't be shown may have been one. */
export function isRejection({ state, dismissal }: Review): boolean {
  return (state === "dismissed" ? (dismissal?.was ?? "changes-requested") : state) === "changes-requested";
}

function whyMayNotDismiss(inquiry: Inquiry, login: Login): string | undefined {
  const fault = whyNotIndependent(inquiry, login);
  if (fault) return fault;
  // Anyone who can push can run a workflow that acts as the forge's own bot.
  if (isBot(login, inquiry.conventions) && !isListed(inquiry, inquiry.policy.review.reviewers, login))
    return "is a bot that is not among the policy's reviewers";
  // A contributor stays one after force-pushing their name away.
  const wrote = inquiry.some(erasOf(inquiry) ?? [], (commits = []) => isContributor(inquiry, login, commits));
  return wrote ? "wrote a commit in this pull request" : undefined;
}

/** Why a request for changes stands, or `undefined` when it was dismissed by someone independent of each of `pulls`. */
function whyItStands(pulls: Inquiry[], { state, author, dismissal }: Review): string | undefined {
  if (state === "changes-requested") return "it stands until they approve";
  const by = dismissal?.by;
  if (by === undefined) return "it stands, since who dismissed it can't be shown";
  if (sameAccount(by, author)) return undefined;
  for (const inquiry of pulls) {
    const fault = whyMayNotDismiss(inquiry, by);
    if (!fault) continue;
    const where = inquiry === pulls[0] ? fault : fault.replace("this pull request", `#${inquiry.pull.number}`);
    return `it stands, since @${by}, who dismissed it, ${where}`;
  }
  return undefined;
}

/** Weighs an opinion that is no approval. `earlier` is the pull request on which it was given, if not on this one. */
export function weighRejection(inquiry: Inquiry, review: Opinion, earlier?: Inquiry): Verdict {
  const { author: reviewer, dismissal } = review;
  const given = { reviewer, at: review.at, pull: earlier?.pull.number };
  const why = dismissal?.by ? `dismissed by @${dismissal.by}` : "dismissed";
  const dismissed: Verdict = { ...given, verdict: "dismissed", counted: false, why };
  if (!isRejection(review)) return dismissed;
  const fault = whyNotAllowed(inquiry, reviewer, review.canPush);
  if (fault && fault !== TEAM_HIDDEN) return { ...given, verdict: "reject", counted: false, why: fault };
  const stands = whyItStands(earlier ? [inquiry, earlier] : [inquiry], review);
  return stands ? { ...given, verdict: "reject", counted: !fault, why: fault ?? stands } : dismissed;
}

export function rejected({ policy }: Inquiry, { reviewer, why, pull }: Verdict): Finding {
  const where = pull === undefined ? "" : ` on #${pull}, which held this work before`;
  const signing = pull !== undefined && policy.order.coordinators.length > 0;
  return {
    code: "review-verdict-rejected",
    message: `@${reviewer} requested changes${where}, and ${why}.`,
    next: `make the changes, and ask @${reviewer} to approve${signing ? ", or a coordinator to sign the order afresh" : ""}.`,
  };
}
