import type { CommitRead, OpenPull } from "../../../platform/facts.ts";
import { variable } from "../api/selection.ts";
import { decodeExternalId } from "./external-id.ts";
import { checkNameFor, GATE_NAME, type Posts } from "./result-names.ts";

/** Whose check runs are this host's own. */
export type Self = { appId: number } | { slug: string };

export interface RunNode {
  databaseId: number;
  externalId: string | null;
  conclusion: string | null;
  completedAt: string | null;
  title: string | null;
  /** Only where asked for. */
  summary?: string | null;
  text?: string | null;
}

/** The end of a list. The list, or an item of it, is null when the token may not read checks. */
export type Tail<T> = { pageInfo: { hasPreviousPage: boolean }; nodes: (T | null)[] } | null;

export type SuitesNode = Tail<{ app: { databaseId: number; slug: string } | null; checkRuns: Tail<RunNode> }>;

const MAX_SUITES = 10;

/** The conclusions that satisfy a required check. */
export const PASSING = ["SUCCESS", "NEUTRAL", "SKIPPED"];

/**
 * Of a commit: its last check suites that have a run of that name, and in each the `runs`, which are by default all of
 * that name. Each slot for a suite costs points, and an App's id leaves few to choose from.
 */
export function runsFields(
  name: string,
  self: Self | undefined,
  {
    runs = `last: 100, filterBy: { checkName: "${name}", checkType: ALL }`,
    ofOneApp = 3,
    ofAnyApp = MAX_SUITES,
    more = "",
  } = {},
): string {
  const suites =
    self && "appId" in self
      ? `last: ${ofOneApp}, filterBy: { checkName: "${name}", appId: ${variable(self.appId, "Int")} }`
      : `last: ${ofAnyApp}, filterBy: { checkName: "${name}" }`;
  return `checkSuites(${suites}) { pageInfo { hasPreviousPage } nodes { app { databaseId slug }
    checkRuns(${runs}) { pageInfo { hasPreviousPage } nodes { databaseId externalId conclusion completedAt title ${more} } } } }`;
}

export function isSelf(app: { databaseId: number; slug: string } | null, self: Self): boolean {
  return "appId" in self ? app?.databaseId === self.appId : app?.slug === self.slug;
}

/** The host's own runs among those that `runsFields` read, newest first. */
export function ownRuns(suites: SuitesNode | undefined, self: Self | undefined): RunNode[] {
  return (suites?.nodes ?? [])
    .flatMap((suite) => (suite && self && isSelf(suite.app, self) ? (suite.checkRuns?.nodes ?? []) : []))
    .filter((run) => run !== null)
    .sort((one, other) => other.databaseId - one.databaseId);
}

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
