import { signatureLine } from "../../model/decision.ts";
import { named, quoted, type Finding } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import type { Inquiry } from "../inquiry.ts";
import { earlierUse } from "./earlier-pulls.ts";
import type { Order } from "./read-order.ts";
import { isValid, retires, type Signature } from "./signature.ts";

export interface Cover {
  /** The valid signatures on the present order that nothing has retired. */
  covering: Signature[];
  /** A coordinator may have replaced the present order, and only a team that can't be read would tell. */
  inDoubt: boolean;
  refusals: Finding[];
}

function unsigned(policy: Policy, { path, blob }: Order, reasons: string[]): Finding {
  return {
    code: "order-unsigned",
    message: [
      `The order's present content has no signature by ${named(policy.order.coordinators)}.`,
      ...new Set(reasons),
    ].join(" "),
    next: `have a coordinator run "ordergate sign", or submit a review of any kind with the line ${quoted(signatureLine(blob))}.`,
    path,
  };
}

function whyRetired(inquiry: Inquiry, signature: Signature, all: Signature[]): string | undefined {
  const later = all.find((other) => !other.doubtful && retires(inquiry, other, signature));
  if (!later) return undefined;
  return later.blob === undefined
    ? `is followed by a review of @${later.by}'s that another account edited, and that may have signed another version`
    : `was retired when @${later.by} signed another version`;
}

/** Which of a pull request's signatures cover its present order, and why none does. */
export function coverOf(inquiry: Inquiry, order: Order, signatures: Signature[]): Cover {
  const onOrder = signatures.filter(({ blob, doubtful }) => blob === order.blob && !doubtful);
  const { refusal, retired } = earlierUse(inquiry, order, onOrder);
  const faults = onOrder.map((one) => one.voided ?? whyRetired(inquiry, one, signatures) ?? retired.get(one));
  const covering = onOrder.filter((_, index) => faults[index] === undefined);
  const refusals = refusal ? [refusal] : [];
  if (covering.length === 0 && inquiry.policy.order.coordinators.length > 0) {
    const reasons = onOrder.map(({ by }, index) => `The signature by @${by} ${faults[index]}.`);
    if (onOrder.length === 0 && signatures.some(isValid)) reasons.push("It has changed since it was signed.");
    refusals.push(unsigned(inquiry.policy, order, reasons));
  }
  const isOutranked = (one: Signature): boolean =>
    covering.some((later) => retires(inquiry, later, one) && !retires(inquiry, one, later));
  const inDoubt = signatures.some((one) => one.doubtful && one.blob !== order.blob && !isOutranked(one));
  return { covering, inDoubt, refusals };
}
