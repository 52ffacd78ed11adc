import { newestApproval } from "../../../gate/review/coverage.ts";
import { boundaryOf } from "../../../gate/changes.ts";
import { pathsOf, type Facts, type Pull } from "../../../model/facts.ts";
import { atPaths, onCommit, onPull, type AtPaths } from "../api/selection.ts";
import { commitFields } from "../graphql/commit.ts";
import { ENTRY_FIELDS, entryField, type EntryNode } from "../graphql/file.ts";
import { MERGES_FIELDS } from "../graphql/first-commits.ts";

/** Past this many files or commits, the look-ups are left to a query of their own. */
const MAX_AHEAD = 25;

/** What the last read showed of an approved pull request. It only shapes the next query, which reads it all again. */
export interface Trail {
  head: string;
  /** Its commits at this read and the earlier ones, which a force-push makes former ones. */
  commits: string[];
  approved: { review: string; head: string; forkPoint: string; paths: string[] };
}

export function trailOf(pull: Pull, last: Trail | undefined): Trail | undefined {
  const review = newestApproval(pull.reviews)?.id;
  const forkPoint = boundaryOf(pull).at(-1);
  if (!review || !forkPoint || pull.changeCount > MAX_AHEAD) return undefined;
  const head = pull.head.oid;
  const commits = [...new Set([...(last?.commits ?? []), ...pull.commits.map(({ oid }) => oid)])];
  const approved =
    last?.approved.review === review ? last.approved : { review, head, forkPoint, paths: pathsOf(pull.changes) };
  return commits.length > MAX_AHEAD ? undefined : { head, commits, approved };
}

export type AheadNode = AtPaths<"ahead", unknown> & {
  aheadBase?: { baseRef: { target: AtPaths<"at", EntryNode> & { oid: string } } | null } | null;
};

/**
 * After a push to an approved pull request, the two patches are compared and the former commits are read. This adds
 * what that is likely to look up to the first read, and gives what was found under each look-up's own selection.
 */
export function readAhead(
  trail: Trail | undefined,
  { number, head, places }: { number: number; head: string; places: string[] },
): { fields: string; answers(node: AheadNode): Facts["answers"] } | undefined {
  if (!trail || trail.head === head) return undefined;
  const { forkPoint, paths } = trail.approved;
  const selections = [
    onCommit(forkPoint, MERGES_FIELDS),
    ...trail.commits.map((oid) => onCommit(oid, commitFields(places))),
    ...[forkPoint, trail.approved.head, head].flatMap((commit) => paths.map((path) => entryField(commit, path))),
  ];
  // A rebase or an update puts the work on the base's tip, whose id only this read tells.
  const ofBase = `baseRef { target { oid ... on Commit { ${atPaths("at", paths, ENTRY_FIELDS)} } } }`;
  return {
    fields: `${selections.map((one, index) => `ahead${index}: ${one}`).join(" ")} aheadBase: ${onPull(number, ofBase)}`,
    answers(node) {
      const tip = node.aheadBase?.baseRef?.target;
      const found = [
        ...selections.map((one, index) => [one, node[`ahead${index}`]] as const),
        ...(tip ? paths.map((path, index) => [entryField(tip.oid, path), { at0: tip[`at${index}`] }] as const) : []),
      ];
      return Object.fromEntries(found.flatMap(([selection, known]) => (known ? [[selection, { known }]] : [])));
    },
  };
}
