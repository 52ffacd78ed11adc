// Each sign of an agent's work is given as a clause.
import type { Commit } from "../model/facts.ts";
import { quoted, shortOid } from "../model/finding.ts";
import { isListed, openedByBot } from "./accounts.ts";
import { erasOf } from "./changes.ts";
import { matcherOf } from "./globs.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Version } from "./order/versions.ts";

/** A sign that a commit carries, `among` the pull request's commits of its time. */
interface Mark {
  commit: Commit;
  among: Commit[];
}

/** The signs that need no history: who opened the pull request, and from which branch. */
export function plainSign(inquiry: Inquiry): string | undefined {
  const { author, head } = inquiry.pull;
  const { accounts, branches } = inquiry.policy.order.agents;
  if (openedByBot(inquiry)) return `@${author}, who opened it, is a bot`;
  if (matcherOf(branches)(head.branch)) return `its branch, ${quoted(head.branch)}, matches "order.agents.branches"`;
  const listed = isListed(inquiry, accounts, author);
  if (listed === false) return undefined;
  return `@${author}, who opened it, ${listed ? "is" : "may be"} in "order.agents.accounts"`;
}

/** The merge commits that brought a commit in from the side. */
function mergesBringing({ commit, among }: Mark): Commit[] {
  // One walk down from the commit serves for every merge. Commits are listed after their parents.
  const holding = new Set([commit.oid]);
  for (const one of among) if (one.parents.some((parent) => holding.has(parent.oid))) holding.add(one.oid);
  return among.filter(({ parents: [own, side] }) => own && side && holding.has(side.oid) && !holding.has(own.oid));
}

/** Anyone who can push can merge into a branch that has no rule, so it is the gate's answer there that counts. */
function mergedThroughGate(inquiry: Inquiry, commits: Commit[]): boolean {
  const landings = inquiry.each(commits, ({ oid }) => inquiry.ask({ kind: "merges-of", oid }) ?? []).flat();
  return inquiry.some(landings, ({ head }) => head && inquiry.ask({ kind: "let-through", commit: head }));
}

/** The first mark that has not merged through the gate. As a rule that is the very first. */
function firstUnmerged<T extends Mark>(inquiry: Inquiry, marks: T[]): T | undefined {
  const isNew = (mark: T): boolean =>
    !mergedThroughGate(inquiry, [mark.commit]) && !mergedThroughGate(inquiry, mergesBringing(mark));
  return marks.slice(0, 1).find(isNew) ?? inquiry.filter(marks.slice(1), isNew)[0];
}

/** `versions` are those of the pull request's own order. */
export function orderSign(inquiry: Inquiry, versions: Version[]): string | undefined {
  const version = firstUnmerged(inquiry, versions);
  return version && `commit ${shortOid(version.commit.oid)} wrote it an order, ${quoted(version.path)}`;
}

export function trailerSign(inquiry: Inquiry): string | undefined {
  const { body, commits } = inquiry.pull;
  const trailerIn = (text = ""): string | undefined => {
    const lowered = text.toLowerCase();
    return inquiry.policy.order.agents.trailers.find((trailer) => lowered.includes(trailer.toLowerCase()));
  };
  const inBody = trailerIn(body);
  if (inBody) return `its description has ${quoted(inBody)}`;
  const marks = (erasOf(inquiry) ?? [commits]).flatMap((among = []) =>
    among.flatMap((commit) => {
      const trailer = trailerIn(commit.message);
      return trailer ? [{ commit, among, trailer }] : [];
    }),
  );
  const mark = firstUnmerged(inquiry, marks);
  return mark && `the message of commit ${shortOid(mark.commit.oid)} has ${quoted(mark.trailer)}`;
}
