import { ORDER_KEYS, type OrderKey, type Reading } from "../../model/record.ts";
import type { Policy } from "../../model/policy.ts";
import type { Finding } from "../../model/finding.ts";

const GATE_KEYS: OrderKey[] = ["repo", "branch", "base", "task", "review"];

const LIMITED_KEYS: Record<keyof Policy["limits"], OrderKey> = {
  "cap-usd": "cap-usd",
  wall: "wall",
  models: "model",
  backends: "backend",
  capabilities: "capabilities",
};

/** The keys that an order must have under a policy. */
export function neededKeys(policy: Policy): OrderKey[] {
  const limited = Object.entries(LIMITED_KEYS).filter(
    ([limit]) => policy.limits[limit as keyof Policy["limits"]] !== undefined,
  );
  const needed = new Set([...GATE_KEYS, ...policy.order.require, ...limited.map(([, key]) => key)]);
  return ORDER_KEYS.filter((key) => needed.has(key));
}

function missing(key: OrderKey, { lines, misplaced }: Reading): Finding {
  const code = `order-${key}-missing` as const;
  const needs = `which ${GATE_KEYS.includes(key) ? "the gate" : "the policy"} needs`;
  const elsewhere = misplaced[key];
  if (lines[key] !== undefined) {
    return { code, message: `The order gives no value for "${key}", ${needs}.`, next: "fill it in.", line: lines[key] };
  }
  const message = `The order has no "${key}", ${needs}.`;
  if (!elsewhere) return { code, message, next: `add "- ${key}: …" to the key list under the order's first heading.` };
  return {
    code,
    message: `${message} One stands on line ${elsewhere.line}, ${elsewhere.where}, where it doesn't count.`,
    next: "move it to the key list under the order's first heading.",
    line: elsewhere.line,
  };
}

/** A refusal for each needed key that the order lacks. The reading's own notice about a value becomes the refusal. */
export function lackingKeys(reading: Reading, policy: Policy): Finding[] {
  return neededKeys(policy)
    .filter((key) => reading.record[key] === undefined)
    .map((key) => reading.notices.find(({ code }) => code === `order-${key}-invalid`) ?? missing(key, reading));
}
