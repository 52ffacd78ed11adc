import type { Login } from "../model/facts.ts";
import type { Outcome, CurrentResult } from "../model/target.ts";

export interface Links {
  /** The page that explains each refusal. */
  docsUrl?: string;
  /** The host's own page for this evaluation, where it has one. */
  detailsUrl?: string;
}

/** One result, rendered and not yet posted. */
export interface Draft {
  /** What a read gives as the digest of this result once it stands. */
  digest: string;
  /** Sends it once. `recordUrl` is the page of the record that was posted just before it. Rejects with a `ForgeError`. */
  post(recordUrl?: string): Promise<Pick<CurrentResult, "serial"> & { url?: string }>;
}

/**
 * Writes the gate's answers. What stands on a commit comes with the facts, as `Posted`, so that it costs no call of its
 * own, and the engine decides what is to be written.
 */
export interface Publisher {
  /** `gate` is the result that a branch rule requires. `record` has the full text, where `gate` has no room for it. */
  draft(outcome: Outcome, links: Links): { gate: Draft; record?: Draft };
  retitle(pull: number, title: string): Promise<void>;
  /** From logins, or from teams of the repository's owner by their short names. One that is refused fails them all. */
  requestReview(pull: number, from: { logins?: Login[]; teams?: string[] }): Promise<unknown>;
}
