import type { PolicyFile } from "./policy-schema.ts";
import type { Policy } from "./policy.ts";
export declare function fillDefaults(file: PolicyFile): Policy;
