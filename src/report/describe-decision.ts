import { NOT_NEEDED } from "../gate/review/verdicts.ts";
import type { Decision, JudgedOrder, JudgedReturn, State, Verdict } from "../model/decision.ts";
import { describeValue, dollars, duration } from "../model/describe-value.ts";
import { counted, quoted, shortOid, type Finding } from "../model/finding.ts";
import { ORDER_KEYS, type OrderKey, type OrderRecord } from "../model/record.ts";
import type { Section } from "../model/return.ts";
import { clipped } from "./escape.ts";

// The plain wording that the check and the terminal share. Each escapes it in its own way.

const MOST_LINES = 60;
const MOST_LINE_CHARACTERS = 400;

export const LATE_ORDER = "The order came after the work began.";

export function describeObserving(state: State): string {
  const answer = state === "waiting" ? "wait for a verdict" : "refuse the merge";
  return `The gate would ${answer}. It blocks nothing, since the policy says "mode: observe".`;
}

export function placeOf({ path, line }: Finding): string {
  if (line === undefined) return path ?? "";
  return path === undefined ? `line ${line}` : `${path}:${line}`;
}

/** That the order was wrong is the first thing for a reviewer to know, so that notice leads the refusals. */
export function findingsOf({ refusals, notices }: Decision): { first: Finding[]; notices: Finding[] } {
  const leads = ({ code }: Finding): boolean => code === "order-refuted";
  return { first: [...notices.filter(leads), ...refusals], notices: notices.filter((notice) => !leads(notice)) };
}

function linesOf({ text }: Section): string[] {
  const lines = text.replaceAll("\t", "    ").split("\n");
  const shown = lines.slice(0, MOST_LINES).map((line) => clipped(line, MOST_LINE_CHARACTERS));
  return lines.length > MOST_LINES ? [...shown, `… and ${lines.length - MOST_LINES} more lines`] : shown;
}

/** The definition of done and the return's answer to it, each as inert lines under a label. */
export function describeDone({ order, return: returned }: Decision): [label: string, lines: string[]][] {
  const parts: [string, string[]][] = order?.done ? [["The order asks for:", linesOf(order.done)]] : [];
  if (returned?.done) parts.push(["The return answers:", linesOf(returned.done)]);
  else if (order?.done && returned) parts.push(["The return doesn't answer it.", []]);
  return parts;
}

export function recordEntries(record: OrderRecord): { key: OrderKey; value: string }[] {
  const entries = ORDER_KEYS.map((key) => ({ key, value: describeValue(record, key) ?? "" }));
  return entries.filter(({ key }) => record[key] !== undefined);
}

/** Whether a fact of the record was held against the pull request, or is only the order's word. */
export function standingOf({ refusals, override }: Decision, order: JudgedOrder, key: OrderKey): string {
  const denies = ({ code }: Finding): boolean =>
    code === `${key}-mismatch` || (key === "base" && code === "fork-point-mismatch");
  if (refusals.some(denies) || override?.overruled.some(denies)) return "measured, and does not match";
  if (!order.measured.includes(key)) return "declared";
  return key === "base" && !order.record.base?.["fork-point"] ? "measured, with no fork point declared" : "measured";
}

type Figure = [name: string, ordered: string | undefined, actual: string | undefined];

function spendAndTime(over: string, ceilings: OrderRecord, used: JudgedReturn["record"]): Figure[] {
  const { "spent-usd": spent, elapsed } = used;
  return [
    [`spend${over}`, describeValue(ceilings, "cap-usd"), spent === undefined ? undefined : dollars(spent)],
    [`time${over}`, describeValue(ceilings, "wall"), elapsed && duration(elapsed.seconds)],
  ];
}

/** Ordered beside actual. A figure that neither gives is left out. */
export function figuresOf({ record, total }: JudgedReturn, order: OrderRecord = {}): Figure[] {
  const figures: Figure[] = [
    ["backend", order.backend, record.backend],
    ["model", order.model, record.model],
    ...spendAndTime("", order, record),
    ["ended", undefined, record.ended],
  ];
  if (total.rounds > 1) figures.push(...spendAndTime(`, over ${total.rounds} rounds`, total, total));
  else if (total["spent-usd"] !== record["spent-usd"] || total.elapsed?.seconds !== record.elapsed?.seconds) {
    figures.push(...spendAndTime(", over an earlier round", total, total));
  }
  return figures.filter(([, ordered, actual]) => (ordered ?? actual) !== undefined);
}

export function describeReturn({ path, blob, attestedBy }: JudgedReturn): string {
  const standing = attestedBy ? `attested by @${attestedBy}` : "reported, and no coordinator has attested them";
  const source = blob
    ? `The return is ${quoted(path)}.`
    : `This head has no ${quoted(path)}, so they are those of earlier versions.`;
  return `The figures are ${standing}. ${source}`;
}

/** Nothing when the rules did not get far enough to tell. */
export function describeOwed({ owed: { count, because }, unsettled, order, state }: Decision): string | undefined {
  if (count > 0) return `It owes ${counted(count, "verdict")}: ${because.join("; ")}.`;
  const told = !unsettled && (order?.record.review !== undefined || state === "exempt");
  return told ? "It owes no verdict." : undefined;
}

export function describeSignature({ order }: Decision): string | undefined {
  if (!order?.signature) return undefined;
  const { by, how, secondParty } = order.signature;
  const caveat = secondParty ? "" : " That is no second party, since they opened this pull request or asked for it.";
  return `The order is signed by @${by}, in a ${how}.${caveat}`;
}

export function describeVerdict({ counted: counts, why, pull }: Verdict): string {
  if (why === NOT_NEEDED) return `given, but ${why}`;
  return `${pull === undefined ? "" : `given on #${pull}, and `}${counts ? "counts" : "does not count"}: ${why}`;
}

export function describeJudged({ pull, order, policy }: Decision): string {
  const file = (path: string, blob?: string): string =>
    quoted(path) + (blob ? ` (blob ${quoted(shortOid(blob))})` : "");
  const parts = [`head ${shortOid(pull.head)}${pull.base === undefined ? "" : ` against ${quoted(pull.base)}`}`];
  if (order) parts.push(`the order ${file(order.path, order.blob)}`);
  if (policy?.location) parts.push(`the policy ${file(policy.location, policy.blob)}`);
  else if (policy) parts.push("the default policy, as there is no policy file");
  return `Judged: ${parts.join("; ")}.`;
}
