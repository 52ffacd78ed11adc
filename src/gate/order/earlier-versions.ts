import type { Policy } from "../../model/policy.ts";
import { isListed } from "../accounts.ts";
import { filesNewIn } from "../changes.ts";
import type { Commit, Login } from "../../model/facts.ts";
import type { Finding } from "../../model/finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { placePaths, type Place } from "../../policy/order-paths.ts";
import { namesBranch, readOrder, type Order } from "./read-order.ts";
import { signedInPerson } from "./commit-signature.ts";
import { MAX_FORCE_PUSHES, MAX_ORDER_VERSIONS, tooLarge } from "../../model/size-limits.ts";

const FILE_MODE = 0o100644;

/** One commit's writing of an order. `era` counts the force-pushes before the commit first appeared. */
interface Writing {
  path: string;
  blob: string;
  starred: boolean;
  commit: Commit;
  era: number;
  signedBy?: Login;
  /** Its signer may be a coordinator, through a team that can't be read. */
  maybeSigned: boolean;
}

export interface OrderHistory {
  /** Earlier versions that no coordinator has signed a successor to, oldest first. */
  binding: Order[];
  /** Whether such a version may have existed, and can't be fetched. */
  lost: boolean;
  /** Every earlier version that differs from the present one, oldest first. */
  earlier: Order[];
  /** The coordinator whose signature covers the present order. */
  signedBy?: Login;
  /** A coordinator may have replaced the present order, and only a team that can't be read would tell. */
  inDoubt?: boolean;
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
  return place.matches ? filesNewIn(inquiry, place, oid, inherited) : [{ path: place.path, oid }];
}

/** Whether a coordinator signed what a commit wrote. `undefined` when only a team that can't be read would tell. */
function isCoordinators(inquiry: Inquiry, policy: Policy, commit: Commit): boolean | undefined {
  // Whoever signs a merge did not write the text that git merged for them.
  return (
    commit.parentCount <= 1 &&
    isListed(inquiry, policy.order.coordinators, commit.signer) &&
    signedInPerson(inquiry, commit)
  );
}

function writingsOf(inquiry: Inquiry, eras: (Commit[] | undefined)[], places: Place[], policy: Policy): Writing[] {
  const firstSeen = new Map<string, { commit: Commit; era: number }>();
  eras.forEach((commits = [], era) => {
    for (const commit of commits) if (!firstSeen.has(commit.oid)) firstSeen.set(commit.oid, { commit, era });
  });
  const writings = inquiry.each([...firstSeen.values()], ({ commit, era }) => {
    const written = inquiry.each(places, (place) =>
      writtenBy(inquiry, commit, place).map(({ path, oid }) => ({ path, blob: oid, starred: !!place.matches })),
    );
    const signed = written.flat().length > 0 && isCoordinators(inquiry, policy, commit);
    return written.flat().map((writing) => ({
      ...writing,
      commit,
      era,
      signedBy: signed ? commit.signer : undefined,
      maybeSigned: signed === undefined,
    }));
  });
  // A rebase writes each version again. Without a signature, that is not a new version.
  const seen = new Set<string>();
  return writings.flat().filter(({ blob, path, signedBy }) => {
    const repeated = seen.has(blob + path);
    seen.add(blob + path);
    return !repeated || signedBy !== undefined;
  });
}

function ancestorsOf(commit: Commit, era: Commit[]): Set<string> {
  const byOid = new Map(era.map((one) => [one.oid, one]));
  const ancestors = new Set(commit.parents.map(({ oid }) => oid));
  for (const oid of ancestors) for (const parent of byOid.get(oid)?.parents ?? []) ancestors.add(parent.oid);
  return ancestors;
}

/** Every version that the order has had in this pull request, at any of its places and before force-pushes too. */
export function orderHistory(
  inquiry: Inquiry,
  places: Place[],
  policy: Policy,
  present: Order | undefined,
): OrderHistory {
  const { pull } = inquiry;
  const unread = { binding: [], earlier: [], lost: true };
  const eras = erasOf(inquiry);
  if (!eras) return { ...unread, refusal: tooLarge("force-pushed history") };
  const writings = writingsOf(inquiry, eras, places, policy);
  if (writings.length > MAX_ORDER_VERSIONS) return { ...unread, refusal: tooLarge("versions of its order") };

  const versions = inquiry
    .each(writings, (writing) => {
      const { path, blob } = writing;
      if (blob === present?.blob) return { ...writing, order: present };
      const content = inquiry.ask({ kind: "blob", oid: blob });
      return { ...writing, order: content && readOrder(path, content, { oid: blob, mode: FILE_MODE }) };
    })
    .filter(
      ({ starred, path, order }) =>
        !starred || !order || path === present?.path || namesBranch(order, pull.head.branch),
    );

  // Commit dates are the author's to choose, so "later" is a later era, or else ancestry.
  const signed = versions
    .filter(({ signedBy }) => signedBy !== undefined)
    .map((version) => ({ ...version, ancestors: ancestorsOf(version.commit, eras[version.era] ?? []) }));
  const isSuperseded = ({ blob, commit, era }: Writing): boolean =>
    signed.some(
      (later) =>
        later.blob !== blob &&
        (later.era > era || later.ancestors.has(commit.oid) || (later.commit === commit && later.order === present)),
    );
  const standing = versions.filter((version) => !isSuperseded(version));
  const others = (list: typeof versions): Order[] =>
    list.flatMap(({ order }) => (order && order !== present ? [order] : []));
  return {
    binding: others(standing),
    // No signature answers for a lost head: the signed commit may be an older one that the branch was put back to.
    lost: standing.some(({ order }) => !order) || eras.includes(undefined),
    earlier: others(versions),
    inDoubt: standing.some(({ order, maybeSigned }) => maybeSigned && order !== present),
    signedBy: standing.find(({ order, signedBy }) => present && order === present && signedBy)?.signedBy,
  };
}
