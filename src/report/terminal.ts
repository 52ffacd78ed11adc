import type { Colors, Formatter } from "picocolors/types.ts";
import { letsMerge, type Decision, type State } from "../model/decision.ts";
import type { Finding } from "../model/finding.ts";
import type { OrderKey, OrderRecord } from "../model/record.ts";
import { onlyWarns } from "../model/result.ts";
import * as words from "./describe-decision.ts";
import { inert } from "./escape.ts";
import { headline } from "./headline.ts";

export function tintOf(state: State, colors: Colors): Formatter {
  return letsMerge(state) ? colors.green : state === "waiting" ? colors.yellow : colors.red;
}

export function renderFindings(findings: Finding[], colors: Colors): string {
  return findings
    .map((finding) => {
      const head = [inert(words.placeOf(finding)), colors.bold(finding.code)].filter(Boolean).join("  ");
      return `${head}\n  ${inert(finding.message)}\n  Next: ${inert(finding.next)}`;
    })
    .join("\n\n");
}

function aligned(rows: [name: string, value: string, remark?: string][], { dim }: Colors): string {
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  const lines = rows.map(
    ([name, value, remark]) =>
      `  ${dim(name.padEnd(width))}  ${inert(value)}${remark ? dim(`  (${inert(remark)})`) : ""}`,
  );
  return lines.join("\n");
}

/** One line for each fact, with what `remark` says of it. */
export function renderRecord(record: OrderRecord, colors: Colors, remark?: (key: OrderKey) => string): string {
  return aligned(
    words.recordEntries(record).map(({ key, value }) => [key, value, remark?.(key)]),
    colors,
  );
}

/** What the check shows, in the same order, for a terminal. */
export function renderDecision(decision: Decision, colors: Colors): string {
  const { state, order, return: returned, override, subject } = decision;
  const section = (title: string, lines: (string | false | undefined)[]): string =>
    lines.some(Boolean) ? [colors.bold(title), ...lines.filter(Boolean)].join("\n") : "";
  const indented = (text: string | undefined): string | undefined => text && `  ${inert(text)}`;
  const { first, notices } = words.findingsOf(decision);
  const done = words
    .describeDone(decision)
    .flatMap(([label, lines]) => [`  ${label}`, ...lines.map((line) => `    ${line}`.trimEnd())]);
  const figures = returned ? words.figuresOf(returned, order?.record) : [];
  const verdicts = decision.verdicts.map((one) => {
    const link = one.changesUrl ? `. What changed: ${one.changesUrl}` : "";
    return `${one.reviewer}: ${one.verdict}, ${words.describeVerdict(one)}${link}`;
  });
  return [
    colors.bold(tintOf(state, colors)(inert(headline(decision)))),
    onlyWarns(decision) && words.describeObserving(state),
    renderFindings(first, colors),
    override && `Reason: ${inert(override.reason)}`,
    section("Overruled", [renderFindings(override?.overruled ?? [], colors)]),
    section("Notices", [renderFindings(notices, colors)]),
    section("Definition of done", done),
    order &&
      section("Record", [
        renderRecord(order.record, colors, (key) => words.standingOf(decision, order, key)),
        order.absent.length > 0 && colors.dim(`  Absent: ${order.absent.join(", ")}`),
        order.late && indented(words.LATE_ORDER),
      ]),
    section("Return", [
      aligned(
        figures.map(([name, ordered, actual = "not given"]) => [name, actual, ordered && `ordered: ${ordered}`]),
        colors,
      ),
      returned && indented(words.describeReturn(returned)),
    ]),
    section("Reviews", [words.describeSignature(decision), words.describeOwed(decision), ...verdicts].map(indented)),
    section("Merge subject", [indented(subject)]),
    colors.dim(inert(words.describeJudged(decision))),
  ]
    .filter(Boolean)
    .join("\n\n");
}
