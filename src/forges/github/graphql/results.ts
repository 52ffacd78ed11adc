import type { CommitRead, OpenPull } from "../../../platform/facts.ts";
import { MAX_SUITES, ownRuns, runsFields, type Self, type SuitesNode } from "./check-runs.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { checkNameFor, GATE_NAME, type Posts } from "../results/result-names.ts";

export interface Poster {
  self?: Self;
  /** Absent for a host that posts nothing. */
  posts?: Posts;
}

export const HEAD_FIELDS = "number state headRefName headRefOid";
export const HEADS_FIELDS = `pageInfo { hasNextPage } nodes { ${HEAD_FIELDS} }`;

export interface HeadNode {
  number: number;
  state: string;
  headRefName: string;
  headRefOid: string;
}

export interface HeadsNode {
  pageInfo: { hasNextPage: boolean };
  nodes: HeadNode[];
}

export interface ResultsNode {
  associatedPullRequests: HeadsNode | null;
  checkSuites?: SuitesNode;
  status?: { context: { state: string; description: string | null } | null } | null;
}

export function openPullOf({ number, headRefName, headRefOid }: HeadNode): OpenPull {
  return { number, branch: headRefName, head: headRefOid };
}

/** A commit's pull requests and its standing results. A host reads only the kind of result that it may write. */
export function resultsFields({ self, posts }: Poster): string {
  const associated = `associatedPullRequests(first: 100) { ${HEADS_FIELDS} }`;
  if (!posts) return associated;
  const name = checkNameFor(posts);
  const runs = `last: 10, filterBy: { checkName: "${name}", checkType: LATEST }`;
  return `${associated} ${runsFields(name, self, { runs, ofOneApp: MAX_SUITES })} ${statusFields(posts)}`;
}

export function statusFields(posts: Posts): string {
  return posts === "status" ? `status { context(name: "${GATE_NAME}") { state description } }` : "";
}

export function commitReadOf(
  oid: string,
  node: ResultsNode | null,
  { self, posts }: Poster,
  sameBranch?: HeadsNode,
): CommitRead {
  const lists = [node?.associatedPullRequests, sameBranch].flatMap((list) => list ?? []);
  const headed = lists
    .flatMap(({ nodes }) => nodes)
    .filter(({ state, headRefOid }) => state === "OPEN" && headRefOid === oid);
  const [run] = ownRuns(node?.checkSuites, self);
  const recorded = decodeExternalId(run?.externalId);
  const check = run && { digest: checkDigest(run.externalId, run.conclusion), ours: true, serial: run.databaseId };
  const status = node?.status?.context;
  // Any workflow can post with a job's token, so a status that says the same is as good as the gate's own.
  const statusResult = status ? { digest: statusDigest(status), ours: true } : undefined;
  return {
    candidates: [...headed.map(openPullOf), ...(recorded?.pulls.map((number) => ({ number })) ?? [])],
    // A host with no results of its own has recorded no siblings.
    partial: !self || !!recorded?.unsettled || lists.some(({ pageInfo }) => pageInfo.hasNextPage),
    queue: recorded?.queue,
    state: recorded?.unsettled ? undefined : recorded?.state,
    posted: posts === "status" ? { gate: statusResult, record: check } : { gate: check },
  };
}

export function checkDigest(externalId: string | null, conclusion: string | null): string {
  return `${conclusion?.toLowerCase()} ${externalId}`;
}

export function statusDigest({ state, description }: { state: string; description: string | null }): string {
  return `${state.toLowerCase()} ${description}`;
}
