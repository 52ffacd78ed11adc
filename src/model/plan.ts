import { Failure } from "./failure.ts";
import { quoted } from "./finding.ts";
import { plainUrl } from "./text.ts";

/** What `install` or `protect` would do. Making a plan changes nothing. */
export interface Plan {
  branch: string;
  steps: Steps;
  /** The token is known to be unable to make the changes. */
  readOnly?: boolean;
}

/** By their keys in the JSON, in the order in which they must be made. One that is `undefined` needs no change. */
export type Steps = Record<string, Change | NoChange | undefined>;

export interface Change {
  /** Such as `Create the ruleset "ordergate" on "main"`. */
  heading: string;
  /** Those that are not text don't apply. */
  details: (string | false | undefined)[];
  /** Said once it is done, where there is more to say than that. */
  message?: string;
  /** The gate holds without it, so it is asked about by itself, and declining it cancels nothing else. */
  optional?: boolean;
  /** Further keys for the JSON, such as the rule in the forge's own form. Never a secret. */
  json?: object;
  apply(): Promise<unknown>;
}

interface NoChange {
  state: "unchanged" | "unknown";
  message: string;
}

/** Why a branch's rule can't safely be changed. */
export class Refusal extends Failure {
  readonly branch: string;

  constructor(branch: string, message: string, next: string) {
    super(message, next);
    this.branch = branch;
  }
}

/** Ends a run that has done what it can. Running again takes up from there. */
export class Waiting extends Error {
  readonly next: string;

  constructor(what: string, next: string) {
    super(`Waiting for ${what}.`);
    this.next = next;
  }
}

export function needsAdmin(): Failure {
  return new Failure("Only an admin of the repository can do this.", "use an admin's token.");
}

export function noSuchBranch(branch: string): Failure {
  return new Failure(`There is no branch ${quoted(branch)}.`, "push it first, or name another.");
}

/** Git allows none of these characters in a branch's name. */
export function isBranchPattern(branch: string): boolean {
  return /[*?[]/.test(branch);
}

/** A server's bare address gets the `path` that `ordergate serve` listens on. */
export function parseWebhookUrl(text: string, path: string): URL {
  const url = plainUrl(text.trim());
  if (!url) {
    throw new Failure("The webhook URL is not a plain http or https URL.", "write it like https://gate.example.com.");
  }
  if (url.pathname === "/") url.pathname = path;
  return url;
}
