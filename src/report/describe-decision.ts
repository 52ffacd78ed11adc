import { NOT_NEEDED } from "../gate/review/verdicts.ts";
import type { Decision, JudgedOrder, State, Verdict } from "../model/decision.ts";
import { describeValue } from "../model/describe-value.ts";
import { counted, quoted, shortOid, type Finding } from "../model/finding.ts";
import { ORDER_KEYS, type OrderKey, type OrderRecord } from "../model/record.ts";

// The plain wording that the check and the terminal share. Each escapes it in its own way.

export function recordEntries(record: OrderRecord): { key: OrderKey; value: string }[] {
  return ORDER_KEYS.flatMap((key) => {
    const value = describeValue(record, key);
    return value === undefined ? [] : [{ key, value }];
  });
}

/** Whether a fact of the record was held against the pull request, or is only the order's word. */
export function standingOf({ refusals, override }: Decision, order: JudgedOrder, key: OrderKey): string {
  const codes = [...refusals, ...(override?.overruled ?? [])].map(({ code }) => code as string);
  if (codes.includes(`${key}-mismatch`) || (key === "base" && codes.includes("fork-point-mismatch")))
    return "measured, and does not match";
  if (!order.measured.includes(key)) return "declared";
  return key === "base" && !order.record.base?.["fork-point"] ? "measured, with no fork point declared" : "measured";
}

export function describeObserving(state: State): string {
  const answer = state === "waiting" ? "wait for a verdict" : "refuse the merge";
  return `The gate would ${answer}. It blocks nothing, since the policy says "mode: observe".`;
}

export function placeOf({ path, line }: Finding): string {
  return path === undefined
    ? line === undefined
      ? ""
      : `line ${line}`
    : `${path}${line === undefined ? "" : `:${line}`}`;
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
  const blob = (oid: string | undefined): string => (oid ? ` (blob ${quoted(shortOid(oid))})` : "");
  const parts = [
    `head ${shortOid(pull.head)}${pull.base === undefined ? "" : ` against ${quoted(pull.base)}`}`,
    order && `the order ${quoted(order.path)}${blob(order.blob)}`,
    policy &&
      (policy.location
        ? `the policy ${quoted(policy.location)}${blob(policy.blob)}`
        : "the default policy, as there is no policy file"),
  ];
  return `Judged: ${parts.filter(Boolean).join("; ")}.`;
}
