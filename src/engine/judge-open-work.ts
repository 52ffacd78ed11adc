import { isTeam, sameAccount } from "../gate/accounts.ts";
import { foldSiblings } from "../gate/siblings.ts";
import { unreadDecision } from "../gate/unmeasured.ts";
import { actorOf, type Decision } from "../model/decision.ts";
import type { Login } from "../model/facts.ts";
import type { Platform } from "../platform/platform.ts";
import { sharingAnswers } from "./audit/rewind.ts";
import { settle } from "./evaluate/settle.ts";

/** Judges every open pull request afresh. They go side by side, so that their questions share calls. */
export async function judgeOpenWork({ openWork }: Platform): Promise<Decision[]> {
  const { reads, source: forge } = await openWork.pulls();
  const source = sharingAnswers(forge);
  const decisions = await Promise.all(
    reads.map(async (read) =>
      "facts" in read ? settle(read.facts, source) : unreadDecision(read.pull, read.unreadable),
    ),
  );
  const byHead = new Map<string, Decision[]>();
  for (const one of decisions) byHead.set(one.pull.head, [...(byHead.get(one.pull.head) ?? []), one]);
  return [...byHead.values()].flatMap((siblings) => foldSiblings(siblings, false));
}

/** Those that wait for the token's account. One that can't be judged, or waits for a team that can't be seen, may do. */
export async function waitingForMe({ reviews, facts }: Platform, decisions: Decision[]): Promise<Decision[]> {
  const teams = [...new Set(decisions.flatMap(({ waitsFor }) => waitsFor?.names.filter(isTeam) ?? []))];
  const [{ login, canPush }, rosters] = await Promise.all([
    reviews.account(),
    facts.answer(teams.map((team) => ({ kind: "team", team: team.toLowerCase() }))),
  ]);
  const isMe = (name: string | undefined): boolean => sameAccount(name, login);
  const ownTeams = teams.filter((_, index) => {
    const roster = rosters[index];
    return !roster || !("known" in roster) || (roster.known as Login[]).some(isMe);
  });

  return decisions.filter((decision) => {
    const { pull, order, waitsFor: { names = [], except = [] } = {} } = decision;
    switch (actorOf(decision)) {
      case "unknown":
        return true;
      case "author":
        return isMe(pull.author);
      case "merger":
        return isMe(pull.author) || isMe(order?.signedBy);
      default:
        return (
          !except.some(isMe) &&
          (names.length === 0 ? canPush : names.some((name) => isMe(name) || ownTeams.includes(name)))
        );
    }
  });
}
