import type { Commit, Time } from "../../model/facts.ts";
import { describeValue } from "../../model/describe-value.ts";
import { quoted, type Finding } from "../../model/finding.ts";
import { ORDER_KEYS } from "../../model/record.ts";
import { MAX_FORCE_PUSHES, MAX_ORDER_VERSIONS, tooLarge } from "../../model/size-limits.ts";
import { placePaths, type Place } from "../../policy/order-paths.ts";
import { ancestorsOf, filesWrittenBy } from "../changes.ts";
import type { Inquiry } from "../inquiry.ts";
import { namesBranch, readOrder, roundOf, type Order } from "./read-order.ts";

export const FILE_MODE = 0o100644;

/** One commit's writing of an order. */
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
  refusal?: Finding;
}

/**
 * The pull request's commits before each force-push and now, or `undefined` when there are too many to read. An era
 * that can't be fetched is `undefined` too.
 */
export function erasOf(inquiry: Inquiry): (Commit[] | undefined)[] | undefined {
  const { pull, policy } = inquiry.facts;
  if (pull.headRewrites.length > MAX_FORCE_PUSHES) return undefined;
  const places = placePaths(policy, pull.head.branch);
  const earlier = inquiry.each(pull.headRewrites, ({ before }) =>
    before === undefined ? undefined : inquiry.ask({ kind: "history", base: pull.base.oid, head: before, places }),
  );
  return earlier.every((era) => era !== "too-many") ? [...earlier, pull.commits] : undefined;
}

/** What a commit wrote at a place: what none of its parents had there. A merge hides nothing from this. */
function writtenBy(inquiry: Inquiry, commit: Commit, place: Place): { path: string; oid: string }[] {
  const oid = commit.places[place.path];
  const inherited = commit.parents.map(({ places }) => places[place.path]);
  if (oid === undefined || inherited.includes(oid)) return [];
  return place.matches ? filesWrittenBy(inquiry, place, commit) : [{ path: place.path, oid }];
}

export function writingsIn(inquiry: Inquiry, eras: (Commit[] | undefined)[], places = inquiry.places): Version[] {
  const firstSeen = new Map<string, Pick<Version, "commit" | "era" | "among">>();
  eras.forEach((among = [], era) => {
    for (const commit of among) if (!firstSeen.has(commit.oid)) firstSeen.set(commit.oid, { commit, era, among });
  });
  return inquiry.gather([...firstSeen.values()], (appearance) =>
    inquiry
      .gather(places, (place) => writtenBy(inquiry, appearance.commit, place))
      .map(({ path, oid }) => ({ ...appearance, path, blob: oid })),
  );
}

/** Every version that the order has had in a pull request, at any of its places and before force-pushes too. */
export function orderVersions(inquiry: Inquiry, present?: Order): OrderVersions {
  const { head, commits, headRewrites } = inquiry.pull;
  const unread = { all: [], kept: new Map<string, Commit>(), incomplete: true };
  const eras = erasOf(inquiry);
  if (!eras) return { ...unread, refusal: tooLarge("force-pushed history") };
  const writings = writingsIn(inquiry, eras);
  const seen = new Set<string>();
  const distinct = writings.filter(({ blob, path, commit }) => {
    const repeated = seen.has(blob + path);
    seen.add(blob + path);
    return !repeated || (commit.signer !== undefined && inquiry.policy.order.coordinators.length > 0);
  });
  if (seen.size > MAX_ORDER_VERSIONS) return { ...unread, refusal: tooLarge("versions of its order") };

  const kept = new Map<string, Commit>();
  for (const commit of commits)
    for (const { blob, commit: by } of writings) if (by.oid === commit.oid && !kept.has(blob)) kept.set(blob, commit);
  const all = inquiry
    .each(distinct, (version) => {
      const { path, blob } = version;
      if (blob === present?.blob) return { ...version, order: present };
      const content = inquiry.ask({ kind: "blob", oid: blob });
      return { ...version, order: content && readOrder(path, content, { oid: blob, mode: FILE_MODE }) };
    })
    // Among the matches of a `*`, an order is this branch's only if it says so.
    .filter(
      ({ path, order }) =>
        !order ||
        path === present?.path ||
        inquiry.places.some((place) => !place.matches && place.path === path) ||
        namesBranch(order, head.branch),
    );
  return { all, kept, incomplete: eras.includes(undefined), lostAt: headRewrites[eras.lastIndexOf(undefined)]?.at };
}

/** Whether a version's commit descends from another's, or is the same one and it is the higher round. */
export function buildsOn(later: Version, earlier: Version): boolean {
  if (later.commit === earlier.commit) return roundOf(later) > roundOf(earlier);
  return (
    ancestorsOf([later.commit.oid], later.among).has(earlier.commit.oid) && later.commit.oid !== earlier.commit.oid
  );
}

/** Whether work was committed between the fork point and the first version of the order. */
export function cameLate({ all: [first] }: OrderVersions): true | undefined {
  if (!first) return undefined;
  const { commit, among, order } = first;
  const fork = order?.reading.record.base?.["fork-point"]?.toLowerCase();
  const below = ancestorsOf(
    among.flatMap(({ oid }) => (fork && oid.startsWith(fork) ? [oid] : [])),
    among,
  );
  const before = ancestorsOf([commit.oid], among);
  const isWork = ({ oid, empty }: Commit): boolean =>
    oid !== commit.oid && !empty && before.has(oid) && !below.has(oid);
  return among.some(isWork) || undefined;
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
