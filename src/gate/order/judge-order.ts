import type { Decision } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import type { Inquiry } from "../inquiry.ts";
import { mergeSubject } from "./merge-subject.ts";
import type { OrderHistory } from "./order-history.ts";
import { exceededLimits } from "./policy-limits.ts";
import { measure } from "./preconditions.ts";
import type { Order } from "./read-order.ts";
import { lackingKeys } from "./required-keys.ts";
import { unsafeTask } from "./task.ts";

export type OrderFindings = Pick<Decision, "order" | "refusals" | "notices" | "rounds" | "subject" | "retitle">;

/** Holds the order against the pull request and the policy. `history` is absent while it is still being fetched. */
export function judgeOrder(inquiry: Inquiry, policy: Policy, order: Order, history?: OrderHistory): OrderFindings {
  const { path, blob, reading } = order;
  const { record, absent } = reading;
  const inOrder = (findings: Finding[]): Finding[] => findings.map((finding) => ({ ...finding, path }));
  const { measured, refusals: mismatches } = measure(inquiry, order, policy);
  const refusals = [
    ...(reading.refusals.length > 0 ? reading.refusals : lackingKeys(reading, policy)),
    ...mismatches,
    ...exceededLimits(reading, policy),
    ...unsafeTask(reading),
  ];
  const { notices = [], ...subject } =
    (history && inquiry.attempt(() => mergeSubject(inquiry, policy, order, history))) ?? {};
  const signature = history?.signature;
  return {
    order: { path, blob, record, absent, measured, signedBy: signature?.by, signature },
    refusals: inOrder(refusals),
    notices: [...inOrder(reading.notices.filter((notice) => !refusals.includes(notice))), ...notices],
    ...subject,
  };
}
