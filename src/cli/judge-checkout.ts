import { settle } from "../engine/evaluate/settle.ts";
import type { Decision } from "../model/decision.ts";
import type { PolicyFacts } from "../model/facts.ts";
import { holds, orderPlaces, type Place } from "../policy/order-paths.ts";
import { namesBranch, readOrder } from "../gate/order/read-order.ts";
import { MAX_ORDER_VERSIONS } from "../model/size-limits.ts";
import type { Branch } from "../forges/git/branches.ts";
import type { Checkout } from "../forges/git/checkout.ts";
import type { ChosenBranches } from "../forges/git/choose-branches.ts";
import type { Edits } from "../forges/git/object-store.ts";
import { orderNotices } from "../forges/git/order-notices.ts";
import { readFacts } from "../forges/git/read-facts.ts";
import { pathsAt, readWorkingFiles } from "../forges/git/working-files.ts";
import { DEFAULT_POLICY } from "../policy/default-policy.ts";
import { POLICY_PATH } from "../model/policy.ts";

interface Setting extends ChosenBranches {
  policy: PolicyFacts;
  /** Files to judge as if they had been written. */
  drafts?: Edits;
}

/** The gate's answer for the pull request that a worktree would make. */
export async function judgeCheckout(opened: Checkout, setting: Setting): Promise<Decision> {
  const places = orderPlaces((setting.policy.policy ?? DEFAULT_POLICY).order.paths, setting.branch);
  const read = new Set([...(await pathsAt(opened, places)), POLICY_PATH]);
  const files = await readWorkingFiles(opened, [...read]);
  // For these the content decides, since git also lists a file whose line endings alone have changed.
  const checkout = { ...opened, uncommitted: new Map([...opened.uncommitted].filter(([path]) => !read.has(path))) };
  if (files.ignored.delete(POLICY_PATH)) files.edits.delete(POLICY_PATH);
  const edits: Edits = new Map([...files.edits, ...(setting.drafts ?? [])]);

  // An ignored file is the order only for want of another, since GitHub would not see the two together.
  const pushable = new Map([...edits].filter(([path]) => !files.ignored.has(path)));
  let decision = await judgeEdits(checkout, setting, places, pushable);
  if (!decision.order && pushable.size < edits.size) decision = await judgeEdits(checkout, setting, places, edits);
  return {
    ...decision,
    pull: { ...decision.pull, head: checkout.head },
    notices: [...orderNotices(files, decision.order?.path), ...decision.notices],
  };
}

/** Which file is the order depends on the target, and the order names the target. So the default branch is tried first. */
async function judgeEdits(checkout: Checkout, setting: Setting, places: Place[], edits: Edits): Promise<Decision> {
  const { branch, defaultBranch, policy } = setting;
  const factsAgainst = (base: Branch): ReturnType<typeof readFacts> =>
    readFacts(checkout, { branch, base, defaultBranch: defaultBranch.branch, policy, edits });

  const { facts, source } = await factsAgainst(setting.base ?? defaultBranch);
  const decision = await settle(facts, source);
  if (setting.base) return decision;

  let named = decision.order?.record.base?.name;
  // Against the default branch, a stacked branch also brings the orders of those below it.
  const written = decision.order ? [] : facts.pull.changes.filter(({ path }) => places.some((at) => holds(at, path)));
  for (const { path } of written.slice(-10 * MAX_ORDER_VERSIONS)) {
    const file = await checkout.objects.file(facts.pull.head.oid, path);
    const order = file && readOrder(path, file, file);
    if (order && namesBranch(order, branch)) named = order.reading.record.base?.name;
  }
  const base = named === undefined ? undefined : checkout.branches.find(named);
  if (!base || base.branch === branch || base.branch === defaultBranch.branch) return decision;
  const against = await factsAgainst(base);
  return settle(against.facts, against.source);
}
