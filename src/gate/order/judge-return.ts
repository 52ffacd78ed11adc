import { isDeepStrictEqual } from "node:util";
import { signatureLine, type JudgedReturn } from "../../model/decision.ts";
import { dollars, duration } from "../../model/describe-value.ts";
import { quoted, shortened, shortOid, type Finding } from "../../model/finding.ts";
import type { Figures, ReturnRecord } from "../../model/return.ts";
import { tooLarge } from "../../model/size-limits.ts";
import type { Inquiry } from "../inquiry.ts";
import { findReturns, type Return, type Returns } from "./find-returns.ts";
import type { OrderHistory } from "./order-history.ts";
import type { Order } from "./read-order.ts";

const MAX_REFUTATION_CHARACTERS = 1000;

/** One order, and what its returns come to. */
interface Round {
  order: Order;
  figures: Figures;
  /** Valid attestations alone give the same figures. */
  attested: boolean;
}

function asTime(seconds: number | undefined): Figures["elapsed"] {
  return seconds === undefined ? undefined : { seconds };
}

/** Names may differ in case, a vendor's prefix and a date. A single word, such as `sonnet`, names a family. */
function isAsOrdered(ordered: string | undefined, actual: string): boolean {
  const words = (name: string): string[] =>
    name
      .toLowerCase()
      .replace(/^.*\/|[-@](?:\d{8}|\d{4}-\d\d-\d\d|latest)$/g, "")
      .split(/[ ._-]/);
  if (ordered === undefined || isDeepStrictEqual(words(ordered), words(actual))) return true;
  return /^[a-z]+$/i.test(ordered) && words(actual).includes(ordered.toLowerCase());
}

/** A run that stopped is made good by a later run that is done, and an attested one only by an attested one. */
function isMadeGood(stopped: Return, all: Return[]): boolean {
  const seconds = ({ record }: Return): number => record.elapsed?.seconds ?? 0;
  return all
    .slice(all.indexOf(stopped) + 1)
    .filter(({ order, record, attestedBy }) => order && record.ended === "done" && (attestedBy ?? !stopped.wasAttested))
    .some((later) => later.order?.blob !== stopped.order?.blob || seconds(later) > seconds(stopped));
}

/** Each return holds totals over its order's runs, so the worst of each figure stands. */
function worstOf(order: Order, returns: Return[], all: Return[]): Figures {
  const highest = (figure: (record: Figures) => number | undefined): number | undefined =>
    returns.flatMap(({ record }) => figure(record) ?? []).sort((one, other) => other - one)[0];
  const name = (key: "model" | "backend"): string | undefined => {
    const names = returns.flatMap(({ record }) => record[key] ?? []);
    return names.findLast((one) => !isAsOrdered(order.record[key], one)) ?? names.at(-1);
  };
  const endings = returns.filter(({ record }) => record.ended !== undefined);
  const stopped = endings.findLast((one) => one.record.ended !== "done" && !isMadeGood(one, all));
  return {
    backend: name("backend"),
    model: name("model"),
    "spent-usd": highest((record) => record["spent-usd"]),
    elapsed: asTime(highest(({ elapsed }) => elapsed?.seconds)),
    ended: stopped?.record.ended ?? (endings.length > 0 ? "done" : undefined),
  };
}

function roundsOf(all: Return[]): Round[] {
  const orders = new Map(all.flatMap(({ order }) => (order ? [[order.blob, order] as const] : [])));
  return Array.from(orders.values(), (order) => {
    const returns = all.filter((one) => one.order?.blob === order.blob);
    const vouched = returns.filter(({ attestedBy }) => attestedBy);
    const figures = worstOf(order, returns, all);
    return { order, figures, attested: vouched.length > 0 && isDeepStrictEqual(figures, worstOf(order, vouched, all)) };
  });
}

/** Where a round went otherwise than it was ordered. */
function* departures({
  order: { record },
  figures,
}: Round): Generator<[Finding["code"], keyof Figures, clause: string]> {
  const [spent, cap] = [figures["spent-usd"] ?? 0, record["cap-usd"] ?? Infinity];
  if (spent > cap) yield ["cap-usd-overspent", "spent-usd", `spent ${dollars(spent)}, over its cap of ${dollars(cap)}`];
  const [took, wall] = [figures.elapsed?.seconds ?? 0, record.wall?.seconds ?? Infinity];
  if (took > wall) yield ["wall-overrun", "elapsed", `took ${duration(took)}, over its wall of ${duration(wall)}`];
  for (const key of ["model", "backend"] as const) {
    const [ordered, actual] = [record[key], figures[key]];
    if (ordered !== undefined && actual !== undefined && !isAsOrdered(ordered, actual))
      yield ["run-differs", key, `had the ${key} ${quoted(actual)}, where ${quoted(ordered)} was ordered`];
  }
  const { ended = "done" } = figures;
  if (ended !== "done") yield ["run-unfinished", "ended", `ended as ${quoted(ended)}, and not as done`];
}

