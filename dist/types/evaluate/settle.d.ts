import type { Decision } from "../gate/decision.ts";
import type { Facts } from "../gate/facts.ts";
import type { FactSource } from "./forge.ts";
/** The one loop: decide, get what is still needed, and decide again. It ends, since no question is put twice. */
export declare function settle(facts: Facts, source: FactSource): Promise<Decision>;
