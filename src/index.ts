export type { OrderKey, OrderRecord, Reading } from "./order/record.ts";
export { parseOrder } from "./order/parse-order.ts";
export { DEFAULT_POLICY } from "./policy/default-policy.ts";
export { parsePolicy, type ParsedPolicy } from "./policy/parse-policy.ts";
export type { Policy } from "./policy/policy.ts";
