import { effectOf } from "../../model/catalogue.ts";
import type { Decision, JudgedOrder, Verdict, WaitsFor } from "../../model/decision.ts";
import type { Login, Time } from "../../model/facts.ts";
import { distinct, hasAccount, isBot, isListed, isTeam, loginFor, openedByBot, sameAccount } from "../accounts.ts";
import { erasOf } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { isSecondParty } from "../order/signatures.ts";
import { changedSince, coverage } from "./coverage.ts";
import { whyNoPerson, whyNotIndependent } from "./eligibility.ts";
import { newestOpinions } from "./rejections.ts";
import type { Tally } from "./verdicts.ts";

/** Those accounts that had a hand in the work of which a test is true, as far as the facts at hand tell. */
function involved(inquiry: Inquiry, test: (login: Login) => unknown): Login[] {
  const { author, commits } = inquiry.pull;
  const coAuthors = commits
    .slice(0, 2)
    .flatMap(({ oid }) => inquiry.ifAtHand(() => inquiry.ask({ kind: "co-authors", oid })));
  const logins = [author, ...commits.map((commit) => commit.author), ...coAuthors].flatMap((login) => login ?? []);
  return distinct(logins).filter((login) => inquiry.ifAtHand(() => test(login)));
}

/** A signature by the account behind the work only turns a refusal into a wait, so it is asked for last. */
function signers(inquiry: Inquiry): WaitsFor {
  const { conventions, pull, policy } = inquiry;
  const lacksAccess = (name: string): boolean =>
    !isBot(name, conventions) && pull.reviews.some((one) => sameAccount(one.author, name) && !one.canPush);
  const all = policy.order.coordinators
    .map((entry) => loginFor(conventions, entry))
    .filter((name) => !lacksAccess(name));
  const except = involved(inquiry, (login) => !isSecondParty(inquiry, login));
  const others = all.filter((name) => !hasAccount(except, name));
  return others.length > 0 ? { act: "signature", names: others, except } : { act: "signature", names: all, except: [] };
}

function reviewers(inquiry: Inquiry, order: JudgedOrder | undefined, { verdicts, unmet }: Tally): WaitsFor {
  const agents = order ? [] : inquiry.policy.order.agents.accounts.filter((name) => !isTeam(name));
  const except = distinct([
    ...involved(inquiry, (login) => whyNotIndependent(inquiry, login)),
    ...agents.filter((login) => whyNoPerson(inquiry, login)),
    ...verdicts.filter(({ counted }) => counted).map(({ reviewer }) => reviewer),
  ]);
  const names = distinct(unmet.flatMap(({ from }) => from));
  return { act: "verdict", names: names.filter((name) => !hasAccount(except, name)), except };
}

/** Those whose requests for changes stand, once there has been a push since each of them. */
function rejecters({ pull }: Inquiry, verdicts: Verdict[]): WaitsFor | undefined {
  const names = verdicts.flatMap(({ counted, verdict, reviewer }) => (counted && verdict === "reject" ? reviewer : []));
  const onHead = newestOpinions(pull.reviews).filter(({ commit }) => commit === pull.head.oid);
  return onHead.some(({ author }) => names.includes(author)) ? undefined : { act: "verdict", names, except: [] };
}

/** A forge doesn't say when a commit was pushed, so this goes by the committers' dates. It decides no more than a request. */
function headAt(inquiry: Inquiry, time: Time): string | undefined {
  const era = inquiry.pull.headRewrites.filter(({ at }) => at <= time).length;
  return erasOf(inquiry)?.[era]?.findLast(({ committedAt = 0 }) => committedAt <= time)?.oid;
}

/** When a login or a team was asked for a review, newest first. */
function timesAsked(inquiry: Inquiry, name: string): Time[] {
  const { number, requestsMade = [] } = inquiry.pull;
  const needsNames = isTeam(name) && requestsMade.some(({ of }) => of === undefined);
  const made = needsNames ? (inquiry.ask({ kind: "team-requests", number }) ?? requestsMade) : requestsMade;
  const own = made.filter(({ of }) => (of === undefined ? isTeam(name) : sameAccount(of, name)));
  return own.map(({ at }) => at).reverse();
}

/** Whether a login or a team has neither been asked about the present patch, nor reviewed it unasked. */
function isYetToBeAsked(inquiry: Inquiry, name: string): boolean {
  const { reviews, reviewRequests, author, head } = inquiry.pull;
  if (isBot(name, inquiry.conventions) || hasAccount(reviewRequests, name)) return false;
  const [last, before] = timesAsked(inquiry, name);
  const review = reviews.findLast((one) => !sameAccount(one.author, author) && isListed(inquiry, [name], one.author));
  // A comment from before any request, such as a signature, is no answer to one.
  if (last === undefined) return !review || review.state === "commented" || !coverage(inquiry, review).counted;
  if (review && review.at >= last) return !coverage(inquiry, review).counted;
  // Someone removed the request, so it is made again only for a patch that is shown to have changed.
  const then = isTeam(name) ? undefined : headAt(inquiry, last);
  // A commit that is dated in the future would seem newer than every request.
  if (!then || then === head.oid || (before !== undefined && headAt(inquiry, before) === then)) return false;
  return !!changedSince(inquiry, then)?.length;
}

/** Whom a held pull request waits for, and whom to ask. It is nobody while the author has something to mend. */
export function whoIsNext(
  inquiry: Inquiry,
  order: JudgedOrder | undefined,
  tally: Tally,
): Pick<Decision, "waitsFor" | "request"> {
  const { pull, policy, refusals } = inquiry;
  const refused = new Set(refusals.map(({ code }) => code).filter((code) => effectOf(code) === "refused"));
  if (inquiry.isOffline || refused.size > 1) return {};
  // A hosted agent can't write its own order, so a coordinator must.
  const awaitsOrder = refused.has("order-missing") && openedByBot(inquiry) && policy.order.coordinators.length > 0;
  if (awaitsOrder || refused.has("order-unsigned")) return { waitsFor: signers(inquiry) };
  if (refused.has("review-verdict-rejected")) return { waitsFor: rejecters(inquiry, tally.verdicts) };
  if (refused.size > 0 || tally.unmet.length === 0) return {};

  const waitsFor = reviewers(inquiry, order, tally);
  if (policy.mode === "observe" || !policy.review.request || pull.draft) return { waitsFor };
  const named = distinct(tally.unmet.flatMap(({ isNamed, from }) => (isNamed ? from : [])));
  const request = inquiry.filter(named, (name) => isYetToBeAsked(inquiry, name));
  return { waitsFor, request: request.length > 0 ? request : undefined };
}
