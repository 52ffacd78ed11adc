import type { Conventions } from "../model/conventions.ts";
import type { PolicyFacts } from "../model/facts.ts";
import type { Forge } from "./facts.ts";
import type { ReadHistory } from "./history.ts";
import type { MergeAsks, Merger } from "./merger.ts";
import type { OpenWork, Pulls, Reviews } from "./pulls.ts";
import type { Protection } from "./protection.ts";
import type { Publisher } from "./publisher.ts";
import type { Records } from "./records.ts";

/** One repository on one forge, as one account sees it. It is all that the engine knows of a forge. */
export interface Platform {
  repository: { owner: string; name: string };
  conventions: Conventions;
  facts: Forge;
  reviews: Reviews;
  pulls: Pulls;
  merger: Merger;
  history: ReadHistory;
  openWork: OpenWork;
  protection: Protection;
}

/** The platform of a host that posts the gate's answers. */
export interface GatePlatform extends Omit<Platform, "history" | "openWork" | "protection" | "pulls"> {
  publisher: Publisher;
  records: Records;
  /** Present where only the gate's own account may merge. */
  asks?: MergeAsks;
}

export interface PlatformOptions {
  /** A policy to try in place of the one in force. */
  policy?: PolicyFacts;
  /** Given by a reader of the history who would rather wait for a rate limit than fail. */
  waitOut?: (ms: number) => Promise<void>;
}
