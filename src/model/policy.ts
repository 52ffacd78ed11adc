import type { OrderKey } from "./record.ts";

/** The largest policy file that is read, in bytes. */
export const MAX_POLICY_BYTES = 64 * 1024;

/** What `order.require` may list: a key of the order, its return, or its definition of done. */
export type Requirement = OrderKey | "return" | "done";

/** A policy with every default filled in. Lists of accounts hold `login`, `name[bot]` or `org/team`, without the `@`. */
export interface Policy {
  /** Under `observe` the gate says what it would do, and blocks nothing. */
  mode: "enforce" | "observe";
  order: {
    /** Whose pull requests need an order. */
    from: "everyone" | "agents";
    /** The signs of an agent's work. */
    agents: { accounts: string[]; branches: string[]; trailers: string[] };
    paths: string[];
    /** `all` is expanded. */
    require: Requirement[];
    "repo-names": string[];
    exempt: string[];
    coordinators: string[];
    /** A signature by the account that opened the pull request counts as a second party's. */
    "self-sign": boolean;
  };
  review: {
    reviewers: string[];
    minimum: number;
    /** Verdicts owed when no second party has signed the order. */
    unsigned: number;
    /** Lower-cased names, the built-in ones included. */
    classes: Record<string, number>;
    paths: string[];
    /** Globs of the tests. Deleting more of their lines than are added owes a verdict. */
    tests: string[];
    /** The most lines that an order's work may change without a verdict. */
    size?: number;
    override: string[];
    /** Whether the gate requests reviews from those whom the order names. */
    request: boolean;
  };
  limits: {
    "cap-usd"?: number;
    wall?: { seconds: number };
    models?: string[];
    backends?: string[];
    capabilities?: string[];
  };
  title: "ignore" | "sync";
}

/** The teams that a policy names. */
export function listedTeams({ order, review }: Policy): string[] {
  const accounts = [order.coordinators, order.exempt, order.agents.accounts, review.reviewers, review.override].flat();
  return [...new Set(accounts.filter((account) => account.includes("/")))];
}
