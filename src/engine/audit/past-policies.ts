import type { FactSource } from "../../platform/facts.ts";
import type { Content, Fact, PolicyFacts, Time } from "../../model/facts.ts";
import { NO_POLICY_FILE, policyFacts } from "../../policy/policy-facts.ts";
import type { LineCommit, Overview } from "../../platform/history.ts";

export type PolicyAt = (tip: LineCommit | undefined, time: Time) => Promise<PolicyFacts>;

/** The policy that was in force at a time, given where the default branch stood. Each version is read once. */
export function pastPolicies(source: FactSource, { ownerPolicies }: Overview): PolicyAt {
  const versions = new Map<string, Promise<PolicyFacts>>();

  async function read(entry: NonNullable<LineCommit["policy"]>): Promise<PolicyFacts> {
    const [fact] = (await source.answer([{ kind: "blob", oid: entry.oid }])) as [Fact<Content>];
    if (!("known" in fact)) throw new Error(`An earlier policy can't be read: ${Object.values(fact).join()}`);
    return policyFacts({ ...entry, ...fact.known });
  }

  return async (tip, time) => {
    const own = tip?.policy;
    if (own) {
      const key = `${own.oid} ${own.mode}`;
      const version = versions.get(key) ?? read(own);
      versions.set(key, version);
      return version;
    }
    return ownerPolicies.find(({ at }) => at <= time)?.policy ?? NO_POLICY_FILE;
  };
}
