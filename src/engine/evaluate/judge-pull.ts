import type { Decision } from "../../model/decision.ts";
import type { Forge } from "../../platform/facts.ts";
import { judgeTarget } from "./judge-commit.ts";
import type { Outcome, PullHint, Target } from "../../model/target.ts";

const MAX_HEADS_FOLLOWED = 3;

export interface PullJudgement {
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
