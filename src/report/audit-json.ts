import type { Audit } from "../model/audit.ts";
import { totalsOf } from "./audit-totals.ts";
import { isoTime } from "./describe-audit.ts";

export function auditJson({ repository, since, rows, notes }: Audit): object {
  return {
    schema: 1,
    repository,
    since: since === undefined ? undefined : isoTime(since),
    rows: rows.map((row) => ({ ...row, at: row.at === undefined ? undefined : isoTime(row.at) })),
    totals: totalsOf(rows),
    notes,
  };
}
