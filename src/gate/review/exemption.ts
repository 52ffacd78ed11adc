import type { Commit } from "../../model/facts.ts";
import { shortOid } from "../../model/finding.ts";
import type { View } from "../../model/question.ts";
import { isBot, isListed, sameAccount } from "../accounts.ts";
import { hasOneMergeBase } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { signedInPerson } from "../order/signature.ts";
import { erasOf } from "../order/earlier-versions.ts";
import { differences, withoutLineNumbers } from "./compare-patches.ts";
import { isCleanUpdate, MAX_EXCUSED_COMMITS } from "./independence.ts";

function whyNotExempt(inquiry: Inquiry, commit: Commit): string | undefined {
  const { author, committer, signer } = commit;
  if ([author, committer ?? author].some((login) => !isListed(inquiry, inquiry.policy.order.exempt, login))) {
    return "is by an account that isn't exempt";
  }
  // Anyone can put a bot's e-mail address on a commit, and can then sign it with a key of their own.
  if (author === undefined || !isBot(author, inquiry.facts.conventions)) return undefined;
  return sameAccount(signer, author) && signedInPerson(inquiry, commit)
    ? undefined
    : "is in a bot's name without its signature";
}

/** The first commit that is no exempt account's work, as a phrase. Anyone may add an empty one, or a clean update. */
function objection(inquiry: Inquiry, commits: Commit[]): string | undefined {
  const foreign = inquiry.gather(commits, (commit) => {
    const why = commit.empty ? undefined : whyNotExempt(inquiry, commit);
    return why ? [{ commit, why }] : [];
  });
  const first =
    foreign.find(({ commit }, index) => commit.parentCount < 2 || index >= MAX_EXCUSED_COMMITS) ??
    inquiry.gather(foreign, (one) =>
      isCleanUpdate(inquiry, one.commit, commits) && hasOneMergeBase(inquiry) ? [] : [one],
    )[0];
  return first && `commit ${shortOid(first.commit.oid)} ${first.why}`;
}

/** Whether the patch is that of the last head that was exempt. An update by rebase leaves none of that head's commits. */
function isCleanRebase(inquiry: Inquiry): boolean {
  const { headRewrites, base, head } = inquiry.pull;
  const eras = erasOf(inquiry) ?? [];
  const before = headRewrites.findLast((_, index) => eras[index] && !objection(inquiry, eras[index]))?.before;
  if (before === undefined) return false;
  const views: [View, View] = [
    { base: base.oid, head: before },
    { base: base.oid, head: head.oid },
  ];
  return differences(inquiry, views, { essence: withoutLineNumbers })?.length === 0 && hasOneMergeBase(inquiry);
}

/** `undefined` when the author needs an order. Otherwise, what in the commits still asks for a verdict. */
export function exemption(inquiry: Inquiry): string[] | undefined {
  const { author, commits } = inquiry.pull;
  if (!isListed(inquiry, inquiry.policy.order.exempt, author)) return undefined;
  const why = objection(inquiry, commits);
  return why === undefined || isCleanRebase(inquiry) ? [] : [why];
}
