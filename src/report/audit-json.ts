import type { Audit, Row } from "../model/audit.ts";
import { totalsOf, type Totals } from "./audit-totals.ts";
import { isoTime } from "./describe-audit.ts";

export interface AuditJson {
  schema: 1;
  repository: string;
  since?: string;
  rows: (Omit<Row, "at"> & { at?: string })[];
  totals: Totals;
  notes: string[];
}

export function auditJson({ repository, since, rows, notes }: Audit): AuditJson {
  return {
    schema: 1,
    repository,
    since: since === undefined ? undefined : isoTime(since),
    rows: rows.map((row) => ({ ...row, at: row.at === undefined ? undefined : isoTime(row.at) })),
    totals: totalsOf(rows),
    notes,
  };
}
