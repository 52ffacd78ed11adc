import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import type { AskAnswer, MergeAsk, MergeAsks } from "../../../platform/merger.ts";
import { prose } from "../../../report/markdown.ts";
import { call, readPage, unless, type Connection } from "../client.ts";
import { createAccounts } from "../facts/accounts.ts";
import { readBranch, readPullReply, readTimeline, type BranchReply, type EventReply } from "../facts/replies.ts";
import { readStatuses, type StatusReply } from "../facts/results.ts";
import { gateOf, isGated, labelOf, MERGE_LABEL } from "../rule-pins.ts";
import { postStatus, pullPage, showComment, statusText } from "./posts.ts";

/** The context of the statuses in which a user names a method, and the gate answers an ask. */
export const ASK_CONTEXT = "ordergate merge";
export const METHOD_TEXTS = { merge: "Asks for a merge commit.", squash: "Asks for a squash merge." } as const;
export const HELD_TEXT = "The gate will merge this once it passes.";

/** It starts the comment that says what is in the way. */
export const ASK_MARK = "<!-- ordergate:merge -->";

const LabelReply = z.object({ id: z.number(), name: z.string() });
type Label = z.infer<typeof LabelReply>;

/** Whether the branch's own rule names this account as the gate, lets it merge, and takes no push even from it. */
export function isProtectedFor(branch: BranchReply | undefined, gate: Login): boolean {
  if (!branch || !isGated(branch)) return false;
  return sameAccount(gateOf(branch), gate) && branch.user_can_merge && !branch.user_can_push;
}

export function notProtected(base: string): string {
  return `The gate merges only into branches that its own rule names, and ${quoted(base)} is not one.`;
}

type AskEntry = EventReply & { retargeted: boolean; pushedTo: boolean };

/** The entry in which the label was put on, if it is still on, and whether the target or the head has changed since. */
export async function readAskEntry(
  connection: Connection,
  number: number,
  label: number,
): Promise<AskEntry | undefined> {
  const timeline = await readTimeline(connection, number);
  const last = timeline.findLast((event) => event.type === "label" && event.label?.id === label);
  if (last?.body !== "1") return undefined;
  const since = timeline.filter(({ id }) => id > last.id).map(({ type }) => type);
  return { ...last, retargeted: since.includes("change_target_branch"), pushedTo: since.includes("pull_push") };
}

/** The gate's answer links to the ask that it is for. Accounts may reach one server by different addresses. */
export function isAnswerTo({ target_url: link }: StatusReply, ask: { id: number } | undefined): boolean {
  return link.endsWith(anchorOf(ask));
}

function anchorOf(ask: { id: number } | undefined): string {
  return `#event-${ask?.id ?? 0}`;
}

export async function removeLabel(connection: Connection, index: number, id: number): Promise<void> {
  await unless(["missing", "rejected"], call(connection, "DELETE", "/issues/{index}/labels/{id}", { index, id }));
}

/** Why the label itself, or the branch, is not one that the gate can act on. */
function setupFault(label: Label, base: string, branch: BranchReply | undefined, gate: Login): string | undefined {
  if (!isProtectedFor(branch, gate)) {
    const protect = 'run "ordergate protect --branch" with its name';
    const next = gateOf(branch)
      ? `have an admin check what it holds, and ${protect}`
      : `merge it yourself, or have an admin ${protect}`;
    return `${notProtected(base)} Next: ${next}.`;
  }
  if (label.id === labelOf(branch) && label.name === MERGE_LABEL) return undefined;
  const problem =
    label.name === MERGE_LABEL
      ? "It is not the label that the branch's rule names, and any label can be given its name."
      : `It is the merge label, renamed to ${quoted(label.name)}.`;
  return `${problem} Next: set the label that "ordergate protect" made, or have an admin run that again.`;
}

async function askerFault(connection: Connection, ask: AskEntry | undefined): Promise<string | undefined> {
  const again = "Next: have someone who can push set it again.";
  if (ask?.user === undefined) return `Nothing shows who set it. ${again}`;
  if (ask.retargeted) return `The target has changed since it was set. ${again}`;
  const canPush = await createAccounts(connection).canPush(ask.user);
  if (canPush === true) return undefined;
  if (canPush === false) return `${quoted(ask.user)} set it, and can't push to this repository. ${again}`;
  const teams = canPush.hiddenTeams.map(quoted).join(", ");
  return `The gate can't tell whether ${quoted(ask.user)}, who set it, can push. Next: add the gate's account to ${teams || "the repository's admins"}.`;
}

function textOf(answer: AskAnswer): string {
  if (!("message" in answer)) return answer.result === "held" ? HELD_TEXT : "The gate merged this.";
  return answer.result === "void"
    ? `The gate took the merge label off. ${answer.message}`
    : `Not merged yet. ${answer.message} The gate merges once that clears, while the label is on.`;
}

async function readAsk(connection: Connection, gate: Login, number: number): Promise<MergeAsk | undefined> {
  const listed = call(connection, "GET", "/issues/{index}/labels", { index: number });
  const { items: labels } = await readPage(LabelReply, listed);
  const pull = labels.length > 0 ? await readPullReply(connection, number) : undefined;
  if (pull?.state !== "open") return undefined;
  const [head, base] = [pull.head.sha, pull.base.ref];
  const branch = await readBranch(connection, base);
  // The rule's label counts under any name, so that nobody is led to set it as another.
  const label = labels.find(({ id }) => id === labelOf(branch)) ?? labels.find(({ name }) => name === MERGE_LABEL);
  if (!label) return undefined;

  const readEntry = (): Promise<AskEntry | undefined> => readAskEntry(connection, number, label.id);
  const [entry, statuses = []] = await Promise.all([readEntry(), readStatuses(connection, head, ASK_CONTEXT)]);
  const newestOf = (login: Login | undefined, link: RegExp): StatusReply | undefined =>
    statuses.find(({ creator, target_url: to }) => sameAccount(creator, login) && link.test(to));
  const wished = newestOf(entry?.user, RegExp(`/${number}$`));
  const shown = newestOf(gate, RegExp(`/${number}#`));
  return {
    by: entry?.user,
    head,
    base,
    method: (["merge", "squash"] as const).find((method) => METHOD_TEXTS[method] === wished?.description),
    waited: !!entry?.pushedTo || (shown?.description === HELD_TEXT && isAnswerTo(shown, entry)),
    fault: setupFault(label, base, branch, gate) ?? (await askerFault(connection, entry)),

    async stands() {
      const now = await readEntry();
      return now !== undefined && now.id === entry?.id && !now.retargeted;
    },

    async answer(answer) {
      const text = textOf(answer);
      const link = pullPage(connection, number) + anchorOf(entry);
      const isShown = shown
        ? isAnswerTo(shown, entry) && shown.description === statusText(text)
        : answer.result === "merged";
      await showComment(connection, { number, gate, mark: ASK_MARK }, "message" in answer ? prose(text) : undefined);
      // A warning satisfies a required check, so this status is never itself in the way.
      const state = answer.result === "merged" ? "success" : "warning";
      if (!isShown)
        await postStatus(connection, head, { context: ASK_CONTEXT, state, description: text, target_url: link });
      if (answer.result === "void" && (await readEntry())?.id === entry?.id)
        await removeLabel(connection, number, label.id);
    },
  };
}

/** People ask with a label, and the timeline says who set it. */
export function createAsks(connection: Connection, gate: Login): MergeAsks {
  return { read: (number) => readAsk(connection, gate, number) };
}
