import type { Commit } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
/**
 * Whether a commit's signature is its signer's own act. The forge also signs a squash in the name of a pull request's
 * author, and anyone who can push can add to that pull request, retarget it and squash it.
 */
export declare function signedInPerson(inquiry: Inquiry, { oid, signedByForge }: Commit): boolean;
