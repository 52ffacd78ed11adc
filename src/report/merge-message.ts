import { DIRECTIVE } from "../gate/order/task.ts";
import type { Decision } from "../model/decision.ts";
import { describeValue, duration } from "../model/describe-value.ts";
import { codesOf } from "../model/finding.ts";
import { inert } from "./escape.ts";

const DIRECTIVES = new RegExp(DIRECTIVE, "gi");
const HARMLESS_MARKS: Record<string, string> = { "[": "(", "]": ")", ":": "=", "*": "·" };

/** An `@` inside a word, as in an e-mail address, mentions nobody. */
const MENTION = /(?<![a-z\d])@(?=[a-z\d])/gi;

/** Git takes these for a comment, or for the start of a patch, and reads no trailer past them. */
const ENDS_MESSAGE = /^(?:#|---)/;

/** Some tools find trailers on any line. A subject such as `fix: …` is left alone. */
const LIKE_A_TRAILER = {
  body: /^(?:[\w-]+|BREAKING CHANGE)\s*:/,
  subject: /^(?:[\w-]+-by|(?:order|ordergate|return)-[\w-]+)\s*:/i,
};

/** One line that mentions nobody, and that neither a terminal nor a CI service obeys. */
function commitText(text: string): string {
  return inert(text.trim())
    .replace(DIRECTIVES, (directive) => directive.replace(/[[\]:*]/g, (mark) => HARMLESS_MARKS[mark] ?? mark))
    .replace(MENTION, "@\u200B");
}

function line(text: string, place: keyof typeof LIKE_A_TRAILER): string {
  const safe = commitText(text);
  return ENDS_MESSAGE.test(safe) || LIKE_A_TRAILER[place].test(safe) ? `"${safe}"` : safe;
}

function trailersOf(decision: Decision): string[] {
  const { state, mode, refusals, pull, order, verdicts, override, return: returned } = decision;
  const record = order?.record ?? {};
  const total = returned?.total;
  // Spend and time are totals, so with several rounds the ceilings' totals go with them.
  const several = total && total.rounds > 1 ? total : undefined;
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
    "Order-Cap-USD": record["cap-usd"],
    "Order-Wall": describeValue(record, "wall"),
    "Ordered-by": order?.signedBy,
    "Return-Blob": returned?.blob,
    "Return-Model": returned?.record.model,
    "Return-Backend": returned?.record.backend,
    "Return-Spent-USD": total?.["spent-usd"],
    "Return-Elapsed": total?.elapsed && duration(total.elapsed.seconds),
    "Return-Ended": returned?.record.ended,
    "Return-Rounds": several?.rounds,
    "Return-Total-Cap-USD": several?.["cap-usd"],
    "Return-Total-Wall": several && describeValue(several, "wall"),
    "Return-Figures": returned?.figures,
    "Attested-by": returned?.attestedBy,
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
    [values ?? []].flat().map((value) => `${key}: ${commitText(String(value))}`),
  );
}

/** The merge commit's message, whose body ends with the trailers. With no task that may stand as the subject, the pull request's title does. */
export function mergeMessage(decision: Decision): { subject: string; body: string } {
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
