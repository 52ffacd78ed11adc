import type { Decision, JudgedReturn } from "../model/decision.ts";
import { describeValue, duration } from "../model/describe-value.ts";
import { codesOf } from "../model/finding.ts";
import { commitText } from "./commit-text.ts";

export interface MergeMessage {
  subject: string;
  /** It ends with the trailers. */
  body: string;
}

/** Git takes these for a comment, or for the start of a patch, and reads no trailer past them. */
const ENDS_MESSAGE = /^(?:#|---)/;

/** Some tools find trailers on any line. A subject such as `fix: …` is left alone. */
const LIKE_A_TRAILER = {
  body: /^(?:[\w-]+|BREAKING CHANGE)\s*:/,
  subject: /^(?:[\w-]+-by|(?:order|ordergate|return)-[\w-]+)\s*:/i,
};

function line(text: string, place: keyof typeof LIKE_A_TRAILER): string {
  const safe = commitText(text);
  return ENDS_MESSAGE.test(safe) || LIKE_A_TRAILER[place].test(safe) ? `"${safe}"` : safe;
}

/** Spend and time are totals, so with several rounds the ceilings' totals go with them. */
function returnTrailers({
  blob,
  record,
  total,
  figures,
  attestedBy,
}: JudgedReturn): Record<string, string | undefined> {
  return {
    "Return-Blob": blob,
    "Return-Model": record.model,
    "Return-Backend": record.backend,
    "Return-Spent-USD": total["spent-usd"]?.toString(),
    "Return-Elapsed": total.elapsed && duration(total.elapsed.seconds),
    "Return-Ended": record.ended,
    ...(total.rounds > 1 && {
      "Return-Rounds": String(total.rounds),
      "Return-Total-Cap-USD": total["cap-usd"]?.toString(),
      "Return-Total-Wall": total.wall && duration(total.wall.seconds),
    }),
    "Return-Figures": figures,
    "Attested-by": attestedBy,
  };
}

function trailersOf(decision: Decision): string[] {
  const { state, mode, refusals, pull, order, verdicts, override } = decision;
  const record = order?.record ?? {};
  const reviewers = verdicts
    .filter(({ counted, verdict }) => counted && verdict.startsWith("accept"))
    .map(({ reviewer, verdict }) => (verdict === "accept" ? reviewer : `${reviewer} (with conditions)`));
  const trailers = {
    "Order-Path": order?.path,
    "Order-Blob": order?.blob,
    "Order-Base": record.base?.name,
    "Order-Fork-Point": record.base?.["fork-point"],
    "Order-Model": record.model,
    "Order-Backend": record.backend,
    "Order-Cap-USD": record["cap-usd"]?.toString(),
    "Order-Wall": describeValue(record, "wall"),
    "Ordered-by": order?.signedBy,
    ...(decision.return && returnTrailers(decision.return)),
    "Reviewed-by": reviewers,
    "Overridden-by": override?.by,
    "Ordergate-Override-Reason": override?.reason,
    "Ordergate-Overruled": codesOf(override?.overruled ?? []),
    "Ordergate-State": state,
    "Ordergate-Mode": mode === "observe" ? mode : undefined,
    "Ordergate-Would-Hold": codesOf(refusals),
    "Ordergate-Pull": `#${pull.number}`,
    "Ordergate-Head": pull.head,
  };
  return Object.entries(trailers).flatMap(([key, values]) =>
    [values ?? []].flat().map((value) => `${key}: ${commitText(value)}`),
  );
}

/** The merge commit's message. With no task that may stand as the subject, the pull request's title does. */
export function mergeMessage(decision: Decision): MergeMessage {
  const { subject, pull, order, state, rounds = [order?.record ?? {}] } = decision;
  const [{ task, reason } = {}, ...later] = rounds;
  const paragraphs = [
    task !== subject && task,
    reason,
    ...later.flatMap((round, index) => [
      `Round ${index + 2}: ${round.task ?? ""}`,
      round.reason !== rounds[index]?.reason && round.reason,
    ]),
    !order && state === "exempt" && "The policy exempts this pull request's author from needing an order.",
    !order && state === "overridden" && "The gate was overruled, and no order was read.",
  ].flatMap((text) => (text ? [line(text, "body")] : []));
  return {
    subject: line(subject ?? pull.title ?? "", "subject") || `Merge pull request #${pull.number}`,
    body: [...paragraphs, trailersOf(decision).join("\n")].join("\n\n"),
  };
}
