import type { Audit } from "../model/audit.ts";
import type { Time } from "../model/facts.ts";
import { totalsOf } from "./audit-totals.ts";
import { isoTime } from "./describe-audit.ts";

function written(time: Time | undefined): string | undefined {
  return time === undefined ? undefined : isoTime(time);
}

export function auditJson({ repository, since, until, trial, unfinished, rows, notes }: Audit): object {
  return {
    schema: 1,
    repository,
    since: written(since),
    until: written(until),
    trial,
    unfinished,
    rows: rows.map((row) => ({
      ...row,
      at: written(row.at),
      verdicts: row.verdicts.map((one) => ({ ...one, at: written(one.at) })),
    })),
    totals: totalsOf(rows),
    notes,
  };
}
