import { appendFileSync, writeFileSync } from "node:fs";
import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import { CATALOGUE, catalogueCode } from "../../model/catalogue.ts";
import type { Decision, JudgedOrder } from "../../model/decision.ts";
import { dollars, duration } from "../../model/describe-value.ts";
import { Failure } from "../../model/failure.ts";
import { shortOid } from "../../model/finding.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { answersOrder, returnPath as returnPathOf } from "../../model/return.ts";
import { decodeText } from "../../model/text.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { inCents } from "../../order/write-return.ts";
import { askGit, git } from "../git.ts";
import { judgeCheckout, type Setting } from "../offline/judge-checkout.ts";
import type { Refusal } from "../refuse.ts";
import type { Worktree } from "./worktree.ts";

/** The trailer with which a run's commit names an order that the agent left in place of its own. */
export const AGENTS_ORDER = "Order-Changed-By-Agent";

/** What the runs of one order have used. The spend may be unknown. */
interface Used {
  usd?: number;
  seconds: number;
}

/** All that is read before the agent starts, and so out of its reach. */
export interface Plan {
  setting: Setting;
  worktree: Worktree;
  base?: string;
  order: JudgedOrder;
  text: string;
  returnPath: string;
  /** What was on disk. */
  start: { tree: string; returnText?: string };
  /** By the earlier runs. */
  used: Required<Used>;
  /** Infinite where the order has no such ceiling. */
  left: { capUsd: number; wallSeconds: number };
}

export async function planRun(setting: Setting, worktree: Worktree): Promise<Plan | Refusal> {
  const decision = await judgeCheckout(setting);
  const { order } = decision;
  const refusal = obstacles(setting, decision);
  if (!order || refusal.refusals.length > 0) return refusal;

  const { objects, head } = setting.checkout;
  const file = await objects.file(head, order.path);
  const text = file?.oid === order.blob ? decodeText(file, MAX_ORDER_BYTES).text : undefined;
  if (text === undefined) {
    throw new Failure(
      `${order.path} is not committed as it stands.`,
      "commit it if the change is the coordinator's own, or else put it back. Then run this again.",
    );
  }
  const commits = await commitsEverOn(setting);
  const tampered = commits.find(({ trailer }) => trailer.includes(order.blob));
  if (tampered) {
    throw new Failure(
      `${order.path} is as an agent left it in the run of commit ${shortOid(tampered.oid)}, so it authorises nothing.`,
      "put the earlier order back, or have the coordinator reissue it in their own words.",
    );
  }
  const unfinished = await readFile(unfinishedRun(worktree), "utf8").catch(() => order.blob);
  if (unfinished !== order.blob) {
    throw new Failure(
      "The last run here never reached its commit, and the order has changed since, perhaps by its agent.",
      `put back the blob ${unfinished}. If the change is the coordinator's own, delete ${unfinishedRun(worktree)}.`,
    );
  }

  const returnPath = returnPathOf(setting.paths, order.path);
  const returned = await usedInReturns(setting, commits, order, returnPath);
  const used = highest([...returned, ...(await readLedger(worktree, order))]);
  const [cap = Infinity, wall = Infinity] = [order.record["cap-usd"], order.record.wall?.seconds];
  const left = { capUsd: Number((cap - inCents(used.usd)).toFixed(6)), wallSeconds: wall - used.seconds };
  if (left.capUsd <= 0 || left.wallSeconds <= 0) {
    const ceiling =
      left.capUsd <= 0
        ? `cap: ${dollars(used.usd)} of ${dollars(cap)} is spent`
        : `wall: ${duration(used.seconds)} of ${duration(wall)} has passed`;
    return { message: `Nothing is left of the ${ceiling}.`, next: reissue(order), refusals: [] };
  }
  const [{ tree }, returnText] = await Promise.all([worktree.snapshot(), readReturnText(worktree, returnPath)]);
  const start = { tree, returnText };
  return { setting, worktree, base: decision.pull.base, order, text, returnPath, start, used, left };
}

/** What keeps the agent from starting. The run writes the return, and verdicts and signatures come later. */
function obstacles({ branch, defaultBranch }: Setting, decision: Decision): Refusal & Pick<Decision, "refusals"> {
  const next = 'change to the worktree that "ordergate dispatch" made. "git worktree list" shows where it is.';
  const refusals = decision.refusals
    .filter(
      ({ code }) => !decision.order || (CATALOGUE[catalogueCode(code)].effect === "refused" && !/^return-/.test(code)),
    )
    .map((one) => (one.code === "order-missing" && branch === defaultBranch.branch ? { ...one, next } : one));
  const cause = refusals.length > 0 ? "the gate would refuse the order" : "this branch has no order";
  return { message: `Nothing was started, since ${cause}.`, refusals };
}

