import type { Policy } from "../model/policy.ts";

/** The teams that a policy names. Reading their members takes a permission that a job's token can't have. */
export function listedTeams({ order, review }: Policy): string[] {
  const accounts = [...order.coordinators, ...order.exempt, ...review.reviewers, ...review.override];
  return [...new Set(accounts.filter((account) => account.includes("/")))];
}
