import { GITHUB } from "./forges/pick-platform.ts";
import { usualPolicyPath } from "./model/conventions.ts";

export type { Conventions } from "./model/conventions.ts";
export { GITHUB };
export const POLICY_PATH = usualPolicyPath(GITHUB);

export { parseOrder } from "./order/parse-order.ts";
export { ORDER_KEYS, type OrderKey, type OrderRecord, type Reading } from "./model/record.ts";

export { DEFAULT_POLICY } from "./policy/default-policy.ts";
export { parsePolicy, type ParsedPolicy } from "./policy/parse-policy.ts";
export type { Policy } from "./model/policy.ts";

export { CATALOGUE, catalogueCode, type CatalogueCode, type CatalogueEntry, type Code } from "./model/catalogue.ts";
export { decide } from "./gate/decide.ts";
export { letsMerge, type Decision, type JudgedOrder, type State, type Verdict } from "./model/decision.ts";
export type * from "./model/facts.ts";
export type { Finding } from "./model/finding.ts";
export { placePaths } from "./policy/order-paths.ts";
export {
  keyOf,
  type Answer,
  type FilePatch,
  type MergedPull,
  type Move,
  type Question,
  type QuestionKind,
} from "./model/question.ts";

export type { FactSource } from "./platform/facts.ts";
export { settle } from "./engine/evaluate/settle.ts";
