import type { Content, Login } from "../../model/facts.ts";
import { answersOrder, returnPath, type ReturnReading } from "../../model/return.ts";
import { MAX_ORDER_VERSIONS } from "../../model/size-limits.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { returnPlaces } from "../../policy/order-paths.ts";
import type { Inquiry } from "../inquiry.ts";
import { memoize } from "../memoize.ts";
import { aboutEarlier, earlierPulls, mayComeFrom } from "./earlier-pulls.ts";
import type { OrderHistory } from "./order-history.ts";
import { isForBranch, type Order } from "./read-order.ts";
import { isValid, signaturesOf, type Signature } from "./signatures.ts";
import { buildsOn, orderVersions, writingsAt, type Version } from "./versions.ts";

/** One version of a return. */
export interface Return extends ReturnReading {
  blob: string;
  /** The order that it answers. Absent when it names one that this branch never had. */
  order?: Order;
  attestedBy?: Login;
  /** A coordinator attested it, or may have, whatever became of that review. */
  wasAttested: boolean;
}

export interface Returns {
  /** Where the present order's stands. */
  path: string;
  /** The head's, if this pull request wrote it. */
  present?: Return;
  /** Oldest first, before force-pushes too, and from closed pull requests that had the same signed commit. */
  all: Return[];
  /** There is a version that can't be fetched. */
  lost: boolean;
}

const readingOf = memoize((content: Content): ReturnReading => parseReturn(content));

/** Every return that the pull request has had or a coordinator has attested, or `undefined` when there are too many. */
function returnsIn(inquiry: Inquiry, order: Order, versions: Version[], signatures: Signature[]): Returns | undefined {
  const { head } = inquiry.pull;
  const patterns = inquiry.policy.order.paths;
  const besides = ({ path }: { path: string }): string => returnPath(patterns, path);
  const path = besides(order);
  const paths = new Set([order, ...versions].map(besides));
  const writings = writingsAt(inquiry, returnPlaces(patterns, head.branch)).filter((one) => paths.has(one.path));
  const blobs = new Set([...writings.map(({ blob }) => blob), ...signatures.flatMap(({ attests = [] }) => attests)]);
  if (blobs.size > MAX_ORDER_VERSIONS) return undefined;

  const written = writings.filter((one) => one.path === path);
  const atHead = written.length > 0 ? inquiry.need({ kind: "file", commit: head.oid, path }) : null;
  const file = written.some(({ blob }) => blob === atHead?.oid) ? atHead : null;
  const own = [order, ...versions.flatMap((one) => (one.order && isForBranch(inquiry, one.order) ? one.order : []))];

  /** One that names no order answers the one that stood beside it. */
  function orderOf(blob: string, { record }: ReturnReading): Order | undefined {
    if (record.order !== undefined) return own.find((one) => answersOrder(record, one.blob));
    const writing = writings.find((one) => one.blob === blob);
    if (!writing || blob === file?.oid) return order;
    const beside = versions.findLast(
      (one) => besides(one) === writing.path && (one.commit === writing.commit || buildsOn(writing, one)),
    );
    return beside ? own.find((one) => one.blob === beside.blob) : order;
  }

  const found = inquiry.each([...blobs], (blob): Return | undefined => {
    const content = blob === file?.oid ? file : inquiry.ask({ kind: "blob", oid: blob });
    if (!content) return undefined;
    const reading = readingOf(content);
    const answered = orderOf(blob, reading);
    const attesting = signatures.filter(({ attests }) => attests?.includes(blob));
    const attestedBy = attesting.findLast((one) => isValid(one) && one.blob === answered?.blob)?.by;
    const wasAttested = attesting.length > 0 || signatures.some(({ review }) => review?.edited);
    return { ...reading, blob, order: answered, attestedBy, wasAttested };
  });
  const all = found.filter((one) => one !== undefined);
  return { path, present: all.find(({ blob }) => blob === file?.oid), all, lost: all.length < found.length };
}

/** An order that is signed in its commit can be taken to a new pull request, so what was spent on it goes along. */
export function findReturns(inquiry: Inquiry, order: Order, history: OrderHistory): Returns | undefined {
  const signed = history.signatures.filter(({ blob }) => blob === order.blob);
  const closed = earlierPulls(inquiry).filter((pull) => !pull.merged && signed.some((one) => mayComeFrom(pull, one)));
  const earlier = inquiry.each(closed.toReversed(), (pull) => {
    const there = aboutEarlier(inquiry, pull);
    const versions = orderVersions(there, order);
    if (!versions.all.some(({ blob }) => blob === order.blob)) return { all: [], lost: false };
    return returnsIn(there, order, versions.all, signaturesOf(there, versions)) ?? { all: [], lost: true };
  });
  const own = returnsIn(inquiry, order, history.versions.all, history.signatures);
  const inherited = earlier.flatMap(({ all }) => all).filter((one) => one.order?.blob === order.blob);
  return own && { ...own, all: [...inherited, ...own.all], lost: own.lost || earlier.some(({ lost }) => lost) };
}
