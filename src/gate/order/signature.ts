import type { Policy } from "../../model/policy.ts";
import type { Login } from "../../model/facts.ts";
import { named, type Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";

/** Under `order.coordinators`, only their signature shows who wrote the order. */
export function lackOfSignature({ facts }: Inquiry, { order }: Policy, signedBy: Login | undefined): Finding[] {
  if (order.coordinators.length === 0 || signedBy !== undefined) return [];
  if (facts.checkout !== undefined) {
    return [
      {
        code: "unknown-offline",
        message: "The policy wants a coordinator's signature on the order, and only GitHub can verify one.",
        next: `push, then run "ordergate check" with the pull request's number.`,
      },
    ];
  }
  return [
    {
      code: "order-unsigned",
      message: `The order's present content did not come from a commit with a verified signature by ${named(order.coordinators)}.`,
      next: "have a coordinator write or change the order in a signed commit, or edit it on GitHub, which signs for them.",
    },
  ];
}
