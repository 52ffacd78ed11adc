import type { File } from "../gate/facts.ts";
import { type ParsedPolicy } from "./parse-policy.ts";
/** Reads a policy as git holds it. */
export declare function readPolicyFile({ mode, size, data }: File): ParsedPolicy;
