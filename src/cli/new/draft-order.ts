import type { Branch } from "../../forges/git/checkout/branches.ts";
import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { forkPoint } from "../../forges/git/checkout/choose-branches.ts";
import { isBehindLink, unhashed } from "../../forges/git/checkout/working-files.ts";
import { MODE } from "../../forges/git/object-store.ts";
import { neededKeys } from "../../gate/order/required-keys.ts";
import type { Conventions } from "../../model/conventions.ts";
import type { Decision } from "../../model/decision.ts";
import type { PolicyFacts } from "../../model/facts.ts";
import { Failure } from "../../model/failure.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import { MAX_ORDER_BYTES, type OrderKey } from "../../model/record.ts";
import { decodeText } from "../../model/text.ts";
import { doneIn, hasOwnItems } from "../../order/definition-of-done.ts";
import { fillPattern } from "../../policy/order-paths.ts";
import { judgeCheckout, readSetting, type CheckoutOptions, type Setting } from "../offline/judge-checkout.ts";
import { readInput } from "../read-input.ts";
import { keyLines, type Values } from "./key-lines.ts";
import { orderText } from "./order-text.ts";

export interface DraftOptions extends CheckoutOptions {
  task?: string;
  reason?: string;
  model?: string;
  backend?: string;
  capUsd?: string;
  wall?: string;
  review?: string;
  capabilities?: string[];
  worktree?: string;
  done?: string[];
  file?: string;
}

export interface Draft extends Setting {
  base: Branch;
  path: string;
  text: string;
  /** Needed keys that no flag gave. */
  lacking: OrderKey[];
}

/** Long enough to stay unambiguous as the repository grows. */
const FORK_POINT_DIGITS = 12;

/** What the flags alone decide. The other refusals may be gone by the time the work starts. */
const HOPELESS = /^(doc-|task-unsafe|order-ambiguous|review-class-unknown)|-(exceeded|not-allowed)$/;

const PER_BRANCH = /\{(branch|slug)\}/;

/** The first of the policy's paths that gives each branch a file of its own, else its first path. */
function orderPath(patterns: string[], branch: string): string | undefined {
  const pattern = patterns.find((each) => PER_BRANCH.test(each) || each.includes("*")) ?? patterns[0];
  // A `*` stands for the round where the branch is named already, and else for the branch.
  return pattern && fillPattern(pattern.replace(/\*+/g, PER_BRANCH.test(pattern) ? "r1" : "{slug}"), branch);
}

async function readBody(file: string): Promise<string> {
  const { text, fault } = decodeText(await readInput(file, MAX_ORDER_BYTES), MAX_ORDER_BYTES);
  if (text === undefined) throw new Failure(`${file} is ${fault}.`, "give --file a shorter text, saved as UTF-8.");
  return text;
}

/**
 * The order that the flags and git's facts make. Nothing is written. `onForge` is the policy in force, for work
 * that was done elsewhere: that has no worktree here, and stands at the checkout's head whatever a local branch has.
 */
export async function draftOrder(
  checkout: Checkout,
  conventions: Conventions,
  options: DraftOptions,
  onForge?: PolicyFacts,
): Promise<Draft> {
  const local = await readSetting(checkout, conventions, options);
  const setting = onForge && options.policy === undefined ? { ...local, policy: onForge } : local;
  const { branch, defaultBranch, base = defaultBranch, policy } = setting;
  if (branch === base.branch) {
    throw new Failure(
      `An order is for a branch of its own, and ${quoted(branch)} is the base.`,
      "run `git switch -c BRANCH` first, or pass --branch.",
    );
  }
  if (!policy.policy) {
    const [error] = policy.errors;
    const where = error?.line ? ` at line ${error.line}` : "";
    throw new Failure(`The policy, ${policy.location}, is invalid${where}. ${error?.message}`, error?.next);
  }

  const fork = await forkPoint(
    checkout,
    (onForge ? undefined : checkout.branches.local(branch)) ?? checkout.head,
    base,
  );
  const { owner, name } = checkout.repository;
  const values: Values = {
    ...options,
    worktree: options.worktree ?? (onForge ? undefined : checkout.folder),
    branch,
    repo: owner ? `${owner}/${name}` : name,
    base: { name: base.branch, "fork-point": fork.slice(0, FORK_POINT_DIGITS) },
    "cap-usd": options.capUsd,
  };
  const lines = keyLines(values);

  const path = orderPath(policy.policy.order.paths, branch);
  if (!path) throw new Failure("The policy has no place for an order.", 'add one to "order.paths".');
  if (isBehindLink(checkout.folder, path)) {
    throw new Failure(
      `${path} lies behind a symbolic link, where git would not see it.`,
      "make the link a real folder.",
    );
  }
  const needed = neededKeys(policy.policy);
  const body = options.file === undefined ? undefined : await readBody(options.file);
  const text = orderText(fillPattern("{slug}", branch), lines, needed, { body, done: options.done });
  return { ...setting, base, path, text, lacking: needed.filter((key) => lines[key] === undefined) };
}

/** An order that is committed at once can't be filled in first. */
export function lackingFlags({ lacking, text, policy }: Draft): Finding[] {
  const refusals = lacking.map((key): Finding => ({
    code: `order-${key}-missing`,
    message: `The order needs "${key}".`,
    next: `give --${key}.`,
  }));
  if (!policy.policy?.order.require.includes("done") || hasOwnItems(doneIn(text))) return refusals;
  return [
    ...refusals,
    { code: "order-done-missing", message: "The order needs a definition of done.", next: "give --done." },
  ];
}

export function alreadyOrdered(path: string): Failure {
  return new Failure(
    `${path} exists already, and an order is never overwritten.`,
    "have the coordinator change that file.",
  );
}

/** The gate's answer if the draft were written, with only the refusals that are hopeless. */
export async function judgeDraft(checkout: Checkout, draft: Draft): Promise<Decision> {
  const { path, text } = draft;
  const drafts = new Map([[path, unhashed(path, { mode: MODE.file, size: Buffer.byteLength(text), data: text })]]);
  const decision = await judgeCheckout(checkout, draft, drafts);
  const { order } = decision;
  if (order && order.path !== path) throw alreadyOrdered(order.path);
  const refusals = decision.refusals
    .filter(({ code }) => HOPELESS.test(code))
    .map(({ code, message, next }) => ({ code, message, next }));
  return { ...decision, refusals };
}
