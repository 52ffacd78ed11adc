import type { Colors } from "picocolors/types.ts";
import type { Finding } from "../model/finding.ts";
import type { OrderKey, OrderRecord } from "../model/record.ts";
import { placeOf, recordEntries } from "./describe-decision.ts";
import { inert } from "./inert.ts";

export function renderFindings(findings: Finding[], colors: Colors): string {
  return findings
    .map((finding) => {
      const head = [inert(placeOf(finding)), colors.bold(finding.code)].filter(Boolean).join("  ");
      return `${head}\n  ${inert(finding.message)}\n  Next: ${inert(finding.next)}`;
    })
    .join("\n\n");
}

/** One line for each fact, with what `remark` says of it. */
export function renderRecord(record: OrderRecord, colors: Colors, remark?: (key: OrderKey) => string): string {
  const entries = recordEntries(record);
  const width = Math.max(0, ...entries.map(({ key }) => key.length));
  return entries
    .map(
      ({ key, value }) =>
        `  ${colors.dim(key.padEnd(width))}  ${inert(value)}${remark ? colors.dim(`  (${remark(key)})`) : ""}`,
    )
    .join("\n");
}
