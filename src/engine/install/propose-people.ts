import { isBot, sameAccount } from "../../gate/accounts.ts";
import type { Conventions } from "../../model/conventions.ts";
import type { Login } from "../../model/facts.ts";
import type { Survey } from "../../platform/protection.ts";
import type { People } from "./policy-text.ts";

const DEPENDENCY_BOT = /^(dependabot|renovate|depfu|pre-commit-ci|scala-steward)(\[bot\]|-?bot)?$/i;

/** A whole word of a login. "claude" and "devin" are left out, since people have those names. */
const MACHINE_WORD = /(^|[-_.])(agents?|bot|codex|copilot|openhands|aider)([-_.\d]|$)/i;

/** Where a forge marks no account as a bot, its name is all there is to go by. */
export function looksLikeBot(login: Login, conventions: Conventions): boolean {
  if (conventions.botSuffix) return isBot(login, conventions);
  return DEPENDENCY_BOT.test(login) || /(^|[-_.])bot$/i.test(login);
}

/**
 * The lists of a first policy, around those that are given. No person is exempt, and nobody coordinates, since the
 * first coordinator has every unsigned order refused.
 */
export function proposePeople(given: People, survey: Survey, conventions: Conventions): People {
  const outside = (list: Login[]) => (login: Login) => !list.some((one) => sameAccount(one.replace(/^@/, ""), login));
  const writers = survey.writers.filter((login) => !sameAccount(login, survey.gate) && !isBot(login, conventions));
  // A stranger can take a bot's name, but neither a bot's suffix nor write access.
  const exempt =
    given.exempt ??
    [...new Set(survey.pulls.flatMap(({ author }) => author ?? []))].filter(
      (login) =>
        DEPENDENCY_BOT.test(login) &&
        (isBot(login, conventions) || (!conventions.botSuffix && writers.includes(login))),
    );
  const others = writers.filter(outside(exempt));
  const agents = given.agents ?? others.filter((login) => MACHINE_WORD.test(login) && login !== survey.viewer);
  const people = others.filter(outside(agents));
  return {
    coordinators: given.coordinators,
    exempt,
    agents,
    // An empty list takes in whoever joins later, but would let an agent's account give a verdict.
    reviewers: given.reviewers ?? (people.length < writers.length ? people : []),
    // Nobody could approve a lone owner's pull requests.
    override: given.override ?? (people.length === 1 ? people : []),
  };
}
