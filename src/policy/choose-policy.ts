import type { Conventions } from "../model/conventions.ts";
import type { File, PolicyFacts } from "../model/facts.ts";
import { quoted } from "../model/finding.ts";
import { DEFAULT_POLICY } from "./default-policy.ts";
import { parsePolicy } from "./parse-policy.ts";
import { policyError } from "./policy-errors.ts";

export const NO_POLICY_FILE: PolicyFacts = { source: "defaults", policy: DEFAULT_POLICY };

/**
 * The policy that one commit's files put in force, or nothing where it has no policy file. `location` is the file's path.
 * `ownerRepository` names the repository that the files are from, when it is the one that holds an owner-wide policy.
 */
export function choosePolicy(
  { policyPaths }: Pick<Conventions, "policyPaths">,
  fileAt: (path: string) => File | null | undefined,
  ownerRepository?: string,
): PolicyFacts | undefined {
  for (const group of policyPaths) {
    const [first, second] = group.flatMap((path) => {
      const file = fileAt(path);
      return file ? [{ path, file }] : [];
    });
    if (!first) continue;
    const origin = ownerRepository
      ? ({ source: "owner", location: `${first.path} in ${ownerRepository}` } as const)
      : ({ source: "repository", location: first.path } as const);
    if (!second) return { ...origin, blob: first.file.oid, ...parsePolicy(first.file) };
    const message = `There are two policies, ${quoted(first.path)} and ${quoted(second.path)}.`;
    return { ...origin, errors: [policyError(message, "keep one of the two files, and delete the other.")] };
  }
  return undefined;
}
