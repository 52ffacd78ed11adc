import type { File } from "../model/facts.ts";
import { tooLarge, unreadable } from "./doc-refusals.ts";
import { irregularKind } from "./irregular-kind.ts";
import { parseOrder, refusedReading } from "./parse-order.ts";
import { MAX_ORDER_BYTES, type Reading } from "../model/record.ts";

/** Reads an order as git holds it. */
export function readOrderFile({ mode, size, data }: File): Reading {
  const kind = irregularKind(mode);
  if (kind) return refusedReading(unreadable(kind));
  if (size > MAX_ORDER_BYTES) return refusedReading(tooLarge());
  return data === undefined ? refusedReading(unreadable("not text")) : parseOrder(data);
}
