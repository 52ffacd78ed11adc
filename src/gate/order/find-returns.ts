import type { Content, Entry, Login } from "../../model/facts.ts";
import { answersOrder, returnPath, type ReturnReading } from "../../model/return.ts";
import { MAX_ORDER_VERSIONS } from "../../model/size-limits.ts";
import { parseReturn } from "../../order/parse-return.ts";
import { returnPlaces } from "../../policy/order-paths.ts";
import type { Inquiry } from "../inquiry.ts";
import { aboutEarlier, earlierPulls } from "./earlier-pulls.ts";
import { buildsOn, erasOf, FILE_MODE, orderVersions, writingsIn, type Version } from "./earlier-versions.ts";
import type { OrderHistory } from "./order-history.ts";
import { namesBranch, type Order } from "./read-order.ts";
import { isValid, signaturesOf } from "./signature.ts";

/** One version of a return. */
export interface Return {
  blob: string;
  reading: ReturnReading;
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

const readings = new WeakMap<Content, ReturnReading>();

function read(content: Content, entry: Entry): ReturnReading {
  const reading = readings.get(content) ?? parseReturn({ ...entry, ...content });
  readings.set(content, reading);
  return reading;
}

/** Every return that the pull request has had or a coordinator has attested, or `undefined` when there are too many. */
function returnsIn(
  inquiry: Inquiry,
  order: Order,
  { versions, signatures }: Pick<OrderHistory, "versions" | "signatures">,
): Returns | undefined {
  const { head } = inquiry.pull;
  const besides = ({ path }: { path: string }): string => returnPath(inquiry.policy.order.paths, path);
  const path = besides(order);
  const paths = new Set([order, ...versions.all].map(besides));
  const places = returnPlaces(inquiry.policy.order.paths, head.branch);
  const writings = writingsIn(inquiry, erasOf(inquiry) ?? [], places).filter((one) => paths.has(one.path));
  const blobs = new Set([...writings.map(({ blob }) => blob), ...signatures.flatMap(({ attests = [] }) => attests)]);
  if (blobs.size > MAX_ORDER_VERSIONS) return undefined;

  const written = writings.filter((one) => one.path === path);
  const atHead = written.length > 0 ? inquiry.need({ kind: "file", commit: head.oid, path }) : null;
  const file = written.some(({ blob }) => blob === atHead?.oid) ? atHead : null;
  const own = [
    order,
    ...versions.all.flatMap((one) => (one.order && namesBranch(one.order, head.branch) ? one.order : [])),
  ];

  /** One that names no order answers the one that stood beside it. */
  function orderOf({ record }: ReturnReading, writing: Version | undefined): Order | undefined {
    if (record.order !== undefined) return own.find(({ blob }) => answersOrder(record, blob));
    if (!writing || writing.blob === file?.oid) return order;
    const beside = versions.all.findLast(
      (one) => besides(one) === writing.path && (one.commit === writing.commit || buildsOn(writing, one)),
    );
    return beside ? own.find(({ blob }) => blob === beside.blob) : order;
  }

  const found = inquiry.each([...blobs], (blob): Return | undefined => {
    const content = blob === file?.oid ? file : inquiry.ask({ kind: "blob", oid: blob });
    if (!content) return undefined;
    const reading = read(content, { oid: blob, mode: FILE_MODE });
    const answered = orderOf(
      reading,
      writings.find((one) => one.blob === blob),
    );
    const attesting = signatures.filter(({ attests }) => attests?.includes(blob) ?? false);
    return {
      blob,
      reading,
      order: answered,
      attestedBy: attesting.findLast((one) => isValid(one) && one.blob === answered?.blob)?.by,
      wasAttested: attesting.length > 0 || signatures.some(({ review }) => review?.edited),
    };
  });
  const all = found.filter((one) => one !== undefined);
  return { path, present: all.find(({ blob }) => blob === file?.oid), all, lost: all.length < found.length };
}

/** An order that is signed in its commit can be taken to a new pull request, so what was spent on it goes along. */
export function findReturns(inquiry: Inquiry, order: Order, history: OrderHistory): Returns | undefined {
  const signed = history.signatures.filter(({ version, blob }) => version && blob === order.blob);
  const closed = (signed.length > 0 ? earlierPulls(inquiry) : []).filter(
    ({ merged, closedAt }) => !merged && signed.some(({ at = -Infinity }) => at <= closedAt),
  );
  const earlier = inquiry.each(closed.toReversed(), (pull) => {
    const there = aboutEarlier(inquiry, pull);
    const versions = orderVersions(there, order);
    if (!versions.all.some(({ blob }) => blob === order.blob)) return { all: [], lost: false };
    return returnsIn(there, order, { versions, signatures: signaturesOf(there, versions) }) ?? { all: [], lost: true };
  });
  const own = returnsIn(inquiry, order, history);
  const inherited = earlier.flatMap(({ all }) => all).filter((one) => one.order?.blob === order.blob);
  return own && { ...own, all: [...inherited, ...own.all], lost: own.lost || earlier.some(({ lost }) => lost) };
}
