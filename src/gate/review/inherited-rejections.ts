import type { JudgedOrder, Verdict } from "../../model/decision.ts";
import type { Login, Time } from "../../model/facts.ts";
import type { EarlierPull } from "../../model/question.ts";
import { erasOf } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { aboutEarlier, earlierPulls, wentElsewhere } from "../order/earlier-pulls.ts";
import { isSecondParty, isValid, signaturesInReviews } from "../order/signatures.ts";
import { orderVersions } from "../order/versions.ts";
import { isRejection, newestOpinions, weighRejection } from "./rejections.ts";

/** Each costs a call to read. */
const MAX_EARLIER_PULLS = 50;

/** A pull request of the branch, and the commits and orders that it has held. Those are absent when some can't be read. */
interface Work {
  inquiry: Inquiry;
  held?: Set<string>;
}

function workOf(inquiry: Inquiry): Work {
  const { all, incomplete } = orderVersions(inquiry);
  if (incomplete || inquiry.pull.overflowing.length > 0) return { inquiry };
  const commits = erasOf(inquiry)?.flatMap((era = []) => era.map(({ oid }) => oid)) ?? [];
  return { inquiry, held: new Set([...commits, ...all.map(({ blob }) => blob)]) };
}

function overlap({ held: one }: Work, { held: other }: Work): boolean {
  return !one || !other || [...one].some((oid) => other.has(oid));
}

/** The branch's pull requests that landed nothing here, or none when no request for changes could come from them. */
function readEarlier(inquiry: Inquiry): Inquiry[] | "too-many" {
  const read = (pulls: EarlierPull[]): Inquiry[] => inquiry.each(pulls, (one) => aboutEarlier(inquiry, one));
  const all = earlierPulls(inquiry);
  // A long-lived branch merges elsewhere all the time, and what came before its last merge here was answered for then.
  const landedAt = all.find((one) => one.merged && !wentElsewhere(inquiry, one))?.closedAt ?? -Infinity;
  const earlier = all.filter(
    (one) => !one.merged || (one.maybeRejected && wentElsewhere(inquiry, one) && one.closedAt > landedAt),
  );
  const suspects = earlier.filter(({ maybeRejected }) => maybeRejected);
  if (suspects.length > MAX_EARLIER_PULLS) return "too-many";
  const pulls = read(suspects).map((one) => one.pull);
  if (pulls.some(({ overflowing }) => overflowing.includes("reviews"))) return "too-many";
  if (!pulls.some(({ reviews }) => newestOpinions(reviews).some(isRejection))) return [];
  return earlier.length > MAX_EARLIER_PULLS ? "too-many" : read(earlier);
}

/** This pull request, then each that shares a commit or an order with it, directly or through others. */
function sameWork(inquiry: Inquiry, earlier: Inquiry[]): Work[] {
  const all = inquiry.each([inquiry, ...earlier], workOf);
  const linked = new Set(all.slice(0, 1));
  for (const work of linked) for (const other of all) if (overlap(work, other)) linked.add(other);
  return [...linked];
}

/** The second party who has signed an order on another pull request since changes were requested `on` one. */
function laterSigner(order: JudgedOrder | undefined, works: Work[], on: Inquiry, since: Time): Login | undefined {
  const pulls = works.map(({ inquiry }) => inquiry);
  const isSecond = (login: Login): boolean => pulls.every((one) => isSecondParty(one, login));
  const byReviews = on.each(pulls, (one) =>
    one === on ? [] : signaturesInReviews(one).filter((it) => isValid(it) && (it.at ?? 0) > since && isSecond(it.by)),
  );
  const [byReview] = byReviews.flat();
  if (byReview) return byReview.by;
  if (order?.signature?.how !== "commit") return undefined;
  // A commit's date is its author's to choose, so it is later only if its order is new since that pull request.
  const before = works.filter(({ inquiry }) => (inquiry.pull.number ?? 0) <= (on.pull.number ?? 0));
  const isLater = before.every(({ held }) => held && !held.has(order.blob));
  return isLater && isSecond(order.signature.by) ? order.signature.by : undefined;
}

/** The requests for changes from earlier pull requests with the same work, each its reviewer's last word on that work. */
export function inheritedRejections(inquiry: Inquiry, order: JudgedOrder | undefined): Verdict[] {
  const earlier = readEarlier(inquiry);
  if (earlier === "too-many") {
    inquiry.refuse({
      code: "pull-too-large",
      message: `This branch's earlier pull requests are more than the gate can read, and a request for changes may stand on one.`,
      next: "open a pull request from a branch of another name, or use an override.",
    });
    return [];
  }
  if (earlier.length === 0) return [];
  const works = sameWork(inquiry, earlier);
  const reviews = works.flatMap(({ inquiry: on }) => on.pull.reviews.map((review) => ({ ...review, on })));
  const opinions = newestOpinions(reviews.sort((one, other) => one.at - other.at));
  const inherited = opinions.filter((review) => review.on !== inquiry && isRejection(review));
  return inquiry.each(inherited, (review) => {
    const verdict = weighRejection(inquiry, review, review.on);
    const signer = verdict.verdict === "reject" && laterSigner(order, works, review.on, review.at);
    return signer ? { ...verdict, counted: false, why: `@${signer} has signed the order since` } : verdict;
  });
}
