import type { Decision } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { judgeDone } from "./done.ts";
import { cameLate } from "./earlier-versions.ts";
import { mergeSubject } from "./merge-subject.ts";
import type { OrderHistory } from "./order-history.ts";
import { exceededLimits } from "./policy-limits.ts";
import { measure } from "./preconditions.ts";
import type { Order } from "./read-order.ts";
import { lackingKeys } from "./required-keys.ts";
import { unsafeTask } from "./task.ts";

export type OrderFindings = Pick<Decision, "order" | "refusals" | "notices" | "rounds" | "subject" | "retitle">;

/** Holds the order against the pull request and the policy. `history` is absent while it is still being fetched. */
export function judgeOrder(inquiry: Inquiry, order: Order, history?: OrderHistory): OrderFindings {
  const { path, blob, reading } = order;
  const { record, absent } = reading;
  const inOrder = (findings: Finding[]): Finding[] => findings.map((finding) => ({ ...finding, path }));
  const { measured, refusals: mismatches } = measure(inquiry, order);
  const { done, ...ofDone } = judgeDone(inquiry, order);
  const refusals = [
    ...(reading.refusals.length > 0 ? reading.refusals : lackingKeys(reading, inquiry.policy)),
    ...mismatches,
    ...exceededLimits(reading, inquiry.policy),
    ...unsafeTask(reading),
    ...ofDone.refusals,
  ];
  const { notices = [], ...subject } = (history && inquiry.attempt(() => mergeSubject(inquiry, order, history))) ?? {};
  const signature = history?.signature;
  return {
    order: {
      path,
      blob,
      record,
      absent,
      measured,
      signedBy: signature?.by,
      signature,
      done,
      late: history && cameLate(history.versions),
    },
    refusals: inOrder(refusals),
    notices: [
      ...inOrder(reading.notices.filter((notice) => !refusals.includes(notice))),
      ...inOrder(ofDone.notices),
      ...notices,
    ],
    ...subject,
  };
}
