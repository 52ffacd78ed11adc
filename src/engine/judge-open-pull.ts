import type { Decision } from "../model/decision.ts";
import { Failure } from "../model/failure.ts";
import type { Platform } from "../platform/platform.ts";
import { judgePull } from "./evaluate/judge-pull.ts";

/** What was found of a pull request. It fails, naming the cause, when there is no open one of that name. */
export function ifOpen<T extends object>(found: T | "absent" | "closed", name: string): T {
  if (found === "absent") {
    throw new Failure(
      `There is no pull request ${name}.`,
      "check the number, and that the token can see the repository.",
    );
  }
  if (found === "closed") {
    throw new Failure(`${name} is closed.`, "check the number. For merged work, run `ordergate audit`.");
  }
  return found;
}

export async function judgeOpenPull(
  { repository, facts }: Pick<Platform, "repository" | "facts">,
  number: number,
): Promise<Decision> {
  return ifOpen(await judgePull(facts, { number }), `${repository.owner}/${repository.name}#${number}`).decision;
}
