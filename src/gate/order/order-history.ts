import { signatureLine, type JudgedOrder } from "../../model/decision.ts";
import { describeValue } from "../../model/describe-value.ts";
import { named, quoted, type Finding } from "../../model/finding.ts";
import type { Policy } from "../../model/policy.ts";
import { ORDER_KEYS } from "../../model/record.ts";
import type { Inquiry } from "../inquiry.ts";
import { isOnPresentDiff } from "../review/coverage.ts";
import { isWrittenAfter, orderVersions, type OrderVersions, type Version } from "./earlier-versions.ts";
import { isCarried } from "./find-order.ts";
import type { Order } from "./read-order.ts";
import { isSecondParty, isValid, retires, signaturesOf, type Signature } from "./signature.ts";
import { earlierUse } from "./earlier-use.ts";

/** What the order's versions and their signatures come to. */
export interface OrderHistory {
  versions: OrderVersions;
  /** Earlier versions that no second party has signed a successor to, oldest first. */
  binding: Order[];
  /** Whether such a version may have existed, and can't be fetched. */
  lost: boolean;
  /** The blobs that a coordinator has signed, whether or not they were replaced since. */
  signed: Set<string | undefined>;
  /** The signature that covers the present order. */
  signature?: JudgedOrder["signature"];
  /** A coordinator may have replaced the present order, and only a team that can't be read would tell. */
  inDoubt: boolean;
  refusals: Finding[];
}

/** Whether a version is shown to have been there when a signature was given. */
function precedes(inquiry: Inquiry, version: Version, signature: Signature, all: Version[], present?: Order): boolean {
  const { headRewrites, head } = inquiry.pull;
  const signed = signature.version ?? all.find(({ blob }) => blob === signature.blob);
  if (!signed) return false;
  // Of several rounds in one commit, the current one is the last.
  if (isWrittenAfter(signed, version) || (signed.commit === version.commit && signed.order === present)) return true;
  const { review } = signature;
  if (!review) return false;
  if ((headRewrites[version.era]?.at ?? Infinity) < review.at) return true;
  return (
    review.commit === head.oid && headRewrites.every(({ at }) => at < review.at) && isOnPresentDiff(inquiry, review)
  );
}

function unsigned(policy: Policy, { path, blob }: Order, reasons: string[]): Finding {
  return {
    code: "order-unsigned",
    message: [
      `The order's present content has no signature by ${named(policy.order.coordinators)}.`,
      ...new Set(reasons),
    ].join(" "),
    next: `have a coordinator run "ordergate sign", or submit a review of any kind with the line ${quoted(signatureLine(blob))}.`,
    path,
  };
}

export function orderHistory(inquiry: Inquiry, policy: Policy, present?: Order): OrderHistory {
  const found = orderVersions(inquiry, policy, present);
  const all = found.all.filter(({ order }) => !order || !isCarried(inquiry, policy, order));
  const versions = { ...found, all };
  const signatures = signaturesOf(inquiry, policy, versions);
  const valid = signatures.filter(isValid);
  const bySecondParty = inquiry.each(valid, (one) => (isSecondParty(inquiry, policy, one.by) ? [one] : [])).flat();

  // A version that was signed again after its successor is not released by that successor's signature.
  const isReleased = (version: Version): boolean => {
    const own = valid.filter(({ blob, review }) => review && blob === version.blob);
    return bySecondParty.some(
      (later) =>
        later.blob !== version.blob &&
        own.every((one) => retires(inquiry, later, one)) &&
        (own.length > 0 || precedes(inquiry, version, later, all, present)),
    );
  };
  const standing = all.filter((version) => version.blob !== present?.blob && !isReleased(version));

  const onPresent = signatures.filter(({ blob, doubtful }) => present && blob === present.blob && !doubtful);
  const use = present && earlierUse(inquiry, policy, present, onPresent);
  const faultOf = (one: Signature): string | undefined => {
    const later = signatures.find((other) => !other.doubtful && retires(inquiry, other, one));
    if (one.voided || !later) return one.voided ?? use?.retired.get(one);
    return later.blob === undefined
      ? `is followed by a review of @${later.by}'s that another account edited, and that may have signed another version`
      : `was retired when @${later.by} signed another version`;
  };
  const covering = onPresent.filter((one) => faultOf(one) === undefined);
  const best = covering.findLast((one) => bySecondParty.includes(one)) ?? covering.at(-1);
  const reasons = onPresent.map((one) => `The signature by @${one.by} ${faultOf(one)}.`);
  if (onPresent.length === 0 && valid.length > 0) reasons.push("It has changed since it was signed.");
  // No signed commit answers for a lost head: it may be an older one that the branch was put back to.
  const signedSinceLoss = bySecondParty.some(({ review }) => review && review.at > (versions.lostAt ?? Infinity));
  const lacksSignature = present && !best && policy.order.coordinators.length > 0;
  return {
    versions,
    binding: standing.flatMap(({ order }) => order ?? []),
    lost: standing.some(({ order }) => !order) || (versions.incomplete && !signedSinceLoss),
    signed: new Set(valid.map(({ blob }) => blob)),
    signature: best && {
      by: best.by,
      how: best.review ? "review" : "commit",
      secondParty: bySecondParty.includes(best),
    },
    inDoubt: signatures.some(
      (one) =>
        one.doubtful &&
        one.blob !== present?.blob &&
        !covering.some((later) => retires(inquiry, later, one) && !retires(inquiry, one, later)),
    ),
    refusals: [
      versions.refusal ?? [],
      use?.refusal ?? [],
      lacksSignature ? unsigned(policy, present, reasons) : [],
    ].flat(),
  };
}

/** Tells reviewers what the record said before. A key that was only filled in changes nothing that was authorised. */
export function amendments(present: Order, { all }: OrderVersions, reviewIsReported: boolean): Finding[] {
  const changes = ORDER_KEYS.filter((key) => key !== "review" || !reviewIsReported).flatMap((key) => {
    const now = describeValue(present.reading.record, key);
    const values = all.flatMap(({ order }) => (order && describeValue(order.reading.record, key)) ?? []);
    const before = new Set(values.filter((value) => value !== now));
    if (before.size === 0) return [];
    return [
      `${key} was ${[...before].map(quoted).join(", then ")} and is ${now === undefined ? "absent" : quoted(now)}`,
    ];
  });
  if (changes.length === 0) return [];
  return [
    {
      code: "order-amended",
      message: `The order changed during this pull request: ${changes.join("; ")}.`,
      next: "check that the coordinator made the change.",
      path: present.path,
    },
  ];
}
