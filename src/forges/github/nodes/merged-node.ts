import type { Time } from "../../../model/facts.ts";
import type { Merge, ResultAtMerge } from "../../../model/merge.ts";
import type { Connection } from "../api/connection.ts";
import { createLookUp } from "../api/look-up.ts";
import type { Variables } from "../api/variables.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { checkNameFor, type Posts } from "../results/result-names.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "./actor-node.ts";
import { isSelf, suitesWith, type Self } from "./results-node.ts";
import { RETARGET_FIELDS, RETARGET_TYPES, retargetOf, type RetargetNode } from "./retarget-node.ts";

/**
 * Whose results count. Without `self`, any App's do. GraphQL keeps no history of a commit status, and a status names no
 * pull request, so for a host that gates with one it is the record beside it that is read.
 */
export interface Host {
  self?: Self;
  posts?: Posts;
}

interface RunNode {
  databaseId: number;
  externalId: string | null;
  conclusion: string | null;
  completedAt: string | null;
  title: string | null;
}

interface Tail<T> {
  pageInfo: { hasPreviousPage: boolean };
  nodes: T[];
}

type SuiteNode = { app: { databaseId: number; slug: string } | null } & Partial<Record<Posts, Tail<RunNode> | null>>;

/** A list is null when the token may not read checks. */
type HeadNode = { oid: string } & Partial<Record<`${Posts}Suites`, Tail<SuiteNode> | null>>;

export interface MergedNode {
  number: number;
  mergedAt: string;
  mergedBy: ActorNode | null;
  mergeCommit: { oid: string } | null;
  headRefOid: string;
  baseRefName: string;
  retargets: { nodes: RetargetNode[] };
  mergedHead: { nodes: { commit: HeadNode }[] };
}

const kindsOf = ({ posts }: Host): Posts[] => (posts ? [posts] : ["check", "status"]);

function headFields(host: Host, variables: Variables): string {
  const lists = kindsOf(host).map((posts) => {
    const name = checkNameFor(posts);
    return `${posts}Suites: ${suitesWith(name, host.self, variables)} { pageInfo { hasPreviousPage } nodes {
      app { databaseId slug }
      ${posts}: checkRuns(last: 100, filterBy: { checkName: "${name}", checkType: ALL }) { pageInfo { hasPreviousPage }
        nodes { databaseId externalId conclusion completedAt title } } } }`;
  });
  return `oid ${lists.join(" ")}`;
}

/** The selection on a merged pull request that `mergeOf` reads. Its lists have aliases, so callers can add their own. */
export function mergedFields(host: Host, variables: Variables): string {
  return `number mergedAt mergedBy { ${ACTOR_FIELDS} } mergeCommit { oid } headRefOid baseRefName
    retargets: timelineItems(last: 20, itemTypes: [${RETARGET_TYPES}]) {
      nodes { ${RETARGET_FIELDS} } }
    mergedHead: commits(last: 1) { nodes { commit { ${headFields(host, variables)} } } }`;
}

function headOf({ mergedHead, headRefOid }: MergedNode): HeadNode | undefined {
  return mergedHead.nodes.find(({ commit }) => commit.oid === headRefOid)?.commit;
}

/** GitHub lists only 250 commits, so the last listed may not be the head. Those heads are looked up; usually there are none. */
export function withHeads<T extends MergedNode>(connection: Connection, nodes: T[], host: Host): Promise<T[]> {
  const lookUp = createLookUp(connection);
  return Promise.all(
    nodes.map(async (node) => {
      if (headOf(node)) return node;
      const commit = await lookUp<HeadNode>(
        (variables) =>
          `object(oid: ${variables.oid(node.headRefOid)}) { ... on Commit { ${headFields(host, variables)} } }`,
      );
      return { ...node, mergedHead: { nodes: commit ? [{ commit }] : [] } };
    }),
  );
}

const PASSING = ["SUCCESS", "NEUTRAL"];

/** The host's own result that stood on a pull request's head at a time. */
export function resultOn(node: MergedNode, host: Host, time: Time): ResultAtMerge {
  const head = headOf(node);
  const kinds = kindsOf(host);
  const suites = kinds.flatMap((posts) =>
    (head?.[`${posts}Suites`]?.nodes ?? []).flatMap(({ app, [posts]: runs }) =>
      app && runs && (!host.self || isSelf(app, host.self)) ? [{ app: app.slug, posts, runs }] : [],
    ),
  );
  const [stood] = suites
    .flatMap(({ app, posts, runs }) =>
      runs.nodes.flatMap((run) => {
        const id = decodeExternalId(run.externalId);
        return id ? [{ ...run, ...id, app, posts, at: Date.parse(run.completedAt ?? "") }] : [];
      }),
    )
    // Times are whole seconds. A run of the merge's own second came first only if it read this pull request as open.
    .filter(({ at, pulls, unsettled }) => at < time || (at === time && !unsettled && pulls.includes(node.number)))
    .sort((one, other) => other.databaseId - one.databaseId);

  if (!stood) {
    const cut = kinds.some((posts) => head?.[`${posts}Suites`]?.pageInfo.hasPreviousPage ?? true);
    return { standing: cut || suites.some(({ runs }) => runs.pageInfo.hasPreviousPage) ? "unknown" : "none" };
  }
  const { databaseId: id, app, posts, at, pulls, state, conclusion } = stood;
  const run = { id, app, name: checkNameFor(posts), title: stood.title ?? "", at, pulls };
  if (state === "waiting" || state === "refused") return { standing: state, run };
  if (!PASSING.includes(conclusion ?? "")) return { standing: "refused", run };
  if (!pulls.includes(node.number)) return { standing: "sibling", run };
  const judgedBase = node.retargets.nodes.map(retargetOf).find((retarget) => retarget.at > at)?.from;
  return { standing: (judgedBase ?? node.baseRefName) === node.baseRefName ? state : "retargeted", run };
}

/** A merge, with the host's own result that stood on the head at that moment. Nothing posted later changes it. */
export function mergeOf(node: MergedNode, host: Host): Merge {
  return {
    number: node.number,
    head: node.headRefOid,
    base: node.baseRefName,
    commit: node.mergeCommit?.oid,
    at: Date.parse(node.mergedAt),
    by: loginOf(node.mergedBy),
    ...resultOn(node, host, Date.parse(node.mergedAt)),
  };
}
