import { setTimeout as sleep } from "node:timers/promises";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import { shortOid } from "../../../model/finding.ts";
import type { MergeMethod, MergeReply, PullState } from "../../../platform/merger.ts";
import { call, unless, type Connection } from "../client.ts";
import { readPullReply, readTimeline } from "../facts/replies.ts";
import { readStatuses } from "../facts/results.ts";
import { MERGE_LABEL } from "../rule-pins.ts";
import { ASK_CONTEXT, HELD_TEXT, isAnswerTo, METHOD_TEXTS, readAskEntry, removeLabel } from "./asks.ts";
import { postStatus, pullPage } from "./posts.ts";
import { readMergedHead } from "./read-merge.ts";

/** In milliseconds. */
const POLL = { first: 200, slowest: 2000, inAll: 2 * 60_000 };

interface Asking {
  /** As it was judged. */
  pull: PullState;
  method: MergeMethod;
  gate: Login;
  label: number;
}

const declined = (message: string): MergeReply => ({ result: "declined", message });

/** What has come of the ask, if anything has. */
async function readOutcome(
  connection: Connection,
  { pull, gate, label }: Asking,
  ask: { id: number },
): Promise<MergeReply | undefined> {
  const { number, head, base } = pull;
  // The gate answers before it takes the label off, so the label is looked at first.
  const entry = await readAskEntry(connection, number, label);
  const [now, statuses] = await Promise.all([
    readPullReply(connection, number),
    readStatuses(connection, head, ASK_CONTEXT),
  ]);
  if (now?.merged) {
    const landed = await readMergedHead(connection, number);
    if (landed === head && now.base.ref === base)
      return { result: "merged", commit: now.merge_commit_sha ?? undefined };
    const message = `#${number} was merged at ${shortOid(landed)} into ${now.base.ref}, which is not what this command judged.`;
    return { result: "misplaced", message };
  }
  if (now?.state !== "open" || now.head.sha !== head || now.base.ref !== base) {
    // The label would outlive a push, and this ask was for one head.
    if (entry?.id === ask.id) await removeLabel(connection, number, label);
    return declined("The pull request was closed or changed meanwhile.");
  }
  const answer = statuses?.find((status) => sameAccount(status.creator, gate) && isAnswerTo(status, ask))?.description;
  if (answer === HELD_TEXT) {
    return declined(
      "The gate's own evaluation holds it, as its comment explains. It merges once that passes, while the label is on.",
    );
  }
  if (answer !== undefined) return declined(answer);
  return entry ? undefined : declined(`Someone took the label ${MERGE_LABEL} off.`);
}

/** Sets the label, for an account that may not merge, and waits for what the gate makes of it. */
export async function askGate(connection: Connection, asking: Asking): Promise<MergeReply> {
  const { pull, method, label } = asking;
  const { number: index } = pull;
  const wish = { context: ASK_CONTEXT, description: METHOD_TEXTS[method], target_url: pullPage(connection, index) };
  await postStatus(connection, pull.head, { ...wish, state: "success" });
  // Setting a label that is on does nothing, and the gate would not hear of it.
  await removeLabel(connection, index, label);
  await call(connection, "POST", "/issues/{index}/labels", { index, body: { labels: [label] } });
  const timeline = await readTimeline(connection, index);
  const ask = timeline.findLast((event) => event.label?.id === label && event.body === "1");
  if (!ask) return declined(`The label ${MERGE_LABEL} is gone. An admin's "ordergate protect" restores it.`);

  const deadline = Date.now() + POLL.inAll;
  for (let pause = POLL.first; Date.now() < deadline; pause = Math.min(1.5 * pause, POLL.slowest)) {
    await sleep(pause);
    const outcome = await unless(["unanswered", "limited"], readOutcome(connection, asking, ask));
    if (outcome) return outcome;
  }
  const message = `The label ${MERGE_LABEL} is set, but the gate has not answered. It merges when "ordergate serve" next looks, unless the label is taken off.`;
  return { result: "unconfirmed", message };
}
