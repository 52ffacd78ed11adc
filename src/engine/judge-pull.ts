import type { Decision } from "../model/decision.ts";
import type { Facts } from "../model/facts.ts";
import { Failure } from "../model/failure.ts";
import type { Outcome, PullHint, Target } from "../model/target.ts";
import type { Forge, OpenPull } from "../platform/facts.ts";
import type { Platform } from "../platform/platform.ts";
import type { ReviewSubmission, SubmittedReview } from "../platform/pulls.ts";
import { judgeTarget } from "./evaluate/judge-commit.ts";

const MAX_HEADS_FOLLOWED = 3;

interface PullJudgement {
  /** This pull request's own, held by its siblings where they are. */
  decision: Decision;
  outcome: Outcome;
  followUps: Target[];
}

/** Judges a pull request at whatever head it has now. It rejects when the pull request can't be read at all. */
export async function judgePull(forge: Forge, { number }: PullHint): Promise<PullJudgement | "absent" | "closed"> {
  for (let attempt = 0; attempt < MAX_HEADS_FOLLOWED; attempt++) {
    const pull = await forge.findPull(number);
    if (typeof pull === "string") return pull;
    const { outcome, followUps } = await judgeTarget(forge, { commit: pull.head, pulls: [pull] });
    const decision = outcome?.decisions.find((one) => one.pull.number === number);
    if (outcome && decision) return { decision, outcome, followUps };
  }
  throw new Error(`The head of pull request #${number} keeps moving while it is read.`);
}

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
