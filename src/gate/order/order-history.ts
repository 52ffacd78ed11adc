import type { JudgedOrder } from "../../model/decision.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { isOnPresentDiff } from "../review/coverage.ts";
import { coverOf } from "./covering-signature.ts";
import { buildsOn, orderVersions, type OrderVersions, type Version } from "./earlier-versions.ts";
import { isCarried } from "./find-order.ts";
import type { Order } from "./read-order.ts";
import { isSecondParty, isValid, retires, signaturesOf, type Signature } from "./signature.ts";

/** What the order's versions and their signatures come to. */
export interface OrderHistory {
  versions: OrderVersions;
  /** Earlier versions that no second party has signed a successor to, oldest first. */
  binding: Order[];
  /** Whether such a version may have existed, and can't be fetched. */
  lost: boolean;
  /** The blobs that a coordinator has signed, whether or not they were replaced since. */
  signed: Set<string | undefined>;
  /** All of them, the void ones too. */
  signatures: Signature[];
  /** The signature that covers the present order. */
  signature?: JudgedOrder["signature"];
  /** A coordinator may have replaced the present order, and only a team that can't be read would tell. */
  inDoubt?: boolean;
  refusals: Finding[];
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
  if (later.blob === version.blob || own.some((one) => retires(inquiry, one, later))) return false;
  return own.some((one) => retires(inquiry, later, one)) || precedes(inquiry, version, later, all);
}

export function orderHistory(inquiry: Inquiry, present?: Order): OrderHistory {
  const found = orderVersions(inquiry, present);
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
  const { covering = [], inDoubt, refusals = [] } = present ? coverOf(inquiry, present, signatures) : {};
  const best = covering.findLast((one) => bySecondParty.includes(one)) ?? covering.at(-1);
  return {
    versions,
    binding: standing.flatMap(({ order }) => order ?? []),
    lost: standing.some(({ order }) => !order) || (versions.incomplete && !signedSinceLoss),
    signed: new Set(valid.map(({ blob }) => blob)),
    signatures,
    signature: best && {
      by: best.by,
      how: best.review ? "review" : "commit",
      secondParty: bySecondParty.includes(best),
    },
    inDoubt,
    refusals: versions.refusal ? [versions.refusal, ...refusals] : refusals,
  };
}
