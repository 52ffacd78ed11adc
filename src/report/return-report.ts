import type { Colors } from "picocolors/types.ts";
import type { Decision, JudgedReturn } from "../model/decision.ts";
import { describeValue, dollars, duration } from "../model/describe-value.ts";
import { quoted, type Finding } from "../model/finding.ts";
import type { Section } from "../model/return.ts";
import { clipped, inert } from "./escape.ts";
import { code, prose, table } from "./markdown.ts";

const MOST_LINES = 60;
const MOST_LINE_CHARACTERS = 400;
const MOST_NAME_CHARACTERS = 200;

type Row = [figure: string, ordered: string | undefined, actual: string | undefined];

/** Ordered beside actual. A figure that neither gives has no row. */
function rowsOf({ order }: Decision, { record, total }: JudgedReturn): Row[] {
  const spendAndTime = (name: string, ceilings = order?.record ?? {}, used = record): Row[] => [
    [
      `spend${name}`,
      describeValue(ceilings, "cap-usd"),
      used["spent-usd"] === undefined ? undefined : dollars(used["spent-usd"]),
    ],
    [`time${name}`, describeValue(ceilings, "wall"), used.elapsed && duration(used.elapsed.seconds)],
  ];
  const hasEarlier =
    total.rounds > 1 ||
    total["spent-usd"] !== record["spent-usd"] ||
    total.elapsed?.seconds !== record.elapsed?.seconds;
  const rows: Row[] = [
    ["backend", order?.record.backend, record.backend],
    ["model", order?.record.model, record.model],
    ...spendAndTime(""),
    ["ended", undefined, record.ended],
    ...(hasEarlier
      ? spendAndTime(`, over ${total.rounds > 1 ? `${total.rounds} rounds` : "an earlier round"}`, total, total)
      : []),
  ];
  return rows.filter(([, ordered, actual]) => (ordered ?? actual) !== undefined);
}

function describeStanding({ path, blob, attestedBy }: JudgedReturn): string {
  const standing = attestedBy ? `attested by @${attestedBy}` : "reported, and no coordinator has attested them";
  const source = blob
    ? `The return is ${quoted(path)}.`
    : `This head has no ${quoted(path)}, so they are those of earlier versions.`;
  return `The figures are ${standing}. ${source}`;
}

/** That the order was wrong is the first thing for a reviewer to know, so it leads all other findings. */
export function splitNotices({ notices }: Decision): { leading: Finding[]; notices: Finding[] } {
  const leading = notices.filter((notice) => notice.code === "order-refuted");
  return { leading, notices: notices.filter((notice) => !leading.includes(notice)) };
}

export function describeLate({ order }: Decision): string | undefined {
  return order?.late && "The order came after the work began.";
}

function linesOf({ text }: Section): string[] {
  const lines = text.replaceAll("\t", "    ").split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => clipped(line, MOST_LINE_CHARACTERS));
  return lines.length > MOST_LINES ? [...shown, `… and ${lines.length - MOST_LINES} more lines`] : shown;
}

/** What the order asks for, and what the return answers, each under its label. */
function doneParts({ order, return: returned }: Decision): [label: string, lines: string[]][] {
  const parts: [string, string[]][] = order?.done ? [["The order asks for:", linesOf(order.done)]] : [];
  if (returned?.done) parts.push(["The return answers:", linesOf(returned.done)]);
  else if (order?.done && returned) parts.push(["The return doesn't answer it.", []]);
  return parts;
}

/** A code block that no line of it can close. */
function fenced(lines: string[]): string {
  const text = lines.join("\n");
  const fence = "`".repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}text\n${text}\n${fence}`;
}

export function doneBlocks(decision: Decision): string[] {
  const blocks = doneParts(decision).flatMap(([label, lines]) => (lines.length > 0 ? [label, fenced(lines)] : [label]));
  return blocks.length > 0 ? ["### Definition of done", ...blocks] : [];
}

export function returnBlocks(decision: Decision): string[] {
  if (!decision.return) return [];
  const rows = rowsOf(decision, decision.return).map(([figure, ...values]) => [
    figure,
    ...values.map((value) => (value === undefined ? "—" : code(value, MOST_NAME_CHARACTERS))),
  ]);
  return [
    "### Return",
    ...(rows.length > 0 ? [table(["Figure", "Ordered", "Actual"], rows)] : []),
    prose(describeStanding(decision.return)),
  ];
}

/** The lines of a terminal's section. */
export function doneLines(decision: Decision): string[] {
  return doneParts(decision).flatMap(([label, lines]) => [
    `  ${label}`,
    ...lines.map((line) => `    ${line}`.trimEnd()),
  ]);
}

export function returnLines(decision: Decision, colors: Colors): string[] {
  if (!decision.return) return [];
  const rows = rowsOf(decision, decision.return);
  const width = Math.max(0, ...rows.map(([figure]) => figure.length));
  return [
    ...rows.map(
      ([figure, ordered, actual = "not given"]) =>
        `  ${colors.dim(figure.padEnd(width))}  ${inert(actual)}${ordered ? colors.dim(`  (ordered: ${inert(ordered)})`) : ""}`,
    ),
    `  ${inert(describeStanding(decision.return))}`,
  ];
}
