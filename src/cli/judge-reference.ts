import { awaitAnswer } from "../engine/await-answer.ts";
import { ifOpen, judgeOpenPull } from "../engine/judge-open-pull.ts";
import type { Decision } from "../model/decision.ts";
import type { Facts } from "../model/facts.ts";
import { Failure } from "../model/failure.ts";
import { quoted } from "../model/finding.ts";
import type { OpenPull } from "../platform/facts.ts";
import type { Platform } from "../platform/platform.ts";
import { openPull } from "./connect.ts";
import { withProgress } from "./progress.ts";
import { readPolicyOption } from "./read-policy-option.ts";
import { pullName } from "./reference.ts";

/** The App's answer for a pull request, under the policy in `policyFile` if one is given. With `waitMs` it waits for one. */
export async function judgeReference(
  reference: string,
  policyFile?: string,
  waitMs?: number,
): Promise<Decision | "merged"> {
  const policy = policyFile === undefined ? undefined : await readPolicyOption(policyFile);
  const { platform, number } = await openPull(reference, { policy });
  const name = pullName(platform.repository, number);
  if (waitMs !== undefined) return withProgress(`Waiting for ${name}`, () => awaitAnswer(platform, number, waitMs));
  return withProgress(`Reading ${name}`, () => judgeOpenPull(platform, number));
}

export async function findOpenPull({ repository, facts }: Platform, number: number): Promise<OpenPull> {
  return ifOpen(await facts.findPull(number), pullName(repository, number));
}

export async function readFacts(platform: Platform, pull: OpenPull): Promise<Facts> {
  const { facts } = await platform.facts.readPull(pull, { head: pull.head });
  if (facts) return facts;
  throw new Failure(`${pullName(platform.repository, pull.number)} changed while it was being read.`, "try again.");
}

/** An author can make another object that has the same short id in minutes. `command` prints the full one. */
export function fullObjectId(flag: string, given: string, kind: string, command: string): string {
  const id = given.trim().toLowerCase();
  if (/^([\da-f]{40}|[\da-f]{64})$/.test(id)) return id;
  throw new Failure(
    `${flag} ${quoted(given)} is not a full ${kind} id, and nothing shorter pins a review.`,
    `give what \`${command}\` prints in the checkout that you read.`,
  );
}
