import type { CommitRead, OpenPull } from "../../../platform/facts.ts";
import type { Variables } from "../api/variables.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { checkNameFor, GATE_NAME, type Posts } from "../results/result-names.ts";

/** Whose check runs are this host's own. */
export type Self = { appId: number } | { slug: string };

export interface Poster {
  self?: Self;
  /** Absent for a host that posts nothing. */
  posts?: Posts;
}

const SUITES = 10;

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

interface RunNode {
  databaseId: number;
  externalId: string | null;
  conclusion: string | null;
}

export interface ResultsNode {
  associatedPullRequests: HeadsNode | null;
  checkSuites?: {
    nodes: { app: { databaseId: number; slug: string } | null; checkRuns: { nodes: RunNode[] } | null }[];
  } | null;
  status?: { context: { state: string; description: string | null } | null } | null;
}

export function openPullOf({ number, headRefName, headRefOid }: HeadNode): OpenPull {
  return { number, branch: headRefName, head: headRefOid };
}

/** A commit's last check suites that have a run of that name. Each slot costs points, and an App's id leaves few to choose from. */
export function suitesWith(name: string, self: Self | undefined, variables: Variables, ofOneApp = 3): string {
  return self && "appId" in self
    ? `checkSuites(last: ${ofOneApp}, filterBy: { checkName: "${name}", appId: ${variables.of(self.appId, "Int")} })`
    : `checkSuites(last: ${SUITES}, filterBy: { checkName: "${name}" })`;
}

/** A commit's pull requests and its standing results. A host reads only the kind of result that it may write. */
export function resultsFields({ self, posts }: Poster, variables: Variables): string {
  const associated = `associatedPullRequests(first: 100) { ${HEADS_FIELDS} }`;
  if (!posts) return associated;
  const name = checkNameFor(posts);
  return `${associated}
    ${suitesWith(name, self, variables, SUITES)} { nodes { app { databaseId slug }
      checkRuns(last: 10, filterBy: { checkName: "${name}", checkType: LATEST }) { nodes { databaseId externalId conclusion } } } }
    ${posts === "status" ? `status { context(name: "${GATE_NAME}") { state description } }` : ""}`;
}

export function isSelf(app: { databaseId: number; slug: string } | null, self: Self): boolean {
  return "appId" in self ? app?.databaseId === self.appId : app?.slug === self.slug;
}

function newestOwnRun(node: ResultsNode | null, self: Self | undefined): RunNode | undefined {
  return (node?.checkSuites?.nodes ?? [])
    .filter(({ app }) => self && isSelf(app, self))
    .flatMap(({ checkRuns }) => checkRuns?.nodes ?? [])
    .sort((one, other) => other.databaseId - one.databaseId)[0];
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
  const run = newestOwnRun(node, self);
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
    posted: posts === "status" ? { gate: statusResult, record: check } : { gate: check },
  };
}

export function checkDigest(externalId: string | null, conclusion: string | null): string {
  return `${conclusion?.toLowerCase()} ${externalId}`;
}

export function statusDigest({ state, description }: { state: string; description: string | null }): string {
  return `${state.toLowerCase()} ${description}`;
}
