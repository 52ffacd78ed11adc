import type { Decision } from "../model/decision.ts";
import { Failure } from "../model/failure.ts";
import type { Platform } from "../platform/platform.ts";
import { judgePull } from "./evaluate/judge-pull.ts";

/** A fresh decision for a pull request. It fails, naming the cause, when there is no open one of that number. */
export async function judgeOpenPull({ repository, facts }: Platform, number: number): Promise<Decision> {
  const name = `${repository.owner}/${repository.name}#${number}`;
  const judged = await judgePull(facts, { number });
  if (judged === "absent") {
    throw new Failure(
      `There is no pull request ${name}.`,
      "check the number, and that the token can see the repository.",
    );
  }
  if (judged === "closed") throw new Failure(`${name} is closed.`, "for merged work, run `ordergate audit`.");
  return judged.decision;
}