/** What is wrong with the file itself. These are refusals where a return is required, and else notices. */
function* faultsOf(present: Return, path: string, order: Order): Generator<Finding> {
  for (const fault of present.faults)
    yield { ...fault, code: "return-invalid", message: `The return can't be read. ${fault.message}`, path };
  if (present.order?.blob === order.blob) return;
  const whose = present.order ? "an earlier version of the order" : "another order";
  yield {
    code: "return-mismatch",
    message: `The return answers ${whose}, ${shortOid(present.record.order ?? "")}, and the present one is ${shortOid(order.blob)}.`,
    next: `run the present order, or write its return with the line ${quoted(signatureLine(order.blob))}.`,
    path,
    line: present.lines.order,
  };
}

function summarise({ path, present, all }: Returns, order: Order, rounds: Round[]): JudgedReturn {
  const own = all.filter((one) => one.order?.blob === order.blob);
  const { record, done } = (present && own.includes(present) ? present : own.at(-1)) ?? {};
  const figures = rounds.find((round) => round.order.blob === order.blob)?.figures;
  const isAttested = rounds.every(({ attested }) => attested);
  const sum = (amount: (round: Round) => number | undefined): number | undefined => {
    const amounts = rounds.flatMap((round) => amount(round) ?? []);
    return amounts.length > 0 ? Number(amounts.reduce((one, other) => one + other).toFixed(6)) : undefined;
  };
  return {
    path,
    blob: present?.blob,
    record: Object.fromEntries(Object.entries({ ...record, ...figures }).filter(([, value]) => value !== undefined)),
    figures: isAttested ? "attested" : "reported",
    attestedBy: isAttested ? all.findLast(({ attestedBy }) => attestedBy)?.attestedBy : undefined,
    done,
    total: {
      rounds: rounds.length,
      "spent-usd": sum((round) => round.figures["spent-usd"]),
      elapsed: asTime(sum((round) => round.figures.elapsed?.seconds)),
      "cap-usd": sum((round) => round.order.record["cap-usd"]),
      wall: asTime(sum((round) => round.order.record.wall?.seconds)),
    },
  };
}

/** Holds what the returns say was done against what was ordered. `owes` lists what asks for a verdict, as phrases. */
export function judgeReturn(
  inquiry: Inquiry,
  order: Order,
  history: OrderHistory,
): { return?: JudgedReturn; owes: string[] } {
  const returns = findReturns(inquiry, order, history);
  if (!returns) {
    inquiry.refuse(tooLarge("versions of its return"));
    return { owes: [] };
  }
  const { path, present, all, lost } = returns;
  const rounds = roundsOf(all);
  const judged = rounds.length > 0 ? summarise(returns, order, rounds) : undefined;
  const placeOf = (key: keyof ReturnRecord, of: Order): Pick<Finding, "path" | "line"> =>
    present?.order?.blob === of.blob ? { path, line: present.lines[key] } : {};

  const notices: Finding[] = [];
  const owes = lost ? ["an earlier version of the return can't be fetched"] : [];
  const refutation = judged?.record["order-was-wrong"];
  if (refutation !== undefined) {
    notices.push({
      code: "order-refuted",
      message: `The return says that the order was wrong: "${shortened(refutation, MAX_REFUTATION_CHARACTERS)}".`,
      next: "weigh the work against what was found, and correct the claim before the next order.",
      ...placeOf("order-was-wrong", order),
    });
  }
  for (const round of rounds) {
    const run = round.order.blob === order.blob ? "run" : `run of an earlier order, ${shortOid(round.order.blob)},`;
    for (const [code, key, clause] of departures(round)) {
      const next = "have a reviewer look at the work. It owes a verdict, whatever the order's class.";
      notices.push({ code, message: `The ${run} ${clause}.`, next, ...placeOf(key, round.order) });
      owes.push(`the ${run} ${clause}`);
    }
  }

  const isRequired = inquiry.policy.order.require.includes("return");
  if (present) (isRequired ? inquiry.refusals : notices).push(...faultsOf(present, path, order));
  if (isRequired && !present) {
    inquiry.refuse({
      code: "return-missing",
      message: `This pull request adds or changes no return at ${quoted(path)}, which the policy needs.`,
      next: `do the work with "ordergate run", which writes it, or write that file by hand.`,
    });
  }
  if (isRequired && judged?.figures === "reported") owes.push("no coordinator has attested the return's figures");
  // What the run reports is the first thing that a reviewer should read.
  inquiry.notices.unshift(...notices);
  return { return: judged, owes };
}
