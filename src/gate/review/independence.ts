import { isBot, sameAccount } from "../accounts.ts";
import type { Commit, Login } from "../../model/facts.ts";
import { ROOT_RETURN } from "../../model/return.ts";
import type { Inquiry } from "../inquiry.ts";
import { erasOf } from "../order/earlier-versions.ts";
import { isAtPlace, type Place } from "../../policy/order-paths.ts";
import { differences, withoutContext, withoutLineNumbers } from "./compare-patches.ts";

/** Past this many commits none is excused, since each costs calls to look into. */
export const MAX_EXCUSED_COMMITS = 30;

function mayBeExcused(commit: Commit): boolean {
  const [parent] = commit.parents;
  return commit.parentCount > 1 || Object.entries(commit.places).some(([path, oid]) => parent?.places[path] !== oid);
}

/** Whether a merge among `commits` brings the base in, and changes nothing else but what stands at `places`. */
export function isCleanUpdate(inquiry: Inquiry, merge: Commit, commits: Commit[], places: Place[] = []): boolean {
  const own = merge.parents.find((parent) => commits.some(({ oid }) => oid === parent.oid));
  const merged = merge.parents.find((parent) => !commits.some(({ oid }) => oid === parent.oid));
  if (!own || !merged || merge.parentCount !== 2) return false;
  const changed = (base: string, head: string, essence: (hunks: string) => string): string[] | undefined =>
    differences(
      inquiry,
      [
        { base, head },
        { base, head: merge.oid },
      ],
      { essence },
    )?.filter((path) => !places.some((place) => isAtPlace(place, path)));
  const shifted = changed(inquiry.pull.base.oid, own.oid, withoutLineNumbers);
  if (shifted?.length === 0) return true;
  // The base may have changed the lines around a hunk. A moved line looks the same, but shows as a change that the base
  // did not make.
  if (changed(inquiry.pull.base.oid, own.oid, withoutContext)?.length !== 0) return false;
  return changed(own.oid, merged.oid, withoutContext)?.every((path) => !shifted?.includes(path)) ?? false;
}

export function isOrderAlone(inquiry: Inquiry, { oid }: Commit): boolean {
  const paths = inquiry.ask({ kind: "commit-paths", oid });
  return paths?.every((path) => inquiry.isOrderPath(path)) ?? false;
}

/** Whether an account is the author of one of the commits, other than an empty one, a clean update from the base or the order alone. */
export function isContributor(inquiry: Inquiry, login: Login, commits: Commit[]): boolean {
  const own = commits.filter(({ author, empty }) => !empty && sameAccount(author, login));
  if (own.length > MAX_EXCUSED_COMMITS || !own.every(mayBeExcused)) return true;
  return inquiry
    .each(own, (commit) =>
      commit.parentCount > 1
        ? isCleanUpdate(inquiry, commit, commits, [...inquiry.places, { path: ROOT_RETURN }])
        : isOrderAlone(inquiry, commit),
    )
    .includes(false);
}

/**
 * Whether an account asked the bot that opened the pull request for the work. The bot names them as co-author of the
 * first commit, which it may open with an empty one. Later co-authors are reviewers whose comments it acted on.
 */
export function askedForWork(inquiry: Inquiry, login: Login): boolean {
  const { author, commits } = inquiry.pull;
  if (author === undefined || !isBot(author, inquiry.facts.conventions)) return false;
  for (const { oid, empty } of erasOf(inquiry)?.flatMap((era = []) => era) ?? commits) {
    const coAuthors = inquiry.need({ kind: "co-authors", oid });
    if (coAuthors.length > 0 || !empty) return coAuthors.some((coAuthor) => sameAccount(coAuthor, login));
  }
  return false;
}

/** Why an account is too close to the work to approve it, as a phrase, or `undefined` when it isn't. */
export function whyNotIndependent(inquiry: Inquiry, login: Login): string | undefined {
  const { author, commits } = inquiry.pull;
  if (sameAccount(login, author)) return "opened this pull request";
  if (isContributor(inquiry, login, commits)) return "wrote a commit in this pull request";
  return askedForWork(inquiry, login) ? `asked @${author} for this work` : undefined;
}
