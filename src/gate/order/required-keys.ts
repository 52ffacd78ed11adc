import { ORDER_KEYS, type OrderKey, type Reading } from "../../model/record.ts";
import type { Policy } from "../../model/policy.ts";
import type { Finding } from "../../model/finding.ts";

const GATE_KEYS: OrderKey[] = ["repo", "branch", "base", "task", "review"];

/** The keys that an order must have under a policy. A limit makes its key required. */
export function neededKeys({ order, limits }: Policy): OrderKey[] {
  const limited: Partial<Record<OrderKey, unknown>> = { ...limits, model: limits.models, backend: limits.backends };
  return ORDER_KEYS.filter(
    (key) => GATE_KEYS.includes(key) || order.require.includes(key) || limited[key] !== undefined,
  );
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
