import type { Policy } from "../policy/policy.ts";
import type { Login } from "./facts.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
/** Under `order.coordinators`, only their signature shows who wrote the order. */
export declare function lackOfSignature({ facts }: Inquiry, { order }: Policy, signedBy: Login | undefined): Finding[];
