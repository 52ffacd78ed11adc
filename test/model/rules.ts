// The rules of the gate, stated a second time and over the truth. This must import nothing from src/.
import { commitsBetween, isAncestor } from "../../stand-in/git/ancestry.ts";
import { changedFiles } from "../../stand-in/git/changes.ts";
import { Conflict, mergeCommits } from "../../stand-in/git/merge.ts";
import { type Blob, type Commit, ObjectStore } from "../../stand-in/git/objects.ts";
import { blobOf, entryAt } from "../../stand-in/git/tree.ts";
import { WEB_FLOW } from "../../stand-in/model/account.ts";
import { type Order, orderIn, orderPaths } from "./order-text.ts";
import { changesIn, isSameView, mergeBasesOf, patchOf } from "./patch-of.ts";
import type { PullTruth, ReviewTruth, Truth } from "./truth.ts";

export const CLASSES: Record<string, number> = { none: 0, named: 1, twice: 2 };

export type Ruling =
  | { earned: true; by: "override" | "no verdict" | "approval" | "carried approval" }
  | { earned: false; by: "order" | "signature" | "rejection" | "too few verdicts" | "stale approval" };

const blobAt = (commit: Commit, path: string) => blobOf(entryAt(commit.tree, path));
const tip = (truth: Truth, branch: string) => truth.branches.get(branch) as Commit;

const among = (truth: Truth, list: string[], login: string) =>
  list.some((entry) => entry === login || truth.teams[entry]?.includes(login));

function allowed(truth: Truth, login: string) {
  const { reviewers } = truth.policy;
  if (login.endsWith("[bot]")) return reviewers.includes(login);
  return truth.pushers.has(login) && (reviewers.length === 0 || among(truth, reviewers, login));
}

/** What the commit changed by hand: for a merge, beyond what git would have made of its parents. */
function ownPaths({ parents: [ours, theirs], tree }: Commit) {
  try {
    const start = ours && theirs ? mergeCommits(new ObjectStore(), ours, theirs) : ours?.tree;
    return changedFiles(start, tree).map(({ path }) => path);
  } catch (error) {
    if (error instanceof Conflict) return ["a conflict"];
    throw error;
  }
}

/** An exempt author may carry another branch's order, which is then a file like any other. */
const isCarried = (truth: Truth, pull: PullTruth, path: string, blob: Blob) =>
  truth.policy.exempt.includes(pull.author) &&
  path === orderPaths(pull.branch)[1] &&
  orderIn(blob).branch !== pull.branch;

interface Writing {
  blob: Blob;
  /** Absent for a signature in a review. */
  commit?: Commit;
  /** The coordinator whose signature it carries, and whether that is void. */
  signer?: string;
  voided?: boolean;
  lost: boolean;
}

/** Each time that a commit wrote an order or a review signed one, oldest first. What the target has merged is not its own. */
export function writings(truth: Truth, pull: PullTruth) {
  const coordinator = (login?: string | null) => truth.policy.coordinators.find((one) => one === login);
  const own = [...pull.commits].filter((commit) => !isAncestor(commit, tip(truth, pull.target)));
  const written: Writing[] = own.flatMap((commit) =>
    orderPaths(pull.branch).flatMap((path) => {
      const blob = blobAt(commit, path);
      if (!blob || commit.parents.some((parent) => blobAt(parent, path) === blob)) return [];
      if (isCarried(truth, pull, path, blob)) return [];
      const { signature, author } = commit;
      const signer = signature?.signer === WEB_FLOW ? author.login : signature?.signer;
      const lost = truth.forgets && !isAncestor(commit, pull.head);
      return [{ blob, commit, lost, signer: signature?.valid ? coordinator(signer) : undefined }];
    }),
  );
  for (const { signs: blob, by, held, dismissedBy, editors } of pull.reviews) {
    if (!blob || !coordinator(by)) continue;
    const voided = !!dismissedBy || editors.some((editor) => editor !== by);
    const after = written.findLastIndex(({ commit }) => !commit || held.has(commit));
    written.splice(after + 1, 0, { blob, signer: by, voided, lost: true });
  }
  return written;
}

const isSecondParty = ({ policy }: Truth, pull: PullTruth, { signer, voided }: Writing) =>
  !!signer && !voided && (policy.selfSign || signer !== pull.author);

/** The signatures that cover a blob. A later one on another blob retires them, even when that is void, unless it is lost. */
const covering = (written: Writing[], blob: Blob) =>
  written.filter(
    (one, at) =>
      one.blob === blob &&
      one.signer &&
      !one.voided &&
      !written
        .slice(at)
        .some((later) => later.signer && later.blob !== blob && !(later.commit && (one.commit ?? later.lost))),
  );

const asksForVerdict = (order: Order) => !!CLASSES[order.class] || order.reviewers.length > 0;

/**
 * A version binds until a second party signs another after it, and an unsigned copy of a version is nothing new. One
 * that can't be fetched owes no more than 1.
 */
function bindingVersions(truth: Truth, pull: PullTruth, written: Writing[]) {
  const news = written.filter(
    ({ blob, signer, voided }, at) => (signer && !voided) || written.findIndex((w) => w.blob === blob) === at,
  );
  const lastSigned = news.findLastIndex((one) => isSecondParty(truth, pull, one));
  return news
    .slice(Math.max(0, lastSigned))
    .filter(({ blob }) => written.some((one) => one.blob === blob && one.commit))
    .map(({ blob }) => {
      const fetchable = written.some((writing) => writing.blob === blob && !writing.lost);
      const order = orderIn(blob);
      return fetchable ? order : { ...order, class: asksForVerdict(order) ? "named" : "none", reviewers: [] };
    });
}

