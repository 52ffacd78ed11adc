import type { Facts } from "../model/facts.ts";
import type { FactSource, OpenPull } from "./facts.ts";

export type OpenRead = { facts: Facts } | { pull: OpenPull; unreadable: string };

/** All that is open, for someone who wants it at a glance. Each read rejects when the forge can't be read. */
export interface OpenWork {
  /** Every open pull request, in as few calls as the forge allows, and a source that bears all their questions at once. */
  pulls(): Promise<{ reads: OpenRead[]; source: FactSource }>;
  /** The names of the owner's repositories that have open pull requests and are not archived. */
  repositories(): Promise<string[]>;
}
