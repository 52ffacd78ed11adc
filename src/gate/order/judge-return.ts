import { isDeepStrictEqual } from "node:util";
import type { JudgedReturn } from "../../model/decision.ts";
import { dollars, duration } from "../../model/describe-value.ts";
import { quoted, shortOid, type Finding } from "../../model/finding.ts";
import type { Figures } from "../../model/return.ts";
import { tooLarge } from "../../model/size-limits.ts";
import type { Inquiry } from "../inquiry.ts";
import { findReturns, type Return, type Returns } from "./find-returns.ts";
import type { OrderHistory } from "./order-history.ts";
import type { Order } from "./read-order.ts";

export interface ReturnFindings {
  return?: JudgedReturn;
  refusals: Finding[];
  notices: Finding[];
  /** What asks for a verdict, as phrases. */
  owes: string[];
}

const MAX_REFUTATION_CHARACTERS = 1000;

/** One order, and what its returns come to. */
interface Round {
  order: Order;
  figures: Figures;
  /** Valid attestations alone give the same figures. */
  attested: boolean;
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
  const seconds = ({ reading }: Return): number => reading.record.elapsed?.seconds ?? 0;
  return all
    .slice(all.indexOf(stopped) + 1)
    .filter(
      ({ order, reading, attestedBy }) =>
        order && reading.record.ended === "done" && (attestedBy ?? !stopped.wasAttested),
    )
    .some((later) => later.order?.blob !== stopped.order?.blob || seconds(later) > seconds(stopped));
}

/** Each return holds totals over its order's runs, so the worst of each figure stands. */
function worstOf(order: Order, returns: Return[], all: Return[]): Figures {
  const records = returns.map(({ reading }) => reading.record);
  const highest = (values: (number | undefined)[]): number | undefined =>
    values.filter((value) => value !== undefined).sort((one, other) => other - one)[0];
  const name = (key: "model" | "backend"): string | undefined => {
    const names = records.flatMap((record) => record[key] ?? []);
    return names.findLast((one) => !isAsOrdered(order.reading.record[key], one)) ?? names.at(-1);
  };
  const seconds = highest(records.map(({ elapsed }) => elapsed?.seconds));
  const endings = returns.filter(({ reading }) => reading.record.ended !== undefined);
  const last = endings.findLast((one) => one.reading.record.ended !== "done" && !isMadeGood(one, all));
  return {
    backend: name("backend"),
    model: name("model"),
    "spent-usd": highest(records.map((record) => record["spent-usd"])),
    elapsed: seconds === undefined ? undefined : { seconds },
    ended: last?.reading.record.ended ?? (endings.length > 0 ? "done" : undefined),
  };
}

function roundsOf({ all }: Returns): Round[] {
  const orders = new Map(all.flatMap(({ order }) => (order ? [[order.blob, order] as const] : [])));
  return Array.from(orders.values(), (order) => {
    const returns = all.filter((one) => one.order?.blob === order.blob);
    const attested = returns.filter(({ attestedBy }) => attestedBy);
    const figures = worstOf(order, returns, all);
    return {
      order,
      figures,
      attested: attested.length > 0 && isDeepStrictEqual(figures, worstOf(order, attested, all)),
    };
  });
}

/** Where a round went otherwise than it was ordered, each as a clause. */
function departures({ order, figures }: Round): { code: Finding["code"]; key: keyof Figures; clause: string }[] {
  const { record } = order.reading;
  const { "spent-usd": spent = 0, elapsed: { seconds } = { seconds: 0 }, ended = "done" } = figures;
  const [cap, wall] = [record["cap-usd"] ?? Infinity, record.wall?.seconds ?? Infinity];
  const found: ReturnType<typeof departures> = [];
  if (spent > cap)
    found.push({
      code: "cap-usd-overspent",
      key: "spent-usd",
      clause: `spent ${dollars(spent)}, over its cap of ${dollars(cap)}`,
    });
  if (seconds > wall)
    found.push({
      code: "wall-overrun",
      key: "elapsed",
      clause: `took ${duration(seconds)}, over its wall of ${duration(wall)}`,
    });
  for (const key of ["model", "backend"] as const) {
    const [ordered = "", actual] = [record[key], figures[key]];
    if (actual !== undefined && !isAsOrdered(record[key], actual))
      found.push({
        code: "run-differs",
        key,
        clause: `had the ${key} ${quoted(actual)}, where ${quoted(ordered)} was ordered`,
      });
  }
  if (ended !== "done")
    found.push({ code: "run-unfinished", key: "ended", clause: `ended as ${quoted(ended)}, and not as done` });
  return found;
}

