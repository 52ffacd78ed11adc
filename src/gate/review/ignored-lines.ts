import { signatureLine, type JudgedOrder } from "../../model/decision.ts";
import type { Review } from "../../model/facts.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import { readBullets, readNearBullets } from "../../order/read-bullets.ts";
import { isBot, isListed, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { overrideReason, whyOverrideIsVoid } from "./override.ts";

const KEYS = ["override", "order", "verdict"];
const MOST_REVIEWS_READ = 30;

/** A line of a review's body. `problem` is set when it is only nearly `- key: value`. */
interface Line {
  key: string;
  value: string;
  problem?: string;
}

/** What the line was meant as, why it isn't one, and the next step. */
type Miss = [meant: string, why: string, next: string];

function missedOverride(inquiry: Inquiry, review: Review, { problem }: Line): Miss | undefined {
  const why = problem ?? (overrideReason(review) ? whyOverrideIsVoid(inquiry, review) : "the line has no reason");
  if (!why) return undefined;
  return [
    "an override",
    why,
    `have someone in "review.override" review this head with the line "- override: <reason>".`,
  ];
}

function missedSignature(inquiry: Inquiry, review: Review, line: Line, order?: JudgedOrder): Miss | undefined {
  const id = /^\W*([\da-f]{7,64})\b/i.exec(line.value)?.[1]?.toLowerCase();
  if (!id || !order || order.signature?.secondParty) return undefined;
  if (inquiry.policy.order.coordinators.length === 0) {
    return [
      "a signature",
      `"order.coordinators" lists nobody`,
      "list them there, in the policy, or have a reviewer approve.",
    ];
  }
  const next = `have a coordinator submit a review with the line "${signatureLine(order.blob)}", or run "ordergate sign".`;
  if (line.problem) return ["a signature", line.problem, next];
  if (id !== order.blob) {
    const isFull = id.length === order.blob.length;
    return [
      "a signature",
      `${quoted(id)} is ${isFull ? "another text's blob id, and not that" : "not the full blob id"} of the present order`,
      next,
    ];
  }
  if (isListed(inquiry, inquiry.policy.order.coordinators, review.author)) return undefined;
  return ["a signature", `they are not in "order.coordinators"`, next];
}

function missedVerdict({ pull }: Inquiry, review: Review, { value, problem }: Line): Miss | undefined {
  const word = /^\W*(accept.with.conditions|accept|reject)/i.exec(value)?.[1]?.toLowerCase();
  const newer = pull.reviews.slice(pull.reviews.indexOf(review) + 1);
  const replaced = newer.some(({ author, state }) => sameAccount(author, review.author) && state !== "commented");
  if (!word || replaced || review.state === "dismissed") return undefined;
  const next = `have them ${word === "reject" ? "request changes" : "approve"} in a review, or run "ordergate verdict".`;
  if (review.state !== (word === "reject" ? "changes-requested" : "approved")) {
    const kinds = { commented: "a comment", approved: "an approval", "changes-requested": "a request for changes" };
    return [`the verdict ${quoted(word)}`, `the review is ${kinds[review.state]}`, next];
  }
  if (!problem || !word.endsWith("conditions")) return undefined;
  return ["a condition", problem, `have them approve with the line "- verdict: accept-with-conditions".`];
}

function linesOf({ body }: Review): Line[] {
  const near = readNearBullets(body, KEYS).map((line) => ({ ...line, problem: `the line ${line.problem}` }));
  return [...near, ...readBullets(body, KEYS)];
}

/** A notice for each account's last try at an override, a signature or a verdict, if it has no effect. It costs no call. */
export function ignoredLines(inquiry: Inquiry, order?: JudgedOrder): Finding[] {
  const listed = [...inquiry.policy.review.reviewers, ...inquiry.policy.order.coordinators];
  const hasVoice = ({ author, canPush }: Review): boolean | undefined =>
    author !== undefined && (isBot(author, inquiry.facts.conventions) ? isListed(inquiry, listed, author) : canPush);
  const tries = inquiry.pull.reviews
    .filter((review) => review.body !== "" && hasVoice(review))
    .slice(-MOST_REVIEWS_READ)
    .flatMap((review) => linesOf(review).map((line) => [`${review.author} ${line.key}`, { review, line }] as const));
  return [...new Map(tries).values()].flatMap(({ review, line }) => {
    const rule = line.key === "override" ? missedOverride : line.key === "order" ? missedSignature : missedVerdict;
    const miss = inquiry.ifAtHand((aside) => rule(aside, review, line, order));
    if (!miss) return [];
    const [meant, why, next] = miss;
    const message = `A review by @${review.author} seems meant to give ${meant}, and doesn't: ${why}.`;
    return [{ code: "review-line-ignored", message, next }];
  });
}