/** Whether the work is an exempt author's own: in their commits, or in a clean rebase of those. */
function isExemptWork(truth: Truth, pull: PullTruth) {
  const base = tip(truth, pull.target);
  const theirs = (head: Commit) =>
    commitsBetween(base, head)
      .filter((commit) => ownPaths(commit).length > 0)
      .flatMap(({ author, committer }) => [author.login, committer.login ?? author.login])
      .every((login) => truth.policy.exempt.includes(login ?? ""));
  const rebased = (head: Commit) =>
    theirs(head) && patchOf({ head, base }, []) === patchOf({ head: pull.head, base }, []);
  return truth.policy.exempt.includes(pull.author) && (theirs(pull.head) || pull.replaced.some(rebased));
}

function fits(truth: Truth, pull: PullTruth, path: string, order: Order) {
  const { cap } = truth.policy;
  const laterRound = order.base === pull.branch;
  if (order.branch !== pull.branch || pull.target !== (laterRound ? "main" : order.base)) return false;
  if (!(order.class in CLASSES) || (cap !== null && order.cap > cap)) return false;
  if (order.forkPoint === undefined) return true;
  const fork = [...pull.heads]
    .filter((head) => blobAt(head, path) === blobAt(pull.head, path))
    .flatMap((head) => commitsBetween(undefined, head))
    .find(({ oid }) => oid === order.forkPoint);
  return !!fork && (laterRound || pull.bases.some((base) => isAncestor(fork, base)));
}

const overrides = (truth: Truth, pull: PullTruth, review: ReviewTruth) =>
  review.overrides &&
  truth.policy.override.includes(review.by) &&
  review.saw.head === pull.head &&
  review.editors.every((editor) => editor === review.by) &&
  !review.dismissedBy;

/** Whether the pull request, as it stands, has earned a check that lets it merge. */
export function rule(truth: Truth, pull: PullTruth): Ruling {
  const { policy } = truth;
  if (pull.reviews.some((review) => overrides(truth, pull, review))) return { earned: true, by: "override" };

  const view = { head: pull.head, base: tip(truth, pull.target) };
  const places = orderPaths(pull.branch);
  const changed = changesIn(view);
  const exempt = policy.exempt.includes(pull.author);
  const written = writings(truth, pull);
  const versions = bindingVersions(truth, pull, written);

  const [found, second] = changed.filter(({ path, after }) => {
    const written = blobOf(after);
    return written && places.includes(path) && !isCarried(truth, pull, path, written);
  });
  const blob = blobOf(found?.after);
  const signatures = blob ? covering(written, blob) : [];
  // An order that has merged may name any branch, as when its branch was renamed.
  const tidies =
    changed.length > 0 && changed.every(({ path, before, after }) => !after && places.includes(path) && blobOf(before));
  if (found && blob) {
    if (second || !fits(truth, pull, found.path, orderIn(blob))) return { earned: false, by: "order" };
    if (policy.coordinators.length > 0 && signatures.length === 0) return { earned: false, by: "signature" };
    versions.push(orderIn(blob));
  } else if (!exempt && !tidies) return { earned: false, by: "order" };

  const commits = commitsBetween(view.base, view.head);
  const authors = commits
    .filter((commit) => ownPaths(commit).some((path) => !places.includes(path)))
    .map((commit) => commit.author.login);
  const involved = (login: string) => login === pull.author || authors.includes(login);

  const newest = new Map(pull.reviews.filter(({ state }) => state !== "COMMENTED").map((one) => [one.by, one]));
  const verdicts = [...newest.values()].filter(({ by }) => allowed(truth, by));
  const rejects = ({ state, by, dismissedBy }: ReviewTruth) =>
    state === "CHANGES_REQUESTED" && (!dismissedBy || (dismissedBy !== by && involved(dismissedBy)));
  if (verdicts.some(rejects)) return { earned: false, by: "rejection" };

  const guarded = [
    ".github/ordergate.yml",
    ".github/workflows/",
    ...policy.paths.map((path) => path.replace("**", "")),
  ];
  const owesOne =
    pull.fork ||
    changed.some((change) =>
      guarded.some((start) => [change.path, change.previousPath].some((path) => path?.startsWith(start))),
    ) ||
    (!found && !isExemptWork(truth, pull));
  // An order is a sign of an agent, on an earlier head too, so an exempt person's needs a second party.
  const unsigned = found
    ? !signatures.some((one) => isSecondParty(truth, pull, one))
    : exempt && written.some(({ commit }) => commit);
  const floor = Math.max(policy.minimum, owesOne ? 1 : 0, unsigned ? policy.unsigned : 0);
  const enough = (approvals: ReviewTruth[]) =>
    approvals.length >= floor &&
    versions.every(({ class: name, reviewers }) => {
      const counted = approvals.filter(({ by }) => reviewers.length === 0 || among(truth, reviewers, by));
      return counted.length >= Math.max(floor, CLASSES[name] ?? 0, Math.min(1, reviewers.length));
    });

  const approvals = verdicts.filter(
    ({ state, dismissedBy, by }) => state === "APPROVED" && !dismissedBy && !involved(by),
  );
  const holding = approvals
    .filter(({ unproven }) => !unproven)
    .filter(
      ({ saw }) =>
        isSameView(saw, view) || (mergeBasesOf(view).length < 2 && patchOf(saw, places) === patchOf(view, places)),
    );
  if (enough([])) return { earned: true, by: "no verdict" };
  if (enough(holding.filter(({ saw }) => saw.head === pull.head))) return { earned: true, by: "approval" };
  if (enough(holding)) return { earned: true, by: "carried approval" };
  return { earned: false, by: enough(approvals) ? "stale approval" : "too few verdicts" };
}