/** The step that gives an order whose ceilings are used up another round. */
export function reissue({ path }: JudgedOrder): string {
  return `have the coordinator change ${path} and commit it, which starts a round with its ceilings whole.`;
}

/** The return's text: empty when there is no file, and absent when what stands there can't be read as one. */
export async function readReturnText({ folder }: Worktree, path: string): Promise<string | undefined> {
  const stats = await lstat(join(folder, path)).catch(() => undefined);
  if (!stats) return "";
  if (!stats.isFile() || stats.size > MAX_ORDER_BYTES) return undefined;
  const bytes = await readFile(join(folder, path)).catch(() => undefined);
  return bytes && decodeText(bytes, MAX_ORDER_BYTES).text;
}

/** The branch's own commits, with those that only its remote or its reflog still has. */
async function commitsEverOn(setting: Setting): Promise<{ oid: string; trailer: string }[]> {
  const { checkout, branch, defaultBranch } = setting;
  const reflog = await askGit(checkout, ["rev-list", "--walk-reflogs", `refs/heads/${branch}`, "--"]);
  const range = [checkout.head, checkout.branches.find(branch)?.oid, reflog, `^${defaultBranch.oid}\n`].filter(Boolean);
  const format = `--format=%H %(trailers:key=${AGENTS_ORDER},valueonly,separator=%x20)`;
  const log = await git(checkout, ["log", "--no-show-signature", format, "--stdin"], range.join("\n"));
  return Array.from(log.matchAll(/^([\da-f]{40,}) (.*)/gm), ([, oid = "", trailer = ""]) => ({ oid, trailer }));
}

/** The figures in each version of the return that answers this order. */
async function usedInReturns(
  { checkout: { objects }, defaultBranch }: Setting,
  commits: { oid: string }[],
  order: JudgedOrder,
  path: string,
): Promise<Used[]> {
  const inherited = await objects.entry(defaultBranch.oid, path);
  const versions = new Map<string, Used | false>();
  for (const { oid } of commits) {
    const [file, beside] = await Promise.all([objects.file(oid, path), objects.entry(oid, order.path)]);
    const version = `${file?.oid} ${beside?.oid}`;
    if (!file || file.oid === inherited?.oid || versions.has(version)) continue;
    const { record } = parseReturn(file);
    const answers = record.order === undefined ? beside?.oid === order.blob : answersOrder(record, order.blob);
    versions.set(version, answers && { usd: record["spent-usd"], seconds: record.elapsed?.seconds ?? 0 });
  }
  return [...versions.values()].filter((used) => used !== false);
}

/** Each reading holds totals, so the highest figures stand: no edit, deletion or reset lowers them. */
function highest(readings: Used[]): Required<Used> {
  const most = (key: keyof Used): number => readings.reduce((max, used) => Math.max(max, used[key] || 0), 0);
  return { usd: most("usd"), seconds: most("seconds") };
}

/** The totals over the order's runs, with this one's. Its spend may be unknown, and then the total is. */
export function usedWith({ used }: Plan, spentUsd: number | undefined, seconds: number): Used {
  return {
    usd: spentUsd === undefined ? undefined : inCents(used.usd + spentUsd),
    seconds: used.seconds + Math.ceil(seconds),
  };
}

/** The meter's readings, a line each, in git's own folder. A run that never reaches its commit is counted by them. */
function ledgerOf({ location }: Worktree, { blob }: JudgedOrder): string {
  return join(location.GIT_DIR, `ordergate-used-${blob}`);
}

/** It holds the order's blob id from an agent's start until its work is committed. */
export function unfinishedRun({ location }: Worktree): string {
  return join(location.GIT_DIR, "ordergate-unfinished");
}

async function readLedger(worktree: Worktree, order: JudgedOrder): Promise<Used[]> {
  const text = await readFile(ledgerOf(worktree, order), "utf8").catch(() => "");
  const lines = text.split("\n").map((line) => line.split(" ").map(Number));
  return lines.map(([usd, seconds = 0]) => ({ usd, seconds }));
}

/** Gives the function that takes each reading of this run's meter. */
export function openLedger(plan: Plan): (spentUsd: number | undefined, seconds: number) => void {
  let last = "";
  return (...reading) => {
    const { usd = 0, seconds } = usedWith(plan, ...reading);
    const line = `${usd} ${seconds}\n`;
    try {
      if (!last) writeFileSync(unfinishedRun(plan.worktree), plan.order.blob);
      if (line !== last) appendFileSync(ledgerOf(plan.worktree, plan.order), line);
      last = line;
    } catch {
      // The return will hold the same figures, so this is no reason to stop the work.
    }
  };
}
