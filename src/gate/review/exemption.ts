import type { Policy } from "../../model/policy.ts";
import { isBot, isListed, sameAccount } from "../accounts.ts";
import type { Commit } from "../../model/facts.ts";
import { shortOid } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { signedInPerson } from "../order/commit-signature.ts";

function objection(inquiry: Inquiry, exempt: string[], commit: Commit): string[] {
  const { oid, author, committer, signer } = commit;
  const outsider = [author, committer ?? author].some((login) => !isListed(inquiry, exempt, login));
  if (outsider) return [`commit ${shortOid(oid)} is by an account that isn't exempt`];
  // Anyone can put a bot's e-mail address on a commit, and can then sign it with a key of their own.
  const unproven =
    author !== undefined && isBot(author) && !(sameAccount(signer, author) && signedInPerson(inquiry, commit));
  return unproven ? [`commit ${shortOid(oid)} is in a bot's name without its signature`] : [];
}

/** `undefined` when the author needs an order. Otherwise, what in the commits still asks for a verdict. */
export function exemption(inquiry: Inquiry, { order: { exempt } }: Policy): string[] | undefined {
  const { author, commits } = inquiry.pull;
  if (!isListed(inquiry, exempt, author)) return undefined;
  return inquiry
    .each(commits, (commit) => objection(inquiry, exempt, commit))
    .flat()
    .slice(0, 1);
}
