import { isDeepStrictEqual } from "node:util";
import { type Conventions, usualPolicyPath } from "../../model/conventions.ts";
import { Failure } from "../../model/failure.ts";
import type { Policy } from "../../model/policy.ts";
import { parsePolicy } from "../../policy/parse-policy.ts";
import { editPolicyText, namesPeople, type People, policyText } from "./policy-text.ts";

export interface ChosenPolicy {
  path: string;
  /** Absent when the file is to be kept as it is. */
  text?: string;
  /** Absent when a file that is kept is invalid. */
  policy?: Policy;
}

/** Where the policy is among `files`, or where a new one goes. */
export function policyPathIn(files: Record<string, unknown>, conventions: Conventions): string {
  const groups = conventions.policyPaths.map((group) => group.filter((path) => path in files));
  const [path = usualPolicyPath(conventions), rival] = groups.find((group) => group.length > 0) ?? [];
  if (rival) throw new Failure(`There are two policies, ${path} and ${rival}.`, "keep one, and delete the other.");
  return path;
}

/** The policy among `files` with these lists put in, or a new one. */
export function policyWith(given: People, files: Record<string, string>, conventions: Conventions): ChosenPolicy {
  const path = policyPathIn(files, conventions);
  const present = files[path];
  const before = present === undefined ? undefined : parsePolicy(present).policy;
  // Only a new policy takes the agents, but the command that wrote them can be run again.
  const hasAgents = isDeepStrictEqual(
    given.agents?.map((one) => one.replace(/^@/, "")),
    before?.order.agents.accounts,
  );
  const people = hasAgents ? { ...given, agents: undefined } : given;
  if (present !== undefined && !namesPeople(people)) return { path, policy: before };

  const fresh = policyText(people, conventions);
  const [typo] = parsePolicy(fresh).errors ?? [];
  if (typo) throw new Failure(typo.message, typo.next);
  const text = present === undefined ? fresh : editPolicyText(present, people);
  const { policy, errors } = parsePolicy(text ?? present ?? "");
  if (errors?.[0])
    throw new Failure(`Nothing was written, as ${path} is invalid. ${errors[0].message}`, errors[0].next);
  if (text === undefined)
    throw new Failure(`That list in ${path} can't be changed by itself.`, "edit the file by hand.");
  return { path, text, policy };
}
