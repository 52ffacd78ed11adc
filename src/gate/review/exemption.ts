import type { Commit } from "../../model/facts.ts";
import { shortOid } from "../../model/finding.ts";
import { isBot, isListed, sameAccount } from "../accounts.ts";
import { erasOf, hasOneMergeBase } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { signedInPerson } from "../order/signatures.ts";
import { changedSince } from "./coverage.ts";
import { isCleanUpdate, MAX_EXCUSED_COMMITS } from "./eligibility.ts";

function whyNotExempt(inquiry: Inquiry, commit: Commit): string | undefined {
  const { author, committer = author, signer } = commit;
  if ([author, committer].some((login) => !isListed(inquiry, inquiry.policy.order.exempt, login)))
    return "is by an account that isn't exempt";
  // Anyone can put a bot's e-mail address on a commit, and can then sign it with a key of their own.
  const isGenuine =
    !isBot(author, inquiry.conventions) || (sameAccount(signer, author) && signedInPerson(inquiry, commit));
  return isGenuine ? undefined : "is in a bot's name without its signature";
}

/** The first commit that is no exempt account's work, as a phrase. Anyone may add an empty one, or a clean update. */
function objection(inquiry: Inquiry, commits: Commit[]): string | undefined {
  const foreign = inquiry.filter(commits, (commit) => !commit.empty && whyNotExempt(inquiry, commit));
  const first =
    foreign.find(({ parentCount }, index) => parentCount < 2 || index >= MAX_EXCUSED_COMMITS) ??
    inquiry.filter(foreign, (merge) => !isCleanUpdate(inquiry, merge, commits) || !hasOneMergeBase(inquiry))[0];
  return first && `commit ${shortOid(first.oid)} ${whyNotExempt(inquiry, first)}`;
}

/** Whether the patch is that of the last head that was exempt. An update by rebase leaves none of that head's commits. */
function isCleanRebase(inquiry: Inquiry): boolean {
  const eras = erasOf(inquiry) ?? [];
  const before = inquiry.pull.headRewrites.findLast((_, era) => eras[era] && !objection(inquiry, eras[era]))?.before;
  return before !== undefined && changedSince(inquiry, before)?.length === 0 && hasOneMergeBase(inquiry);
}

/** `undefined` when the author needs an order. Otherwise, what in the commits still asks for a verdict. */
export function exemption(inquiry: Inquiry): string[] | undefined {
  const { author, commits } = inquiry.pull;
  if (!isListed(inquiry, inquiry.policy.order.exempt, author)) return undefined;
  const why = objection(inquiry, commits);
  return why === undefined || isCleanRebase(inquiry) ? [] : [why];
}
