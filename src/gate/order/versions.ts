import { describeValue } from "../../model/describe-value.ts";
import type { Commit, Time } from "../../model/facts.ts";
import { quoted } from "../../model/finding.ts";
import { ORDER_KEYS } from "../../model/record.ts";
import { MAX_ORDER_VERSIONS } from "../../model/size-limits.ts";
import type { Place } from "../../policy/order-paths.ts";
import { ancestorsOf, erasOf, writtenBy } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { isForBranch, readOrder, roundOf, type Order } from "./read-order.ts";

/** One commit's writing of an order or a return. */
export interface Version {
  path: string;
  blob: string;
  commit: Commit;
  /** The number of force-pushes before the commit first appeared. */
  era: number;
  /** The pull request's commits in that era. */
  among: Commit[];
  /** Absent when the blob can't be fetched. */
  order?: Order;
}

export interface OrderVersions {
  /** Oldest first. A rebase writes each version again, and only those repeats that carry a signature are listed. */
  all: Version[];
  /** The blobs that the present commits write, oldest first, each with the commit that first does. */
  kept: Map<string, Commit>;
  /** A force-pushed head can't be fetched, or there is too much to read. */
  incomplete: boolean;
  /** When the last such head was pushed away. */
  lostAt?: Time;
  /** What there is too much of. */
  excess?: string;
}

/** Everything that the pull request's commits have written at some places, before force-pushes too. */
export function writingsAt(inquiry: Inquiry, places: Place[]): Version[] {
  const firstSeen = new Map<string, Pick<Version, "commit" | "era" | "among">>();
  erasOf(inquiry)?.forEach((among = [], era) => {
    for (const commit of among) if (!firstSeen.has(commit.oid)) firstSeen.set(commit.oid, { commit, era, among });
  });
  const writings = inquiry.each([...firstSeen.values()], (seen) => {
    const files = inquiry.each(places, (place) => writtenBy(inquiry, seen.commit, place)).flat();
    return files.map(({ path, oid }) => ({ ...seen, path, blob: oid }));
  });
  return writings.flat();
}

/** Every version that the order has had in a pull request. */
export function orderVersions(inquiry: Inquiry, present?: Order): OrderVersions {
  const { commits, headRewrites } = inquiry.pull;
  const kept = new Map<string, Commit>();
  const eras = erasOf(inquiry);
  if (!eras) return { all: [], kept, incomplete: true, excess: "force-pushed history" };
  const writings = writingsAt(inquiry, inquiry.places);
  const seen = new Set<string>();
  const distinct = writings.filter(({ blob, path, commit }) => {
    const repeated = seen.has(blob + path);
    seen.add(blob + path);
    return !repeated || (commit.signer !== undefined && inquiry.policy.order.coordinators.length > 0);
  });
  if (seen.size > MAX_ORDER_VERSIONS) return { all: [], kept, incomplete: true, excess: "versions of its order" };

  for (const commit of commits)
    for (const { blob, commit: by } of writings) if (by.oid === commit.oid && !kept.has(blob)) kept.set(blob, commit);
  const read = inquiry.each(distinct, (version) => {
    if (version.blob === present?.blob) return { ...version, order: present };
    const content = inquiry.ask({ kind: "blob", oid: version.blob });
    return { ...version, order: content && readOrder(version.path, version.blob, content) };
  });
  // Among the matches of a `*`, an order is this branch's only if it says so.
  const ownPaths = [present?.path, ...inquiry.places.flatMap(({ path, matches }) => (matches ? [] : path))];
  const all = read.filter(({ path, order }) => !order || ownPaths.includes(path) || isForBranch(inquiry, order));
  return { all, kept, incomplete: eras.includes(undefined), lostAt: headRewrites[eras.lastIndexOf(undefined)]?.at };
}

/** Whether a version's commit descends from another's, or is the same one and it is the higher round. */
export function buildsOn(later: Version, earlier: Version): boolean {
  if (later.commit === earlier.commit) return roundOf(later) > roundOf(earlier);
  const parents = later.commit.parents.map(({ oid }) => oid);
  return ancestorsOf(parents, later.among).has(earlier.commit.oid);
}

/** Whether work was committed between the fork point and the first version of the order. */
export function cameLate({ all: [first] }: OrderVersions): true | undefined {
  if (!first) return undefined;
  const { commit, among, order } = first;
  const point = order?.record.base?.["fork-point"]?.toLowerCase();
  const forks = among.flatMap(({ oid }) => (point && oid.startsWith(point) ? [oid] : []));
  const [before, below] = [ancestorsOf([commit.oid], among), ancestorsOf(forks, among)];
  return (
    among.some(({ oid, empty }) => oid !== commit.oid && !empty && before.has(oid) && !below.has(oid)) || undefined
  );
}

/** Tells reviewers what the record said before. A key that was only filled in changes nothing that was authorised. */
export function noteAmendments(inquiry: Inquiry, present: Order, { all }: OrderVersions): void {
  const reviewIsNoted = inquiry.notices.some(({ code }) => code === "review-weakened");
  const changes = ORDER_KEYS.filter((key) => key !== "review" || !reviewIsNoted).flatMap((key) => {
    const now = describeValue(present.record, key);
    const values = new Set(all.flatMap(({ order }) => (order && describeValue(order.record, key)) ?? []));
    const before = [...values].filter((value) => value !== now).map(quoted);
    if (before.length === 0) return [];
    return `${key} was ${before.join(", then ")} and is ${now === undefined ? "absent" : quoted(now)}`;
  });
  if (changes.length === 0) return;
  inquiry.notice({
    code: "order-amended",
    message: `The order changed during this pull request: ${changes.join("; ")}.`,
    next: "check that the coordinator made the change.",
    path: present.path,
  });
}
