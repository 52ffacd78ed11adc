import type { Colors } from "picocolors/types.ts";
import { letsMerge, type Decision } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import { describeJudged, describeOwed, describeVerdict, standingOf } from "./describe-decision.ts";
import { headline } from "./headline.ts";
import { inert } from "./inert.ts";
import { renderFindings, renderRecord } from "./terminal.ts";

/** What the check shows, in the same order, for a terminal. */
export function renderDecision(decision: Decision, colors: Colors): string {
  const { state, order, override, subject, verdicts } = decision;
  const paint = letsMerge(state) ? colors.green : state === "waiting" ? colors.yellow : colors.red;
  const section = (title: string, lines: (string | false | undefined)[]): string =>
    lines.some(Boolean) ? [colors.bold(title), ...lines.filter(Boolean)].join("\n") : "";
  const indented = (text: string | undefined): string | undefined => text && `  ${inert(text)}`;
  const listed = (findings: Finding[]): string => renderFindings(findings, colors);
  return [
    colors.bold(paint(inert(headline(decision)))),
    listed(decision.refusals),
    override && `Reason: ${inert(override.reason)}\n\n${section("Overruled", [listed(override.overruled)])}`,
    section("Notices", [listed(decision.notices)]),
    order &&
      section("Record", [
        renderRecord(order.record, colors, (key) => standingOf(decision, order, key)),
        order.absent.length > 0 && colors.dim(`  Absent: ${order.absent.join(", ")}`),
      ]),
    section(
      "Reviews",
      [
        describeOwed(decision),
        ...verdicts.map((one) => `${one.reviewer}: ${one.verdict}, ${describeVerdict(one)}`),
      ].map(indented),
    ),
    section("Merge subject", [indented(subject)]),
    colors.dim(inert(describeJudged(decision))),
  ]
    .filter(Boolean)
    .join("\n\n");
}
