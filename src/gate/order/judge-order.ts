import type { Policy } from "../../model/policy.ts";
import type { JudgedOrder } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { lackingKeys } from "./required-keys.ts";
import { exceededLimits } from "./policy-limits.ts";
import type { OrderHistory } from "./earlier-versions.ts";
import type { Order } from "./read-order.ts";
import { measure } from "./preconditions.ts";
import { lackOfSignature } from "./signature.ts";
import { subjectOf, unsafeTask } from "./task.ts";

export interface OrderFindings {
  order: JudgedOrder;
  refusals: Finding[];
  notices: Finding[];
  subject?: string;
}

/** Holds the order against the pull request and the policy. `history` is absent while it is still being fetched. */
export function judgeOrder(
  inquiry: Inquiry,
  policy: Policy,
  order: Order,
  history: OrderHistory | undefined,
): OrderFindings {
  const { path, blob, reading } = order;
  const { record, absent } = reading;
  const inOrder = (findings: Finding[]): Finding[] => findings.map((finding) => ({ ...finding, path }));
  const { measured, refusals: mismatches } = measure(inquiry, order, policy);
  const unsafe = unsafeTask(reading);
  const refusals = [
    ...(reading.refusals.length > 0 ? reading.refusals : lackingKeys(reading, policy)),
    ...mismatches,
    ...exceededLimits(reading, policy),
    ...unsafe,
    ...(history ? lackOfSignature(inquiry, policy, history.signedBy) : []),
  ];
  return {
    order: { path, blob, record, absent, measured, signedBy: history?.signedBy },
    refusals: inOrder(refusals),
    notices: inOrder(reading.notices.filter((notice) => !refusals.includes(notice))),
    subject: record.task !== undefined && unsafe.length === 0 ? subjectOf(record.task) : undefined,
  };
}
