import type { Decision } from "../model/decision.ts";
import type { Facts } from "../model/facts.ts";
import { Failure } from "../model/failure.ts";
import type { OpenPull } from "../platform/facts.ts";
import type { Platform } from "../platform/platform.ts";
import type { ReviewSubmission, SubmittedReview } from "../platform/reviews.ts";
import { judgePull } from "./evaluate/judge-pull.ts";

type Source = Pick<Platform, "repository" | "facts">;

export function pullName({ owner, name }: Platform["repository"], number: number): string {
  return `${owner}/${name}#${number}`;
}

/** What was found of a pull request. It fails, naming the cause, when there is no open one of that name. */
export function ifOpen<T extends object>(found: T | "absent" | "closed", name: string): T {
  if (typeof found === "object") return found;
  throw found === "closed"
    ? new Failure(`${name} is closed.`, "check the number. For merged work, run `ordergate audit`.")
    : new Failure(`There is no pull request ${name}.`, "check the number, and that the token can see the repository.");
}

export async function findOpenPull({ repository, facts }: Source, number: number): Promise<OpenPull> {
  return ifOpen(await facts.findPull(number), pullName(repository, number));
}

export async function judgeOpenPull({ repository, facts }: Source, number: number): Promise<Decision> {
  return ifOpen(await judgePull(facts, { number }), pullName(repository, number)).decision;
}

/** The facts at that very head. */
export async function readFacts(source: Source, pull: OpenPull): Promise<Facts> {
  const { facts } = await source.facts.readPull(pull, { head: pull.head });
  if (facts) return facts;
  throw new Failure(`${pullName(source.repository, pull.number)} changed while it was being read.`, "try again.");
}

export async function submitReview(
  platform: Platform,
  number: number,
  review: ReviewSubmission,
): Promise<SubmittedReview> {
  const submitted = await platform.reviews.submit(number, review);
  if (submitted !== "own-pull") return submitted;
  const name = pullName(platform.repository, number);
  throw new Failure(`The token's account opened ${name}, so it can't review it.`, "use the reviewer's own token.");
}
