import type { Decision } from "../model/decision.ts";
import { describeOwed, describeVerdict, recordEntries, standingOf } from "./describe-decision.ts";
import { code, prose, table } from "./markdown.ts";

const MOST_VERDICTS_SHOWN = 50;
const MOST_VALUE_CHARACTERS = 1000;

function recordBlocks(decision: Decision): string[] {
  const { order } = decision;
  if (!order) return [];
  const rows = recordEntries(order.record).map(({ key, value }) => [
    key,
    code(value, MOST_VALUE_CHARACTERS),
    standingOf(decision, order, key),
  ]);
  return [
    "### Record",
    ...(rows.length > 0 ? [table(["Key", "Value", "Measured or declared"], rows)] : []),
    ...(order.absent.length > 0 ? [`Absent: ${order.absent.map((key) => code(key)).join(", ")}.`] : []),
  ];
}

function reviewBlocks(decision: Decision): string[] {
  const owed = describeOwed(decision);
  const verdicts = decision.verdicts.toSorted((one, other) => Number(other.counted) - Number(one.counted));
  const rows = verdicts
    .slice(0, MOST_VERDICTS_SHOWN)
    .map((one) => [code(one.reviewer), one.verdict, prose(describeVerdict(one))]);
  const blocks = [
    ...(owed ? [prose(owed)] : []),
    ...(rows.length > 0 ? [table(["Reviewer", "Verdict", "Whether it counts"], rows)] : []),
    ...(verdicts.length > rows.length ? [`${verdicts.length - rows.length} more are not shown.`] : []),
  ];
  return blocks.length > 0 ? ["### Reviews", ...blocks] : [];
}

/** The record, the reviews and the merge subject, as blocks of Markdown. */
export function recordMarkdown(decision: Decision): string[] {
  const subject = decision.subject === undefined ? [] : ["### Merge subject", code(decision.subject)];
  return [...recordBlocks(decision), ...reviewBlocks(decision), ...subject];
}