/** What is wrong with the file itself. These are refusals where a return is required, and else notices. */
function faultsOf({ path, present }: Returns, order: Order): Finding[] {
  if (!present) return [];
  const { record, faults, lines } = present.reading;
  const invalid = faults.map((fault): Finding => ({
    ...fault,
    code: "return-invalid",
    message: `The return can't be read. ${fault.message}`,
    path,
  }));
  if (present.order?.blob === order.blob) return invalid;
  const whose = present.order ? "an earlier version of the order" : "another order";
  return invalid.concat({
    code: "return-mismatch",
    message: `The return answers ${whose}, ${shortOid(record.order ?? "")}, and the present one is ${shortOid(order.blob)}.`,
    next: `run the present order, or write its return with the line ${quoted(`- order: ${order.blob}`)}.`,
    path,
    line: lines.order,
  });
}

function totalOf(rounds: Round[]): JudgedReturn["total"] {
  const sum = (amount: (round: Round) => number | undefined): number | undefined => {
    const amounts = rounds.flatMap((round) => amount(round) ?? []);
    return amounts.length > 0 ? Number(amounts.reduce((one, other) => one + other).toFixed(6)) : undefined;
  };
  const time = (seconds: number | undefined): Figures["elapsed"] => (seconds === undefined ? undefined : { seconds });
  return {
    rounds: rounds.length,
    "spent-usd": sum(({ figures }) => figures["spent-usd"]),
    elapsed: time(sum(({ figures }) => figures.elapsed?.seconds)),
    "cap-usd": sum(({ order }) => order.reading.record["cap-usd"]),
    wall: time(sum(({ order }) => order.reading.record.wall?.seconds)),
  };
}

function summarise({ path, present, all }: Returns, order: Order, rounds: Round[]): JudgedReturn {
  const own = all.filter((one) => one.order?.blob === order.blob);
  const { record, done } = (present && own.includes(present) ? present : own.at(-1))?.reading ?? {};
  const figures = rounds.find((round) => round.order.blob === order.blob)?.figures;
  const isAttested = rounds.every(({ attested }) => attested);
  return {
    path,
    blob: present?.blob,
    record: Object.fromEntries(Object.entries({ ...record, ...figures }).filter(([, value]) => value !== undefined)),
    figures: isAttested ? "attested" : "reported",
    attestedBy: isAttested ? all.findLast(({ attestedBy }) => attestedBy)?.attestedBy : undefined,
    done,
    total: totalOf(rounds),
  };
}

/** Holds what the returns say was done against what was ordered. */
export function judgeReturn(inquiry: Inquiry, order: Order, history: OrderHistory): ReturnFindings {
  const returns = findReturns(inquiry, order, history);
  if (!returns) return { refusals: [tooLarge("versions of its return")], notices: [], owes: [] };
  const { path, present, lost } = returns;
  const rounds = roundsOf(returns);
  const judged = rounds.length > 0 ? summarise(returns, order, rounds) : undefined;
  const placeOf = (key: keyof JudgedReturn["record"], of: Order): Pick<Finding, "path" | "line"> =>
    present?.order?.blob === of.blob ? { path, line: present.reading.lines[key] } : {};

  const notices: Finding[] = [];
  const owes = lost ? ["an earlier version of the return can't be fetched"] : [];
  const refutation = judged?.record["order-was-wrong"];
  if (refutation !== undefined) {
    notices.push({
      code: "order-refuted",
      message: `The return says that the order was wrong: "${refutation.slice(0, MAX_REFUTATION_CHARACTERS)}${refutation.length > MAX_REFUTATION_CHARACTERS ? "…" : ""}".`,
      next: "weigh the work against what was found, and correct the claim before the next order.",
      ...placeOf("order-was-wrong", order),
    });
  }
  for (const round of rounds) {
    const run = round.order.blob === order.blob ? "run" : `run of an earlier order, ${shortOid(round.order.blob)},`;
    for (const { code, key, clause } of departures(round)) {
      const next = "have a reviewer look at the work. It owes a verdict, whatever the order's class.";
      notices.push({ code, message: `The ${run} ${clause}.`, next, ...placeOf(key, round.order) });
      owes.push(`the ${run} ${clause}`);
    }
  }

  const faults = faultsOf(returns, order);
  if (!inquiry.policy.order.require.includes("return"))
    return { return: judged, refusals: [], notices: [...notices, ...faults], owes };
  if (!present) {
    faults.push({
      code: "return-missing",
      message: `This pull request adds or changes no return at ${quoted(path)}, which the policy needs.`,
      next: `do the work with "ordergate run", which writes it, or write that file by hand.`,
    });
  }
  if (judged?.figures === "reported") owes.push("no coordinator has attested the return's figures");
  return { return: judged, refusals: faults, notices, owes };
}
