import type { Commit } from "../../model/facts.ts";
import type { Inquiry } from "../inquiry.ts";

/**
 * Whether a commit's signature is its signer's own act. The forge also signs a squash in the name of a pull request's
 * author, and anyone who can push can add to that pull request, retarget it and squash it.
 */
export function signedInPerson(inquiry: Inquiry, { oid, signedByForge }: Commit): boolean {
  if (!signedByForge) return true;
  return inquiry.ask({ kind: "merges-of", oid })?.every(({ commit }) => commit !== oid) ?? false;
}
