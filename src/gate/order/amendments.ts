import { ORDER_KEYS } from "../../model/record.ts";
import { describeValue } from "../../model/describe-value.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import type { Order } from "./read-order.ts";

/** Tells reviewers what the record said before. A key that was only filled in changes nothing that was authorised. */
export function amendments(present: Order, earlier: Order[], reviewIsReported: boolean): Finding[] {
  const changes = ORDER_KEYS.filter((key) => key !== "review" || !reviewIsReported).flatMap((key) => {
    const now = describeValue(present.reading.record, key);
    const values = earlier.flatMap(({ reading }) => describeValue(reading.record, key) ?? []);
    const before = new Set(values.filter((value) => value !== now));
    if (before.size === 0) return [];
    return [
      `${key} was ${[...before].map(quoted).join(", then ")} and is ${now === undefined ? "absent" : quoted(now)}`,
    ];
  });
  if (changes.length === 0) return [];
  return [
    {
      code: "order-amended",
      message: `The order changed during this pull request: ${changes.join("; ")}.`,
      next: "check that the coordinator made the change.",
      path: present.path,
    },
  ];
}
