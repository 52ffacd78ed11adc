import { settle } from "../../engine/evaluate/settle.ts";
import {
  chooseBranches,
  type Branch,
  type BranchOptions,
  type ChosenBranches,
} from "../../forges/git/checkout/branches.ts";
import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { readFacts } from "../../forges/git/checkout/read-facts.ts";
import { readWorkingFiles } from "../../forges/git/checkout/working-files.ts";
import type { Edits } from "../../forges/git/object-store.ts";
import { readPolicy } from "../../forges/git/repository.ts";
import { siteOfRemote } from "../../forges/pick-platform.ts";
import { stateOf } from "../../gate/decide.ts";
import type { Conventions } from "../../model/conventions.ts";
import type { Decision } from "../../model/decision.ts";
import type { Facts, PolicyFacts } from "../../model/facts.ts";
import { spellsBranch } from "../../model/record.ts";
import { MAX_ORDER_VERSIONS } from "../../model/size-limits.ts";
import { parseOrder } from "../../order/parse-order.ts";
import { NO_POLICY_FILE } from "../../policy/choose-policy.ts";
import { DEFAULT_POLICY } from "../../policy/default-policy.ts";
import { isAtPlace, orderPlaces, returnPlaces, type Place } from "../../policy/order-paths.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import { offlineNotices, offlineRefusals } from "./offline-findings.ts";

export interface CheckoutOptions extends BranchOptions {
  policy?: string;
}

/** A worktree, and what it is judged under. */
export interface Setting extends ChosenBranches {
  checkout: Checkout;
  conventions: Conventions;
  policy: PolicyFacts;
  /** The policy's patterns for an order's path. */
  paths: string[];
}

/** The policy is the option's, else `onForge`, else the default branch's. The owner-wide one is on the forge alone. */
export async function readSetting(
  checkout: Checkout,
  options: CheckoutOptions,
  onForge?: PolicyFacts,
): Promise<Setting> {
  const { conventions } = await siteOfRemote(checkout.server);
  const branches = chooseBranches(checkout, options);
  const policy =
    (options.policy === undefined ? onForge : await readPolicyOption(options.policy)) ??
    (await readPolicy(checkout, conventions, branches.defaultBranch.oid)) ??
    NO_POLICY_FILE;
  return { ...branches, checkout, conventions, policy, paths: (policy.policy ?? DEFAULT_POLICY).order.paths };
}

/** The gate's answer for the pull request that a worktree would make. `drafts` are judged as if they had been written. */
export async function judgeCheckout(setting: Setting, drafts: Edits = new Map()): Promise<Decision> {
  const { checkout, conventions, branch, defaultBranch, paths } = setting;
  const places = orderPlaces(paths, branch);
  const read = await readWorkingFiles(checkout, [
    ...places,
    ...returnPlaces(paths, branch),
    ...conventions.policyPaths.flat().map((path) => ({ path })),
  ]);
  const ignored = read.ignored.filter((path) => places.some((place) => isAtPlace(place, path)));
  const files = { ...read, ignored, edits: new Map([...read.edits, ...drafts]) };

  async function judge(base: Branch): Promise<{ decision: Decision; named?: string }> {
    const { facts, source } = await readFacts(checkout, { ...setting, base, files });
    const found = await settle(facts, source);
    const named = found.order ? found.order.record.base?.name : await baseOfOwnOrder(checkout, facts, places);
    const known = named === undefined ? undefined : (checkout.branches.find(named)?.branch ?? named);
    const stacked = known !== undefined && ![defaultBranch.branch, branch].some((name) => spellsBranch(known, name));
    const refusals = await offlineRefusals({ checkout, facts, files, stacked, targetGiven: !!setting.base }, found);
    const decision = {
      ...found,
      state: stateOf(refusals, found.state),
      pull: { ...found.pull, head: checkout.head },
      refusals,
      notices: [...offlineNotices(checkout, files, found.order?.path), ...found.notices],
    };
    return { decision, named: stacked ? named : undefined };
  }

  // Which file is the order depends on the target, and the order names the target. So the default branch is tried first.
  const { decision, named } = await judge(setting.base ?? defaultBranch);
  const below = setting.base || named === undefined ? undefined : checkout.branches.find(named);
  if (!below) return decision;
  const onBelow = (await judge(below)).decision;
  // The branch below may have merged, and left a ref behind that this branch has moved away from.
  return onBelow.state === "refused" && decision.order && decision.state !== "refused" ? decision : onBelow;
}

/** A stacked branch also brings the orders of those below it. This is the base of the one order that names the branch. */
async function baseOfOwnOrder({ objects }: Checkout, { pull }: Facts, places: Place[]): Promise<string | undefined> {
  const written = pull.changes.filter(({ path }) => places.some((place) => isAtPlace(place, path)));
  const files = await Promise.all(
    written.slice(-10 * MAX_ORDER_VERSIONS).map(({ path }) => objects.file(pull.head.oid, path)),
  );
  const records = files.flatMap((file) => (file ? [parseOrder(file).record] : []));
  const [own, second] = records.filter(({ branch }) => spellsBranch(branch, pull.head.branch));
  return second ? undefined : own?.base?.name;
}
