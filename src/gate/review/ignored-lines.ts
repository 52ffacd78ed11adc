import { signatureLine, type JudgedOrder } from "../../model/decision.ts";
import type { Review } from "../../model/facts.ts";
import { quoted } from "../../model/finding.ts";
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

/** What a line was meant as, why it isn't one, and the next step. It has its effect when there is no `why`. */
interface Miss {
  meant: string;
  why: string | undefined;
  next: string;
}

function missedOverride(inquiry: Inquiry, review: Review, { problem }: Line): Miss {
  const why = problem ?? (overrideReason(review) ? whyOverrideIsVoid(inquiry, review) : "the line has no reason");
  const next = `have someone in "review.override" review this head with the line "- override: <reason>".`;
  return { meant: "an override", why, next };
}

function missedSignature(inquiry: Inquiry, review: Review, line: Line, order?: JudgedOrder): Miss | undefined {
  const { coordinators } = inquiry.policy.order;
  const id = /^\W*([\da-f]{7,64})\b/i.exec(line.value)?.[1]?.toLowerCase();
  if (!id || !order || order.signature?.secondParty) return undefined;
  const meant = "a signature";
  if (coordinators.length === 0) {
    const next = "list them there, in the policy, or have a reviewer approve.";
    return { meant, why: `"order.coordinators" lists nobody`, next };
  }
  const next = `have a coordinator submit a review with the line "${signatureLine(order.blob)}", or run "ordergate sign".`;
  if (line.problem) return { meant, why: line.problem, next };
  const kind = id.length === order.blob.length ? "another text's blob id, and not that" : "not the full blob id";
  if (id !== order.blob) return { meant, why: `${quoted(id)} is ${kind} of the present order`, next };
  if (isListed(inquiry, coordinators, review.author)) return undefined;
  return { meant, why: `they are not in "order.coordinators"`, next };
}

function missedVerdict({ pull }: Inquiry, review: Review, { value, problem }: Line): Miss | undefined {
  const word = /^\W*(accept.with.conditions|accept|reject)/i.exec(value)?.[1]?.toLowerCase();
  const newer = pull.reviews.slice(pull.reviews.indexOf(review) + 1);
  const replaced = newer.some(({ author, state }) => sameAccount(author, review.author) && state !== "commented");
  if (!word || replaced || review.state === "dismissed") return undefined;
  if (review.state !== (word === "reject" ? "changes-requested" : "approved")) {
    const kinds = { commented: "a comment", approved: "an approval", "changes-requested": "a request for changes" };
    const next = `have them ${word === "reject" ? "request changes" : "approve"} in a review, or run "ordergate verdict".`;
    return { meant: `the verdict ${quoted(word)}`, why: `the review is ${kinds[review.state]}`, next };
  }
  const next = `have them approve with the line "- verdict: accept-with-conditions".`;
  return word.endsWith("conditions") ? { meant: "a condition", why: problem, next } : undefined;
}

function linesOf({ body }: Review): Line[] {
  const near = readNearBullets(body, KEYS).map((line) => ({ ...line, problem: `the line ${line.problem}` }));
  return [...near, ...readBullets(body, KEYS)];
}

/** A notice for each account's last try at an override, a signature or a verdict, if it has no effect. It costs no call. */
export function noteIgnoredLines(inquiry: Inquiry, order?: JudgedOrder): void {
  const listed = [...inquiry.policy.review.reviewers, ...inquiry.policy.order.coordinators];
  const hasVoice = ({ author, canPush }: Review): boolean | undefined =>
    author !== undefined && (isBot(author, inquiry.conventions) ? isListed(inquiry, listed, author) : canPush);
  const tries = inquiry.pull.reviews
    .filter((review) => review.body !== "" && hasVoice(review))
    .slice(-MOST_REVIEWS_READ)
    .flatMap((review) => linesOf(review).map((line) => [`${review.author} ${line.key}`, { review, line }] as const));
  for (const { review, line } of new Map(tries).values()) {
    const rule = line.key === "override" ? missedOverride : line.key === "order" ? missedSignature : missedVerdict;
    const miss = inquiry.ifAtHand(() => rule(inquiry, review, line, order));
    if (!miss?.why) continue;
    const message = `A review by @${review.author} seems meant to give ${miss.meant}, and doesn't: ${miss.why}.`;
    inquiry.notice({ code: "review-line-ignored", message, next: miss.next });
  }
}
