import type { Forge } from "../platform/facts.ts";
import { judgePull } from "../engine/evaluate/judge-pull.ts";
import type { Decision } from "../model/decision.ts";
import type { Connection } from "../forges/github/api/connection.ts";
import { createForge } from "../forges/github/facts/forge.ts";
import { connectPull } from "./connect.ts";
import { Failure } from "../model/failure.ts";
import { withProgress } from "./progress.ts";
import { readPolicyOption } from "./read-policy-option.ts";
import { pullName } from "./reference.ts";

/** The App's answer for a pull request, under the policy in `policyFile` if one is given. */
export async function judgeReference(reference: string, policyFile?: string): Promise<Decision> {
  const policy = policyFile === undefined ? undefined : await readPolicyOption(policyFile);
  const { connection, number } = await connectPull(reference);
  return withProgress(`Reading ${pullName(connection, number)}`, () =>
    judgeOpenPull(connection, createForge(connection, { policy }), number),
  );
}

export async function judgeOpenPull(connection: Connection, forge: Forge, number: number): Promise<Decision> {
  const name = pullName(connection, number);
  const judged = await judgePull(forge, { number });
  if (judged === "absent") {
    throw new Failure(
      `There is no pull request ${name}.`,
      "check the number, and that the token can see the repository.",
    );
  }
  if (judged === "closed") throw new Failure(`${name} is closed.`, "for merged work, run `ordergate audit`.");
  return judged.decision;
}
