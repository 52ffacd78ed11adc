// Each function whose name starts with `why` gives its reason as a phrase, or `undefined` when there is none.
import type { Commit, Login } from "../../model/facts.ts";
import { ROOT_RETURN } from "../../model/return.ts";
import { isAtPlace, type Place } from "../../policy/order-paths.ts";
import { hasAccount, isBot, isListed, openedByBot, sameAccount } from "../accounts.ts";
import { erasOf } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { differences, withoutContext } from "./coverage.ts";

export const TEAM_HIDDEN = "a team that may list them can't be read";

/** Past this many commits none is excused, since each costs calls to look into. */
export const MAX_EXCUSED_COMMITS = 30;

/** Why the policy doesn't let an account give verdicts. */
export function whyNotAllowed(inquiry: Inquiry, login: Login, canPush: boolean): string | undefined {
  const { reviewers } = inquiry.policy.review;
  if (!isBot(login, inquiry.conventions)) {
    if (!canPush) return "can't push to this repository";
    if (reviewers.length === 0) return undefined;
  }
  const listed = isListed(inquiry, reviewers, login);
  if (listed === undefined) return TEAM_HIDDEN;
  return listed ? undefined : "not among the policy's reviewers";
}

/** Work with no order is owed a person's review, so there an agent's account is held to what a bot is. */
export function whyNoPerson(inquiry: Inquiry, login: Login): string | undefined {
  const { order, review } = inquiry.policy;
  if (review.reviewers.length > 0 || isListed(inquiry, order.agents.accounts, login) === false) return undefined;
  return `an agent's account, and not in "review.reviewers"`;
}

/** Whether a merge among `commits` brings the base in, and changes nothing else but what stands at `places`. */
export function isCleanUpdate(inquiry: Inquiry, merge: Commit, commits: Commit[], places: Place[] = []): boolean {
  const own = merge.parents.find((parent) => commits.some(({ oid }) => oid === parent.oid));
  const merged = merge.parents.find((parent) => !commits.some(({ oid }) => oid === parent.oid));
  if (!own || !merged || merge.parentCount !== 2) return false;
  const changed = (base: string, head: string, essence?: (hunks: string) => string): string[] | undefined => {
    const paths = differences(inquiry, { base, head }, { base, head: merge.oid }, { essence });
    return paths?.filter((path) => !places.some((place) => isAtPlace(place, path)));
  };
  const shifted = changed(inquiry.pull.base.oid, own.oid);
  if (shifted?.length === 0) return true;
  // The base may have changed the lines around a hunk. A moved line looks the same, but shows as a change that the base
  // did not make.
  if (changed(inquiry.pull.base.oid, own.oid, withoutContext)?.length !== 0) return false;
  return changed(own.oid, merged.oid, withoutContext)?.every((path) => !shifted?.includes(path)) ?? false;
}

export function isOrderAlone(inquiry: Inquiry, { oid }: Commit): boolean {
  return inquiry.ask({ kind: "commit-paths", oid })?.every((path) => inquiry.isOrderPath(path)) ?? false;
}

/** Whether an account is the author of one of the commits, other than an empty one, a clean update from the base or the order alone. */
export function isContributor(inquiry: Inquiry, login: Login, commits: Commit[]): boolean {
  const own = commits.filter(({ author, empty }) => !empty && sameAccount(author, login));
  const mayBeExcused = ({ parentCount, places, parents: [parent] }: Commit): boolean =>
    parentCount > 1 || Object.entries(places).some(([path, oid]) => parent?.places[path] !== oid);
  if (own.length > MAX_EXCUSED_COMMITS || !own.every(mayBeExcused)) return true;
  const places = [...inquiry.places, { path: ROOT_RETURN }];
  return inquiry.some(own, (commit) =>
    commit.parentCount > 1 ? !isCleanUpdate(inquiry, commit, commits, places) : !isOrderAlone(inquiry, commit),
  );
}

/**
 * Whether an account asked the bot that opened the pull request for the work. The bot names them as co-author of the
 * first commit, which it may open with an empty one. Later co-authors are reviewers whose comments it acted on.
 */
export function askedForWork(inquiry: Inquiry, login: Login): boolean {
  if (!openedByBot(inquiry)) return false;
  for (const { oid, empty } of erasOf(inquiry)?.flatMap((era = []) => era) ?? inquiry.pull.commits) {
    const coAuthors = inquiry.need({ kind: "co-authors", oid });
    if (coAuthors.length > 0 || !empty) return hasAccount(coAuthors, login);
  }
  return false;
}

/** Why an account is too close to the work to approve it. */
export function whyNotIndependent(inquiry: Inquiry, login: Login): string | undefined {
  const { author, commits } = inquiry.pull;
  if (sameAccount(login, author)) return "opened this pull request";
  if (isContributor(inquiry, login, commits)) return "wrote a commit in this pull request";
  return askedForWork(inquiry, login) ? `asked @${author} for this work` : undefined;
}
