import type { Command } from "commander";
import { forkPoint, type Branch } from "../../forges/git/checkout/branches.ts";
import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { isBehindLink, unhashed } from "../../forges/git/checkout/working-files.ts";
import { MODE } from "../../forges/git/object-store.ts";
import { neededKeys } from "../../gate/order/required-keys.ts";
import type { Decision } from "../../model/decision.ts";
import type { PolicyFacts } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { MAX_ORDER_BYTES, type OrderKey, type OrderRecord } from "../../model/record.ts";
import { decodeText } from "../../model/text.ts";
import { doneIn, hasOwnItems } from "../../order/definition-of-done.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { fillPattern } from "../../policy/order-paths.ts";
import { judgeCheckout, readSetting, type CheckoutOptions } from "../offline/judge-checkout.ts";
import { readInput } from "../read-input.ts";
import { orderText, type Values } from "./order-text.ts";

export type DraftOptions = CheckoutOptions & Omit<Values, "base"> & { capUsd?: string; file?: string };

export interface Draft {
  checkout: Checkout;
  branch: string;
  base: Branch;
  /** Where the branch left the base. */
  fork: string;
  policy: Policy;
  path: string;
  text: string;
  record: OrderRecord;
  /** Needed keys that no flag gave. */
  lacking: OrderKey[];
  /** The gate's answer if it were written. */
  decision: Decision;
  /** Why it is not to be written. */
  refusals: Finding[];
}

/** Long enough to stay unambiguous as the repository grows. */
const FORK_POINT_DIGITS = 12;

/** What the flags alone decide. The other refusals may be gone by the time the work starts. */
const HOPELESS = /^(doc-|task-unsafe|order-ambiguous|review-class-unknown)|-(exceeded|not-allowed)$/;

const PER_BRANCH = /\{(branch|slug)\}/;

/** The flags with which `new` and `dispatch` write an order. */
export function orderOptions(command: Command): Command {
  const addItem = (item: string, earlier: string[] = []): string[] => [...earlier, item];
  const addNames = (list: string, earlier: string[] = []): string[] =>
    [...new Set([...earlier, ...list.split(",").map((name) => name.trim())])].filter(Boolean);
  return command
    .option("--task <text>", "what is to be done; it becomes the merge commit's subject")
    .option("--reason <text>", "why the work is authorised")
    .option("--review <class>", 'a review class, and any reviewers: none, named, "twice @mona @acme/core"')
    .option("--cap-usd <amount>", "the most that the agent may spend")
    .option("--wall <time>", "the longest that it may run: 90m, 1h30m")
    .option("--model <name>", "the agent's model")
    .option("--backend <name>", "the program that runs it")
    .option("--capabilities <list>", "what it may use, separated by commas, or none", addNames)
    .option("--base <branch>", "the branch to merge into (default: the default branch)")
    .option("--done <text>", "an item of the definition of done; repeat it for more", addItem)
    .option("--file <path>", "the order's text below its keys, in place of the template; - is standard input")
    .option("--policy <file>", "follow this policy in place of the default branch's");
}

/**
 * The order that the flags and git's facts make. Nothing is written. With `commit`, it is to be committed on that head at
 * once, so it must be complete, and what is on disk is no part of it.
 */
export async function draftOrder(
  here: Checkout,
  options: DraftOptions,
  commit?: { head: string; policy?: PolicyFacts },
): Promise<Draft> {
  const checkout = commit ? { ...here, head: commit.head, uncommitted: new Map() } : here;
  const setting = await readSetting(checkout, options, commit?.policy);
  const { branch, defaultBranch, base = defaultBranch } = setting;
  if (branch === base.branch) {
    throw new Failure(
      `An order is for a branch of its own, and ${quoted(branch)} is the base.`,
      "run `git switch -c BRANCH` first, or pass --branch.",
    );
  }
  const policy = validPolicy(setting.policy);
  const fork = await forkPoint(checkout, commit?.head ?? checkout.branches.local(branch) ?? checkout.head, base);
  const { owner, name } = checkout.repository;
  const values: Values = {
    ...options,
    branch,
    repo: owner ? `${owner}/${name}` : name,
    base: { name: base.branch, "fork-point": fork.slice(0, FORK_POINT_DIGITS) },
    "cap-usd": options.capUsd,
    body: options.file === undefined ? undefined : await readBody(options.file),
  };
  const needed = neededKeys(policy);
  const lacking = needed.filter((key) => values[key] === undefined);
  const text = orderText(fillPattern("{slug}", branch), values, needed);
  const path = orderPath(checkout, policy, branch);

  const file = unhashed(path, { mode: MODE.file, size: Buffer.byteLength(text), data: text });
  const decision = await judgeCheckout({ ...setting, base }, new Map([[path, file]]));
  if (decision.order && decision.order.path !== path) throw alreadyOrdered(decision.order.path);
  const refusals = decision.refusals
    .filter(({ code }) => HOPELESS.test(code))
    .map(({ code, message, next }): Finding => ({ code, message, next }));
  if (commit) refusals.push(...lackingFlags(lacking, policy, text));
  return {
    checkout,
    branch,
    base,
    fork,
    policy,
    path,
    text,
    record: parseOrder(text).record,
    lacking,
    decision,
    refusals,
  };
}

export function alreadyOrdered(path: string): Failure {
  const next = "have the coordinator change that file.";
  return new Failure(`${path} exists already, and an order is never overwritten.`, next);
}

function validPolicy(facts: PolicyFacts): Policy {
  if (facts.policy) return facts.policy;
  const [error] = facts.errors;
  const where = error?.line ? ` at line ${error.line}` : "";
  throw new Failure(`The policy, ${facts.location}, is invalid${where}. ${error?.message}`, error?.next);
}

async function readBody(file: string): Promise<string> {
  const { text, fault } = decodeText(await readInput(file, MAX_ORDER_BYTES), MAX_ORDER_BYTES);
  if (text === undefined) throw new Failure(`${file} is ${fault}.`, "give --file a shorter text, saved as UTF-8.");
  return text;
}

/** The first of the policy's paths that gives each branch a file of its own, else its first path. */
function orderPath({ folder }: Checkout, { order: { paths } }: Policy, branch: string): string {
  const pattern = paths.find((each) => PER_BRANCH.test(each) || each.includes("*")) ?? paths[0];
  // A `*` stands for the round where the branch is named already, and else for the branch.
  const path = pattern && fillPattern(pattern.replace(/\*+/g, PER_BRANCH.test(pattern) ? "r1" : "{slug}"), branch);
  if (!path) throw new Failure("The policy has no place for an order.", 'add one to "order.paths".');
  if (!isBehindLink(folder, path)) return path;
  throw new Failure(`${path} lies behind a symbolic link, where git would not see it.`, "make the link a real folder.");
}

function lackingFlags(keys: OrderKey[], policy: Policy, text: string): Finding[] {
  const lacksDone = policy.order.require.includes("done") && !hasOwnItems(doneIn(text));
  return (lacksDone ? [...keys, "done" as const] : keys).map((key) => ({
    code: `order-${key}-missing`,
    message: `The order needs ${key === "done" ? "a definition of done" : `"${key}"`}.`,
    next: `give --${key}.`,
  }));
}
