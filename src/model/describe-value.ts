import type { OrderKey, OrderRecord } from "./record.ts";
import { named } from "./finding.ts";

export function dollars(amount: number): string {
  const cents = amount.toFixed(2);
  return `$${Number.isInteger(amount) || Number(cents) !== amount ? amount : cents}`;
}

export function duration(seconds: number): string {
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor((seconds % 3600) / 60), s: seconds % 60 };
  const shown = Object.entries(parts).filter(([, amount]) => amount > 0);
  return shown.map(([unit, amount]) => `${amount}${unit}`).join("") || "0s";
}

/** A fact of the record as plain text, in a form that an order may use. */
export function describeValue(record: OrderRecord, key: OrderKey): string | undefined {
  const { base, wall, review, capabilities } = record;
  switch (key) {
    case "base":
      return base && [base.name, base["fork-point"]].filter(Boolean).join(" @ ");
    case "cap-usd":
      return record[key] === undefined ? undefined : dollars(record[key]);
    case "wall":
      return wall && duration(wall.seconds);
    case "review":
      return review && `${review.class} ${named(review.reviewers)}`.trim();
    case "capabilities":
      return capabilities && (capabilities.join(", ") || "none");
    default:
      return record[key];
  }
}
