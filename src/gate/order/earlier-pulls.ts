import { quoted } from "../../model/finding.ts";
import type { EarlierPull } from "../../model/question.ts";
import { filesIn } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import type { Order } from "./read-order.ts";
import { retires, signaturesOf, type Signature } from "./signatures.ts";
import { orderVersions } from "./versions.ts";

/** The branch's closed and merged pull requests, newest first. A checkout has none to tell of. */
export function earlierPulls(inquiry: Inquiry): EarlierPull[] {
  const { number, head } = inquiry.pull;
  if (number === undefined) return [];
  return inquiry.need({ kind: "earlier-pulls", number, branch: head.branch, places: inquiry.placePaths });
}

/** Anyone who can push can retarget a pull request to a branch of their own, and merge it there or hide its commits. */
export function wentElsewhere({ pull, facts }: Inquiry, { base }: EarlierPull): boolean {
  return base !== pull.base.branch && base !== facts.repository.defaultBranch;
}

/** The inquiry about one of them. One that went elsewhere is given the commits that it would have had here. */
export function aboutEarlier(inquiry: Inquiry, earlier: EarlierPull): Inquiry {
  const [{ base }, places] = [inquiry.pull, inquiry.placePaths];
  const pull = inquiry.need({ kind: "earlier-pull", number: earlier.number, places });
  if (!wentElsewhere(inquiry, earlier)) return inquiry.about(pull);
  const commits = inquiry.ask({ kind: "history", base: base.oid, head: pull.head.oid, places });
  return inquiry.about(
    Array.isArray(commits) ? { ...pull, base, commits } : { ...pull, overflowing: [...pull.overflowing, "commits"] },
  );
}

/** A review stays with its pull request. Only a signed commit can be taken from one to the next. */
export function mayComeFrom({ closedAt }: EarlierPull, { version, at = -Infinity }: Signature): boolean {
  return version !== undefined && at <= closedAt;
}

function endedWith(inquiry: Inquiry, { places }: EarlierPull, blob: string): boolean {
  return inquiry.places.some((place) => {
    const oid = places[place.path];
    return place.matches ? filesIn(inquiry, place, oid).some((file) => file.oid === blob) : oid === blob;
  });
}

/**
 * An order authorises one merge, so one that has merged is refused. Nor does a new pull request revive a signature that
 * an earlier one retired: this gives those, each with a phrase that says so.
 */
export function judgeEarlierUse(inquiry: Inquiry, order: Order, signatures: Signature[]): Map<Signature, string> {
  const retired = new Map<Signature, string>();
  const [usedBy] = inquiry.filter(earlierPulls(inquiry), (earlier) => {
    if (earlier.merged && endedWith(inquiry, earlier, order.blob)) return true;
    const older = signatures.filter((signature) => mayComeFrom(earlier, signature));
    if (older.length === 0) return false;
    const there = aboutEarlier(inquiry, earlier);
    const versions = orderVersions(there, order);
    if (versions.incomplete || there.pull.overflowing.length > 0) {
      for (const one of older)
        retired.set(one, `may have been retired in #${earlier.number}, which can't be read whole`);
    }
    if (earlier.merged) return versions.all.some(({ blob }) => blob === order.blob);
    const theirs = signaturesOf(there, versions).filter(({ doubtful }) => !doubtful);
    for (const signature of older) {
      const same = theirs.find(
        ({ version }) => version?.commit.oid === signature.version?.commit.oid && version?.blob === order.blob,
      );
      const later = theirs.find((other) => retires(other, same ?? { ...signature, version: undefined }));
      if (later) retired.set(signature, `was retired when @${later.by} signed another version in #${earlier.number}`);
    }
    return false;
  });
  if (!usedBy) return retired;
  inquiry.refuse({
    code: "order-inherited",
    message: `Pull request #${usedBy.number} has merged with this very order, so ${quoted(order.path)} authorises other work.`,
    next: "have the coordinator write an order for this work.",
    path: order.path,
  });
  return retired;
}
