import type { FactSource } from "../evaluate/forge.ts";
import type { Content, Fact, PolicyFacts, Time } from "../gate/facts.ts";
import { DEFAULT_POLICY } from "../policy/default-policy.ts";
import { POLICY_PATH } from "../policy/policy.ts";
import { readPolicyFile } from "../policy/read-policy-file.ts";
import type { LineCommit, Overview } from "./archive.ts";

export type PolicyAt = (tip: LineCommit | undefined, time: Time) => Promise<PolicyFacts>;

/** The policy that was in force at a time, given where the default branch stood. Each version is read once. */
export function pastPolicies(source: FactSource, { ownerPolicies }: Overview): PolicyAt {
  const versions = new Map<string, Promise<PolicyFacts>>();

  async function read(entry: NonNullable<LineCommit["policy"]>): Promise<PolicyFacts> {
    const [fact] = (await source.answer([{ kind: "blob", oid: entry.oid }])) as [Fact<Content>];
    if (!("known" in fact)) throw new Error(`An earlier policy can't be read: ${Object.values(fact).join()}`);
    return {
      source: "repository",
      location: POLICY_PATH,
      blob: entry.oid,
      ...readPolicyFile({ ...entry, ...fact.known }),
    };
  }

  return async (tip, time) => {
    const own = tip?.policy;
    if (own) {
      const key = `${own.oid} ${own.mode}`;
      const version = versions.get(key) ?? read(own);
      versions.set(key, version);
      return version;
    }
    return ownerPolicies.find(({ at }) => at <= time)?.policy ?? { source: "defaults", policy: DEFAULT_POLICY };
  };
}
