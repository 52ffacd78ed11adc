export { parseOrder } from "./order/parse-order.ts";
export { ORDER_KEYS, type OrderKey, type OrderRecord, type Reading } from "./order/record.ts";

export { DEFAULT_POLICY } from "./policy/default-policy.ts";
export { parsePolicy, type ParsedPolicy } from "./policy/parse-policy.ts";
export { POLICY_PATH, type Policy } from "./policy/policy.ts";

export { CATALOGUE, catalogueCode, type CatalogueCode, type CatalogueEntry, type Code } from "./gate/catalogue.ts";
export { decide } from "./gate/decide.ts";
export { letsMerge, type Decision, type JudgedOrder, type State, type Verdict } from "./gate/decision.ts";
export type * from "./gate/facts.ts";
export type { Finding } from "./gate/finding.ts";
export { placePaths } from "./gate/order-places.ts";
export {
  keyOf,
  type Answer,
  type FilePatch,
  type MergedPull,
  type Move,
  type Question,
  type QuestionKind,
} from "./gate/question.ts";

export type { FactSource } from "./evaluate/forge.ts";
export { settle } from "./evaluate/settle.ts";
