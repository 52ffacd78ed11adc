import { signatureLine, type JudgedOrder } from "../../model/decision.ts";
import { named, quoted } from "../../model/finding.ts";
import { tooLarge } from "../../model/size-limits.ts";
import type { Inquiry } from "../inquiry.ts";
import { isOnPresentDiff } from "../review/coverage.ts";
import { judgeEarlierUse } from "./earlier-pulls.ts";
import { isCarried } from "./find-order.ts";
import type { Order } from "./read-order.ts";
import { isSecondParty, isValid, retires, signaturesOf, type Signature } from "./signatures.ts";
import { buildsOn, orderVersions, type OrderVersions, type Version } from "./versions.ts";

/** What the order's versions and their signatures come to. */
export interface OrderHistory {
  versions: OrderVersions;
  /** Earlier versions that no second party has signed a successor to, oldest first. */
  binding: Order[];
  /** Whether such a version may have existed, and can't be fetched. */
  lost: boolean;
  /** All of them, the void and the retired ones too. */
  signatures: Signature[];
  /** The one that covers the present order. */
  signature?: JudgedOrder["signature"];
}

/** Whether a version is shown to have been there when a signature was given. */
function precedes(inquiry: Inquiry, version: Version, signature: Signature, all: Version[]): boolean {
  const { headRewrites, head } = inquiry.pull;
  const signed = signature.version ?? all.find(({ blob }) => blob === signature.blob);
  if (!signed) return false;
  // The date of a commit that nobody signed is its author's to choose.
  if (signed.era > version.era || buildsOn(signed, version)) return true;
  const { review } = signature;
  if (!review) return false;
  if ((headRewrites[version.era]?.at ?? Infinity) < review.at) return true;
  return (
    review.commit === head.oid && headRewrites.every(({ at }) => at < review.at) && isOnPresentDiff(inquiry, review)
  );
}

/** Whether a signature replaces a version. It doesn't where that version has been signed again since. */
function releases(inquiry: Inquiry, later: Signature, version: Version, all: Version[], valid: Signature[]): boolean {
  const own = valid.filter(({ blob }) => blob === version.blob);
  if (later.blob === version.blob || own.some((one) => retires(one, later))) return false;
  return own.some((one) => retires(later, one)) || precedes(inquiry, version, later, all);
}

function whyRetired(signature: Signature, all: Signature[]): string | undefined {
  const later = all.find((other) => !other.doubtful && retires(other, signature));
  if (!later) return undefined;
  return later.blob === undefined
    ? `is followed by a review of @${later.by}'s that another account edited, and that may have signed another version`
    : `was retired when @${later.by} signed another version`;
}

/** The valid signatures on the present order that nothing has retired. An order that needs one and has none is refused. */
function coveringSignatures(inquiry: Inquiry, order: Order, signatures: Signature[]): Signature[] {
  const { coordinators } = inquiry.policy.order;
  const onOrder = signatures.filter(({ blob, doubtful }) => blob === order.blob && !doubtful);
  const retiredEarlier = judgeEarlierUse(inquiry, order, onOrder);
  const faultOf = (one: Signature): string | undefined =>
    one.voided ?? whyRetired(one, signatures) ?? retiredEarlier.get(one);
  const covering = onOrder.filter((one) => faultOf(one) === undefined);
  if (covering.length === 0 && coordinators.length > 0) {
    const reasons = new Set(onOrder.map((one) => ` The signature by @${one.by} ${faultOf(one)}.`));
    if (onOrder.length === 0 && signatures.some(isValid)) reasons.add(" It has changed since it was signed.");
    inquiry.refuse({
      code: "order-unsigned",
      message: `The order's present content has no signature by ${named(coordinators)}.${[...reasons].join("")}`,
      next: `have a coordinator run "ordergate sign", or submit a review of any kind with the line ${quoted(signatureLine(order.blob))}.`,
      path: order.path,
    });
  }
  // A coordinator may have replaced the order, where only a team that can't be read would tell.
  const isOutranked = (one: Signature): boolean =>
    covering.some((later) => retires(later, one) && !retires(one, later));
  inquiry.inDoubt ||= signatures.some((one) => one.doubtful && one.blob !== order.blob && !isOutranked(one));
  return covering;
}

export function orderHistory(inquiry: Inquiry, present?: Order): OrderHistory {
  const found = orderVersions(inquiry, present);
  if (found.excess) inquiry.refuse(tooLarge(found.excess));
  const all = found.all.filter(({ order }) => !order || !isCarried(inquiry, order));
  const versions = { ...found, all };
  const signatures = signaturesOf(inquiry, versions);
  const valid = signatures.filter(isValid);
  const bySecondParty = inquiry.filter(valid, (one) => isSecondParty(inquiry, one.by));
  const standing = all.filter(
    (version) =>
      version.blob !== present?.blob && !bySecondParty.some((later) => releases(inquiry, later, version, all, valid)),
  );
  // No signed commit answers for a lost head: it may be an older one that the branch was put back to.
  const signedSinceLoss = bySecondParty.some(({ review }) => review && review.at > (versions.lostAt ?? Infinity));
  const covering = present ? coveringSignatures(inquiry, present, signatures) : [];
  const second = covering.findLast((one) => bySecondParty.includes(one));
  const best = second ?? covering.at(-1);
  return {
    versions,
    binding: standing.flatMap(({ order }) => order ?? []),
    lost: standing.some(({ order }) => !order) || (versions.incomplete && !signedSinceLoss),
    signatures,
    signature: best && { by: best.by, how: best.review ? "review" : "commit", secondParty: best === second },
  };
}
