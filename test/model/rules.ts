// The rules of the gate, stated a second time and over the truth. This must import nothing from src/.
import { commitsBetween, isAncestor } from "../../stand-in/git/ancestry.ts";
import { changedFiles } from "../../stand-in/git/changes.ts";
import { Conflict, mergeCommits } from "../../stand-in/git/merge.ts";
import { type Commit, ObjectStore } from "../../stand-in/git/objects.ts";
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

/** Each time that a commit of the pull request wrote an order, oldest first. What the target has merged is no longer its own. */
export function writings(truth: Truth, pull: PullTruth) {
  const own = [...pull.commits].filter((commit) => !isAncestor(commit, tip(truth, pull.target)));
  return own.flatMap((commit) =>
    orderPaths(pull.branch).flatMap((path) => {
      const blob = blobAt(commit, path);
      if (!blob || commit.parents.some((parent) => blobAt(parent, path) === blob)) return [];
      const { signature, author } = commit;
      const signer = signature?.signer === WEB_FLOW ? author.login : signature?.signer;
      const lost = truth.forgets && !isAncestor(commit, pull.head);
      return [{ blob, lost, signer, signed: !!signature?.valid && truth.policy.coordinators.includes(signer ?? "") }];
    }),
  );
}

const asksForVerdict = (order: Order) => !!CLASSES[order.class] || order.reviewers.length > 0;

/**
 * A version binds until a coordinator signs another after it, and an unsigned copy of a version is nothing new. One that
 * can't be fetched owes no more than 1.
 */
function bindingVersions(written: ReturnType<typeof writings>) {
  const news = written.filter(({ blob, signed }, at) => signed || written.findIndex((w) => w.blob === blob) === at);
  const lastSigned = news.findLastIndex(({ signed }) => signed);
  return news.slice(Math.max(0, lastSigned)).map(({ blob }) => {
    const fetchable = written.some((writing) => writing.blob === blob && !writing.lost);
    const order = orderIn(blob);
    return fetchable ? order : { ...order, class: asksForVerdict(order) ? "named" : "none", reviewers: [] };
  });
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
  const versions = bindingVersions(written);

  let secondParty = false;
  const [found, second] = changed.filter(({ path, after }) => after && places.includes(path));
  const blob = blobOf(found?.after);
  if (found && blob) {
    if (second || !fits(truth, pull, found.path, orderIn(blob))) return { earned: false, by: "order" };
    const signers = written.filter((writing) => writing.signed && writing.blob === blob).map(({ signer }) => signer);
    if (policy.coordinators.length > 0 && signers.length === 0) return { earned: false, by: "signature" };
    secondParty = policy.selfSign ? signers.length > 0 : signers.some((signer) => signer !== pull.author);
    versions.push(orderIn(blob));
  } else if (!exempt) return { earned: false, by: "order" };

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
    (!found &&
      commits
        .filter((commit) => commit.parents.length < 2 || ownPaths(commit).length > 0)
        .flatMap(({ author, committer }) => [author.login, committer.login ?? author.login])
        .some((login) => !policy.exempt.includes(login ?? "")));
  const floor = Math.max(policy.minimum, owesOne ? 1 : 0, secondParty || exempt ? 0 : policy.unsigned);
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
