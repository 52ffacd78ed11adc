import type { Row } from "../model/audit.ts";
import type { JudgedReturn } from "../model/decision.ts";
import { dollars, duration } from "../model/describe-value.ts";

export type Work = Pick<Row, "record" | "return">;

/** The ceilings, and the spend and time where a return gives them. They are totals over the rounds that have a return. */
export function costOf({ record, return: returned }: Work): Omit<JudgedReturn["total"], "rounds"> {
  return returned?.total ?? { "cap-usd": record?.["cap-usd"], wall: record?.wall };
}

/** Such as `$1.84 of $4, 12m10s of 1h, attested`, or with no return `$4, 1h`. */
export function describeCost(work: Work): string {
  const cost = costOf(work);
  const { return: returned } = work;
  function beside(write: (amount: number) => string, used: number | undefined, ceiling: number | undefined): string {
    if (used !== undefined)
      return ceiling === undefined ? `${write(used)} with no ceiling` : `${write(used)} of ${write(ceiling)}`;
    return ceiling === undefined ? "" : `${returned ? "unreported of " : ""}${write(ceiling)}`;
  }
  const { ended = "done" } = returned?.record ?? {};
  return [
    beside(dollars, cost["spent-usd"], cost["cap-usd"]),
    beside(duration, cost.elapsed?.seconds, cost.wall?.seconds),
    returned && returned.total.rounds > 1 && `${returned.total.rounds} rounds`,
    ended !== "done" && `ended: ${ended}`,
    returned?.figures,
  ]
    .filter(Boolean)
    .join(", ");
}
