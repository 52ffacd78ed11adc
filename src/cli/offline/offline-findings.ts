import { join, relative } from "node:path";
import type { Checkout } from "../../forges/git/checkout/checkout.ts";
import { fetchCommand, shellWord } from "../../forges/git/checkout/branches.ts";
import type { WorkingFiles } from "../../forges/git/checkout/working-files.ts";
import type { Decision, JudgedOrder } from "../../model/decision.ts";
import type { Facts } from "../../model/facts.ts";
import { quoted, shortOid, type Finding } from "../../model/finding.ts";

/** One judgement of a worktree. */
interface Judged {
  checkout: Checkout;
  facts: Facts;
  files: WorkingFiles;
  /** The order's base is neither the default branch nor the order's own. */
  stacked: boolean;
  targetGiven: boolean;
}

const ASK_THE_FORGE = `push, and run "ordergate check" with the pull request's number`;

/** A path as git takes it in the folder where the command was run. */
function pathWord({ folder }: Checkout, path: string): string {
  return shellWord(relative(process.cwd(), join(folder, path)));
}

/** `judged` is the path of the order that was judged in its place, if there is one. */
export function ignoredNotice(checkout: Checkout, path: string, judged?: string): Finding {
  return {
    code: "order-ignored",
    message: `Git ignores this file, so it won't reach the pull request.${judged ? ` ${quoted(judged)} was judged instead.` : ""}`,
    next: judged ? "check that the two agree." : `run \`git add -f -- ${pathWord(checkout, path)}\`, and commit it.`,
    path,
  };
}

/** Where what is on disk is not what a push would carry. */
export function offlineNotices(checkout: Checkout, { edits, ignored }: WorkingFiles, judged?: string): Finding[] {
  const notices = ignored.map((path) => ignoredNotice(checkout, path, judged));
  if (judged === undefined || !edits.has(judged)) return notices;
  return notices.concat({
    code: "order-uncommitted",
    message: "The order was read from the working tree, and is not committed as it stands.",
    next: "commit it before you push.",
    path: judged,
  });
}

/** A clone shows which commits carry a signature, but not whose it is, and nothing of a signature by review. */
async function describeSignature(
  { checkout, facts }: Judged,
  { path, blob }: JudgedOrder,
): Promise<Pick<Finding, "message" | "next">> {
  const { objects } = checkout;
  const writings: { oid: string; blob: string; signed: boolean }[] = [];
  for (const { oid, parents } of facts.pull.commits) {
    const [own, ...inherited] = await Promise.all([{ oid }, ...parents].map((at) => objects.entry(at.oid, path)));
    if (!own || inherited.some((entry) => entry?.oid === own.oid)) continue;
    writings.push({ oid, blob: own.oid, signed: parents.length < 2 && (await objects.commit(oid)).signed });
  }
  const signed = writings.findLast((writing) => writing.signed);
  const earlier = signed ?? writings[0];
  const sign = 'have a coordinator sign it with "ordergate sign"';
  if (signed?.blob === blob) {
    return {
      message: `The order is as the signed commit ${shortOid(signed.oid)} wrote it. Only ${facts.conventions.name} can tell whether that signature is a coordinator's.`,
      next: `leave the order as it is, since an edit voids the signature; ${ASK_THE_FORGE}.`,
    };
  }
  if (earlier && earlier.blob !== blob) {
    const commit = shortOid(earlier.oid);
    return {
      message: `The order was edited after ${signed ? "the signed " : ""}commit ${commit} wrote it, and an edit voids a coordinator's signature.`,
      next: `put it back with \`git restore --source=${commit} -- ${pathWord(checkout, path)}\`, or ${sign} as it stands.`,
    };
  }
  return {
    message: `No signed commit wrote the order. The policy wants a coordinator's signature, and only ${facts.conventions.name} knows of one given in a review.`,
    next: `push, and ${sign}. Don't edit the order afterwards, since that voids the signature.`,
  };
}

/** What would excuse a refusal, where a clone can't show whether it happened. It completes "That is no fault if …". */
function excuseFor({ code }: Finding, { checkout, facts, stacked, targetGiven }: Judged): string | undefined {
  if (code === "base-mismatch" && stacked) return "that branch is the target, has merged into it, or was renamed to it";
  if (code === "order-ambiguous" && stacked && !targetGiven) return "the others are from the branches below this one";
  if (code !== "fork-point-mismatch") return undefined;
  if (stacked) return "it was one before a restack, or before the base merged";
  return checkout.branches.isUnpushed(facts.pull.head.branch) ? undefined : "it was one before a force-push";
}

/** The gate's refusals as far as a clone can stand behind them, with the steps that apply in one. */
export function offlineRefusals(judged: Judged, { refusals, order }: Decision): Promise<Finding[]> {
  const { checkout, facts, files } = judged;
  const [ignored] = files.ignored;
  const reworded = refusals.map(async (refusal): Promise<Finding> => {
    const { code, message, next } = refusal;
    if (ignored && !order && (code === "order-missing" || code === "order-inherited")) {
      const hint = ignoredNotice(checkout, ignored).next;
      return { ...refusal, message: `${message} Git ignores ${quoted(ignored)}.`, next: hint };
    }
    if (code === "order-unsigned" && order) {
      return { ...refusal, code: "unknown-offline", ...(await describeSignature(judged, order)) };
    }
    if (code === "unknown-offline" && checkout.shallow) {
      return { ...refusal, next: `run ${fetchCommand(checkout)}, or ${ASK_THE_FORGE}.` };
    }
    // These are nearly always what they seem, so they stay refusals.
    if (code === "repo-mismatch") {
      return {
        ...refusal,
        message: `${message} A name that it had before matches on ${facts.conventions.name} alone.`,
      };
    }
    if (code === "order-missing" && facts.policy.policy?.order.exempt.length) {
      return { ...refusal, message: `${message} A pull request that someone in "order.exempt" opens needs none.` };
    }
    const excuse = excuseFor(refusal, judged);
    if (!excuse) return refusal;
    return {
      ...refusal,
      code: "unknown-offline",
      message: `${message} That is no fault if ${excuse}, which only ${facts.conventions.name} knows.`,
      next: `${ASK_THE_FORGE}. If that refuses, ${next}`,
    };
  });
  return Promise.all(reworded);
}
