import type { JudgedOrder, Verdict } from "../../model/decision.ts";
import type { Login, Review } from "../../model/facts.ts";
import type { Finding } from "../../model/finding.ts";
import type { EarlierPull } from "../../model/question.ts";
import type { Inquiry } from "../inquiry.ts";
import { aboutEarlier, earlierPulls, wentElsewhere } from "../order/earlier-pulls.ts";
import { erasOf, orderVersions } from "../order/earlier-versions.ts";
import { isSecondParty, reviewSignatures } from "../order/signature.ts";
import { isRejection, newestOpinions, weighRejection } from "./rejection.ts";

/** Each costs a call to read. */
const MAX_EARLIER_PULLS = 50;

const TOO_LARGE: Finding = {
  code: "pull-too-large",
  message:
    "This branch's earlier pull requests are more than the gate can read, and a request for changes may stand on one.",
  next: "open a pull request from a branch of another name, or use an override.",
};

/** A pull request of the branch, and the commits and orders that it has held. Those are absent when some can't be read. */
interface Work {
  inquiry: Inquiry;
  held?: Set<string>;
}

function workOf(inquiry: Inquiry): Work {
  const eras = erasOf(inquiry);
  const versions = orderVersions(inquiry);
  if (!eras || versions.incomplete || inquiry.pull.overflowing.length > 0) return { inquiry };
  const commits = eras.flatMap((era = []) => era.map(({ oid }) => oid));
  return { inquiry, held: new Set([...commits, ...versions.all.map(({ blob }) => blob)]) };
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
  const all = inquiry.each([inquiry, ...earlier], (one) => workOf(one));
  const linked = new Set(all.slice(0, 1));
  for (const work of linked) for (const other of all) if (overlap(work, other)) linked.add(other);
  return [...linked];
}

/** The second party who has signed an order on another pull request since changes were requested `on` one. */
function laterSigner(
  inquiry: Inquiry,
  order: JudgedOrder | undefined,
  works: Work[],
  on: Work,
  { at }: Review,
): Login | undefined {
  const [byReview] = inquiry.gather(
    works.filter((work) => work !== on),
    (work) =>
      reviewSignatures(work.inquiry).filter(
        (one) => one.at > at && works.every((any) => isSecondParty(any.inquiry, one.by)),
      ),
  );
  if (byReview) return byReview.by;
  if (order?.signature?.how !== "commit") return undefined;
  // A commit's date is its author's to choose, so it is later only if its order is new since that pull request.
  const { by } = order.signature;
  const before = works.filter((work) => (work.inquiry.pull.number ?? 0) <= (on.inquiry.pull.number ?? 0));
  const isLater = before.every(({ held }) => held && !held.has(order.blob));
  return isLater && works.every((any) => isSecondParty(any.inquiry, by)) ? by : undefined;
}

/** The requests for changes from earlier pull requests with the same work, each its reviewer's last word on that work. */
export function inheritedRejections(
  inquiry: Inquiry,
  order: JudgedOrder | undefined,
): { verdicts: Verdict[]; refusal?: Finding } {
  const earlier = readEarlier(inquiry);
  if (earlier === "too-many") return { verdicts: [], refusal: TOO_LARGE };
  if (earlier.length === 0) return { verdicts: [] };
  const works = sameWork(inquiry, earlier);
  const reviews = works.flatMap((on) => on.inquiry.pull.reviews.map((review) => ({ ...review, on })));
  const inherited = newestOpinions(reviews.sort((one, other) => one.at - other.at)).filter(
    (review) => review.on.inquiry !== inquiry && isRejection(review),
  );
  const verdicts = inquiry.each(inherited, (review) => {
    const verdict = weighRejection(inquiry, review, review.on.inquiry);
    const signer = verdict.verdict === "reject" ? laterSigner(inquiry, order, works, review.on, review) : undefined;
    return signer ? { ...verdict, counted: false, why: `@${signer} has signed the order since` } : verdict;
  });
  return { verdicts };
}
