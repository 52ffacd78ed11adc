import type { Colors } from "picocolors/types.ts";
import { letsMerge, type Decision } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import type { OrderKey, OrderRecord } from "../model/record.ts";
import { onlyWarns } from "../model/result.ts";
import {
  describeJudged,
  describeObserving,
  describeOwed,
  describeSignature,
  describeVerdict,
  placeOf,
  recordEntries,
  standingOf,
} from "./describe-decision.ts";
import { inert } from "./escape.ts";
import { headline } from "./headline.ts";
import { describeLate, doneLines, returnLines, splitNotices } from "./return-report.ts";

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

/** What the check shows, in the same order, for a terminal. */
export function renderDecision(decision: Decision, colors: Colors): string {
  const { state, order, override, subject, verdicts } = decision;
  const { leading, notices } = splitNotices(decision);
  const paint = letsMerge(state) ? colors.green : state === "waiting" ? colors.yellow : colors.red;
  const section = (title: string, lines: (string | false | undefined)[]): string =>
    lines.some(Boolean) ? [colors.bold(title), ...lines.filter(Boolean)].join("\n") : "";
  const indented = (text: string | undefined): string | undefined => text && `  ${inert(text)}`;
  const listed = (findings: Finding[]): string => renderFindings(findings, colors);
  return [
    colors.bold(paint(inert(headline(decision)))),
    onlyWarns(decision) && describeObserving(state),
    listed([...leading, ...decision.refusals]),
    override && `Reason: ${inert(override.reason)}\n\n${section("Overruled", [listed(override.overruled)])}`,
    section("Notices", [listed(notices)]),
    section("Definition of done", doneLines(decision)),
    order &&
      section("Record", [
        renderRecord(order.record, colors, (key) => standingOf(decision, order, key)),
        order.absent.length > 0 && colors.dim(`  Absent: ${order.absent.join(", ")}`),
        indented(describeLate(decision)),
      ]),
    section("Return", returnLines(decision, colors)),
    section(
      "Reviews",
      [
        describeSignature(decision),
        describeOwed(decision),
        ...verdicts.map(
          (one) =>
            `${one.reviewer}: ${one.verdict}, ${describeVerdict(one)}${one.changesUrl ? `. What changed: ${one.changesUrl}` : ""}`,
        ),
      ].map(indented),
    ),
    section("Merge subject", [indented(subject)]),
    colors.dim(inert(describeJudged(decision))),
  ]
    .filter(Boolean)
    .join("\n\n");
}
