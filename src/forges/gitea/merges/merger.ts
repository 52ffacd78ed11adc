import { sameAccount } from "../../../gate/accounts.ts";
import { causeOf } from "../../../model/failure.ts";
import type { Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import { ForgeError } from "../../../model/forge-error.ts";
import type { MergeMethod, MergeReply, MergeRequest, MergeRoute, Merger, PullState } from "../../../platform/merger.ts";
import { call, notShown, type Connection } from "../client.ts";
import { gateOf, labelOf } from "../rule-pins.ts";
import {
  readBranch,
  readGateAccount,
  readLogin,
  readPullReply,
  readRepository,
  type RepositoryReply,
} from "../facts/replies.ts";
import { askGate } from "./ask-gate.ts";
import { isProtectedFor, notProtected } from "./asks.ts";

const CHANGED: MergeReply = { result: "declined", message: "The pull request changed after it was judged." };

function methodsOf(settings: RepositoryReply): MergeMethod[] {
  const allowed = { merge: settings.allow_merge_commits, squash: settings.allow_squash_merge };
  const preferred: MergeMethod[] =
    settings.default_merge_style === "squash" ? ["squash", "merge"] : ["merge", "squash"];
  return preferred.filter((method) => allowed[method]);
}

/** Gitea has one answer for a conflict and for a check of its own that is under way, and another for a lost race. */
function replyTo(error: unknown, base: string, tip: string): MergeReply {
  if (!(error instanceof ForgeError)) throw error;
  const { status = 0, message } = error;
  if (status >= 500) {
    return {
      result: "unconfirmed",
      message: `Gitea did not say whether it merged: ${causeOf(error)}. It fails so while a dependency is open.`,
    };
  }
  if (![405, 409, 422].includes(status)) throw error;
  const conflict = `It conflicts with ${quoted(base)}, or Gitea is still checking whether it does.`;
  if (/try again later/i.test(message) || message === "") return { result: "declined", message: conflict, busyAt: tip };
  return { result: "declined", message: `Gitea says ${quoted(message)}.`, ...(status === 409 && { busyAt: tip }) };
}

/** The call pins the head but not the target, so the target is looked at as late as can be. Nothing is forced or scheduled. */
async function mergeAsSelf(connection: Connection, pull: PullState, request: MergeRequest): Promise<MergeReply> {
  const { number: index, base } = pull;
  const { head, commit, confirm } = request;
  const before = await readPullReply(connection, index);
  if (before?.state !== "open" || before.base.ref !== base || before.head.sha !== head) return CHANGED;
  if (confirm && !(await confirm())) return CHANGED;
  try {
    await call(connection, "POST", "/pulls/{index}/merge", {
      index,
      body: {
        Do: commit?.method ?? "merge",
        head_commit_id: head,
        MergeTitleField: commit?.subject,
        MergeMessageField: commit?.body,
      },
    });
  } catch (error) {
    return replyTo(error, base, before.base.sha);
  }
  const after = await readPullReply(connection, index).catch(() => undefined);
  if (!after || after.base.ref === base) return { result: "merged", commit: after?.merge_commit_sha ?? undefined };
  return {
    result: "misplaced",
    message: `It was retargeted to ${quoted(after.base.ref)} as it was merged, and was not judged for that branch.`,
  };
}

async function readRoute(connection: Connection, number: number, ownGate?: Login): Promise<MergeRoute> {
  const [reply, settings, self] = await Promise.all([
    readPullReply(connection, number),
    readRepository(connection),
    ownGate ?? readLogin(connection),
  ]);
  if (!reply) throw notShown(`pull request #${number}`);
  const { draft, head, base, merged, state, merge_commit_sha: mergeCommit } = reply;
  const pull: PullState = {
    number,
    state: merged ? "merged" : state,
    draft,
    head: head.sha,
    base: base.ref,
    mergeCommit: mergeCommit ?? undefined,
  };

  async function merge(request: MergeRequest): Promise<MergeReply> {
    const branch = await readBranch(connection, pull.base);
    const [gate, label] = [gateOf(branch), labelOf(branch)];
    if (isProtectedFor(branch, self)) return mergeAsSelf(connection, pull, request);
    // Were the gate's account to merge anywhere else, a retarget could turn that into a merge that only it may make.
    if (sameAccount(self, ownGate ?? gate ?? (await readGateAccount(connection, settings.default_branch)))) {
      return { result: "declined", message: notProtected(pull.base) };
    }
    if (branch?.user_can_merge || gate === undefined || label === undefined)
      return mergeAsSelf(connection, pull, request);
    return askGate(connection, { pull, method: request.commit?.method ?? "merge", gate, label });
  }
  return { pull, methods: methodsOf(settings), merge };
}

/** `gate` is this account's login, for a host that is the gate. */
export function giteaMerger(connection: Connection, gate?: Login): Merger {
  return {
    route: (number) => readRoute(connection, number, gate),
    retitle: (index, title) => call(connection, "PATCH", "/pulls/{index}", { index, body: { title } }),
  };
}
