import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { runGit, tryGit } from "../../forges/git/run-git.ts";
import type { Decision, JudgedOrder } from "../../model/decision.ts";
import { CATALOGUE, catalogueCode } from "../../model/catalogue.ts";
import { dollars, duration } from "../../model/describe-value.ts";
import { Failure } from "../../model/failure.ts";
import { shortOid, type Finding } from "../../model/finding.ts";
import { MAX_ORDER_BYTES } from "../../model/record.ts";
import { answersOrder, returnPath } from "../../model/return.ts";
import { decodeText } from "../../model/text.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { inCents } from "../../order/write-return.ts";
import { DEFAULT_POLICY } from "../../policy/default-policy.ts";
import { orderPlaces, type Place } from "../../policy/order-paths.ts";
import type { Setting } from "../offline/judge-checkout.ts";
import type { Used } from "./ledger.ts";

/** The trailer with which a run's commit names an order that the agent left in place of its own. */
export const AGENTS_ORDER = "Order-Changed-By-Agent";

/** All that is read before the agent starts, and so out of its reach. */
export interface Plan {
  branch: string;
  base?: string;
  order: JudgedOrder;
  text: string;
  returnPath: string;
  /** Wherever an order for this branch can stand. */
  places: Place[];
  /** What earlier runs of this order have used. */
  used: Used;
  left: { capUsd?: number; wallSeconds?: number };
}

/** What keeps the agent from starting. The run writes the return, and verdicts and signatures come later. */
export function obstacles({ refusals, order }: Decision): Finding[] {
  return refusals.filter(
    ({ code }) => !order || (CATALOGUE[catalogueCode(code)].effect === "refused" && !code.startsWith("return-")),
  );
}

/** The branch's own commits, with those that only its remote or its reflog still has. */
async function commitsEverOn(
  checkout: Checkout,
  { branch, defaultBranch }: Setting,
): Promise<{ oid: string; trailer: string }[]> {
  const reflog = await tryGit(checkout, ["rev-list", "--walk-reflogs", `refs/heads/${branch}`, "--"]);
  const tips = [checkout.head, checkout.branches.find(branch)?.oid, ...reflog.stdout.toString().split("\n")];
  const format = `--format=%H %(trailers:key=${AGENTS_ORDER},valueonly,separator=%x20)`;
  const input = `${[...tips.filter(Boolean), `^${defaultBranch.oid}`].join("\n")}\n`;
  const log = await runGit(checkout, ["log", "--no-show-signature", format, "--stdin"], input);
  return Array.from(log.matchAll(/^([\da-f]{40,}) (.*)/gm), ([, oid = "", trailer = ""]) => ({ oid, trailer }));
}

/** Each return holds totals, so the highest figures stand: no edit, deletion or reset lowers them. */
async function usedIn(
  { objects }: Checkout,
  commits: string[],
  order: JudgedOrder,
  path: string,
  fork: string,
  metered: Used,
): Promise<Used> {
  const used = { ...metered };
  const seen = new Set([(await objects.entry(fork, path))?.oid]);
  for (const commit of commits) {
    const [file, beside] = await Promise.all([objects.file(commit, path), objects.entry(commit, order.path)]);
    const version = `${file?.oid} ${beside?.oid}`;
    if (!file || seen.has(file.oid) || seen.has(version)) continue;
    seen.add(version);
    const { record } = parseReturn(file);
    if (record.order === undefined ? beside?.oid !== order.blob : !answersOrder(record, order.blob)) continue;
    if (record["spent-usd"] !== undefined) used.usd = Math.max(used.usd ?? 0, record["spent-usd"]);
    used.seconds = Math.max(used.seconds, record.elapsed?.seconds ?? 0);
  }
  return used;
}

export async function planRun(
  checkout: Checkout,
  setting: Setting,
  order: JudgedOrder,
  metered: Used,
  base?: string,
): Promise<Plan> {
  const file = await checkout.objects.file(checkout.head, order.path);
  const text = file?.oid === order.blob ? decodeText(file, MAX_ORDER_BYTES).text : undefined;
  if (text === undefined)
    throw new Failure(
      `${order.path} is not committed as it stands.`,
      "commit it if the change is the coordinator's own, or else put it back. Then run this again.",
    );

  const commits = await commitsEverOn(checkout, setting);
  const tampered = commits.find(({ trailer }) => trailer.includes(order.blob));
  if (tampered) {
    throw new Failure(
      `${order.path} is as an agent left it in the run of commit ${shortOid(tampered.oid)}, so it authorises nothing.`,
      "put the earlier order back, or have the coordinator reissue it in their own words.",
    );
  }
  const { paths } = (setting.policy.policy ?? DEFAULT_POLICY).order;
  const path = returnPath(paths, order.path);
  const oids = commits.map(({ oid }) => oid);
  const used = await usedIn(checkout, oids, order, path, setting.defaultBranch.oid, metered);
  const { "cap-usd": cap, wall } = order.record;
  const left = {
    capUsd: cap === undefined ? undefined : Number((cap - inCents(used.usd ?? 0)).toFixed(6)),
    wallSeconds: wall && wall.seconds - used.seconds,
  };
  return {
    branch: setting.branch,
    base,
    order,
    text,
    returnPath: path,
    places: orderPlaces(paths, setting.branch),
    used,
    left,
  };
}

/** The totals over the order's runs, with this one's. Its spend may be unknown, and then the total is. */
export function usedWith({ used }: Plan, spentUsd: number | undefined, seconds: number): Used {
  return {
    usd: spentUsd === undefined ? undefined : inCents((used.usd ?? 0) + spentUsd),
    seconds: used.seconds + Math.ceil(seconds),
  };
}

/** The step that gives an order whose ceilings are used up another round. */
export function reissue({ order }: Plan): string {
  return `have the coordinator change ${order.path} and commit it, which starts a round with its ceilings whole.`;
}

/** Why nothing is left of a ceiling, if that is so. */
export function exhausted({ order: { record }, used, left }: Plan): string | undefined {
  if ((left.capUsd ?? 1) <= 0) {
    return `Nothing is left of the cap: ${dollars(used.usd ?? 0)} of ${dollars(record["cap-usd"] ?? 0)} is spent.`;
  }
  return (left.wallSeconds ?? 1) <= 0
    ? `Nothing is left of the wall: ${duration(used.seconds)} of ${duration(record.wall?.seconds ?? 0)} has passed.`
    : undefined;
}
