import { effectOf } from "../../model/catalogue.ts";
import type { Decision, WaitsFor } from "../../model/decision.ts";
import type { Login } from "../../model/facts.ts";
import { isBot, loginFor, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { isSecondParty } from "../order/signature.ts";
import { whyNoPerson } from "./eligibility.ts";
import { whyNotIndependent } from "./independence.ts";
import { newestOpinions } from "./rejection.ts";
import { isYetToBeAsked } from "./requests.ts";
import { distinct, type Shortfall } from "./shortfall.ts";

type Found = Pick<Decision, "refusals" | "verdicts" | "order">;

/** The accounts that had a hand in the work, as far as the facts at hand tell. */
function involved(inquiry: Inquiry): Login[] {
  const { author, commits } = inquiry.pull;
  const coAuthors = commits
    .slice(0, 2)
    .flatMap(({ oid }) => inquiry.ifAtHand((aside) => aside.ask({ kind: "co-authors", oid })) ?? []);
  return distinct([author, ...commits.map((commit) => commit.author), ...coAuthors].flatMap((login) => login ?? []));
}

/** A signature by the account behind the work only turns a refusal into a wait, so it is asked for last. */
function signers(inquiry: Inquiry): WaitsFor {
  const { conventions, pull } = inquiry.facts;
  const all = inquiry.policy.order.coordinators
    .map((entry) => loginFor(conventions, entry))
    .filter(
      (name) => isBot(name, conventions) || !pull.reviews.some((one) => sameAccount(one.author, name) && !one.canPush),
    );
  const except = involved(inquiry).filter(
    (login) => inquiry.ifAtHand((aside) => isSecondParty(aside, login)) === false,
  );
  const others = all.filter((name) => !except.some((login) => sameAccount(login, name)));
  return others.length > 0 ? { act: "signature", names: others, except } : { act: "signature", names: all, except: [] };
}

function reviewers(inquiry: Inquiry, { verdicts, order }: Found, unmet: Shortfall[]): WaitsFor {
  const agents = order ? [] : inquiry.policy.order.agents.accounts.filter((name) => !name.includes("/"));
  const except = distinct([
    ...involved(inquiry).filter((login) => inquiry.ifAtHand((aside) => whyNotIndependent(aside, login))),
    ...agents.filter((login) => whyNoPerson(inquiry, login)),
    ...verdicts.filter(({ counted }) => counted).map(({ reviewer }) => reviewer),
  ]);
  const names = distinct(unmet.flatMap(({ from }) => from));
  return { act: "verdict", names: names.filter((name) => !except.some((login) => sameAccount(login, name))), except };
}

/** Those whose requests for changes stand, once there has been a push since each of them. */
function rejecters({ pull }: Inquiry, { verdicts }: Found): WaitsFor | undefined {
  const names = verdicts
    .filter(({ counted, verdict }) => counted && verdict === "reject")
    .map(({ reviewer }) => reviewer);
  const isUnanswered = newestOpinions(pull.reviews).some(
    ({ author, commit }) => names.includes(author) && commit === pull.head.oid,
  );
  return isUnanswered ? undefined : { act: "verdict", names, except: [] };
}

/** Whom a held pull request waits for, and whom to ask. It is nobody while the author has something to mend. */
export function whoIsNext(inquiry: Inquiry, found: Found, unmet: Shortfall[]): Pick<Decision, "waitsFor" | "request"> {
  const { pull, policy, facts } = inquiry;
  const refused = new Set(found.refusals.map(({ code }) => code).filter((code) => effectOf(code) === "refused"));
  if (facts.checkout !== undefined || refused.size > 1) return {};
  // A hosted agent can't write its own order, so a coordinator must.
  const isHosted = pull.author !== undefined && isBot(pull.author, facts.conventions);
  const awaitsOrder = refused.has("order-missing") && isHosted && policy.order.coordinators.length > 0;
  if (awaitsOrder || refused.has("order-unsigned")) return { waitsFor: signers(inquiry) };
  if (refused.has("review-verdict-rejected")) return { waitsFor: rejecters(inquiry, found) };
  if (refused.size > 0 || unmet.length === 0) return {};

  const waitsFor = reviewers(inquiry, found, unmet);
  if (policy.mode === "observe" || !policy.review.request || pull.draft) return { waitsFor };
  const named = distinct(unmet.flatMap(({ named, from }) => (named ? from : [])));
  const request = inquiry.filter(named, (name) => !isBot(name, facts.conventions) && isYetToBeAsked(inquiry, name));
  return { waitsFor, request: request.length > 0 ? request : undefined };
}
