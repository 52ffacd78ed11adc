import type { Conventions } from "../../model/conventions.ts";
import type { Content, Entry, Fact, File, PolicyFacts, Time } from "../../model/facts.ts";
import type { BranchCommit, History } from "../../platform/history.ts";
import { choosePolicy, NO_POLICY_FILE } from "../../policy/choose-policy.ts";

/** Keys that version 0.1 refuses, outside a comment. */
const NEWER_KEYS = /^[^#\n]*\b(?:unsigned|self-sign)["']?\s*:/m;

interface PastPolicy {
  policy: PolicyFacts;
  /** It is written for a gate that is newer than version 0.1. */
  hasNewerKeys: boolean;
}

/** Gives the policy that was in force at a time, given where the default branch stood. Each version is read once. */
export function pastPolicies(
  history: History,
  conventions: Conventions,
): (tip: BranchCommit | undefined, time: Time) => Promise<PastPolicy> {
  const paths = conventions.policyPaths.flat();
  const versions = new Map<string, Promise<PastPolicy | undefined>>();

  function policyIn(files: Record<string, File | null>, repository?: string): PastPolicy | undefined {
    const policy = choosePolicy(conventions, (path) => files[path], repository);
    const { data = "" } = Object.values(files).find((file) => file && file.oid === policy?.blob) ?? {};
    return policy && { policy, hasNewerKeys: NEWER_KEYS.test(Buffer.from(data).toString()) };
  }

  async function read([path, entry]: [string, Entry]): Promise<[string, File]> {
    const [fact] = (await history.answer([{ kind: "blob", oid: entry.oid }])) as [Fact<Content>];
    if (!("known" in fact)) throw new Error(`An earlier policy can't be read: ${Object.values(fact).join()}`);
    return [path, { ...entry, ...fact.known }];
  }

  const owners = history.ownerPolicies?.map(({ at, files, repository }) => ({ at, past: policyIn(files, repository) }));
  return async (tip, time) => {
    const entries = Object.entries(tip?.gateFiles ?? {}).filter(([path]) => paths.includes(path));
    const key = JSON.stringify(entries);
    const own = versions.get(key) ?? Promise.all(entries.map(read)).then((all) => policyIn(Object.fromEntries(all)));
    versions.set(key, own);
    return (await own) ?? owners?.find(({ at }) => at <= time)?.past ?? { policy: NO_POLICY_FILE, hasNewerKeys: false };
  };
}
