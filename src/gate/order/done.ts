import type { Finding } from "../../model/finding.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { DONE_TEMPLATE, type Section } from "../../model/return.ts";
import { decodeText, fold } from "../../model/text.ts";
import { doneIn, hasOwnItems } from "../../order/definition-of-done.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Order } from "./read-order.ts";

/** The order's definition of done. One that is only the template's counts as none. */
export function judgeDone(
  { policy }: Inquiry,
  order: Order,
): { done?: Section; refusals: Finding[]; notices: Finding[] } {
  const done = doneIn(decodeText(order.file, MAX_ORDER_BYTES).text ?? "");
  const line = done?.line;
  if (!hasOwnItems(done) && policy.order.require.includes("done") && order.reading.refusals.length === 0) {
    const message = `The order has ${done ? "only the template's" : "no"} definition of done, and the policy needs one.`;
    const next = `have the coordinator list what must hold, and what proves it, under "## Definition of done".`;
    return { done, refusals: [{ code: "order-done-missing", message, next, line }], notices: [] };
  }
  if (!fold(done?.text ?? "").includes(DONE_TEMPLATE.item)) return { done, refusals: [], notices: [] };
  const message = "The order's definition of done still has the template's item, which says nothing of this work.";
  const next = "have the coordinator put this work's own items in its place.";
  return { done, refusals: [], notices: [{ code: "order-done-template", message, next, line }] };
}
