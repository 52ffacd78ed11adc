import type { Policy } from "../policy/policy.ts";
import type { Inquiry } from "./inquiry.ts";
/** `undefined` when the author needs an order. Otherwise, what in the commits still asks for a verdict. */
export declare function exemption(inquiry: Inquiry, { order: { exempt } }: Policy): string[] | undefined;
