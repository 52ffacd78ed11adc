import { letsMerge } from "../../../model/decision.ts";
import type { Merge } from "../../../model/merge.ts";
import type { PastResult } from "../../../model/result.ts";
import type { Connection } from "../api/client.ts";
import { createLookUp } from "../api/look-up.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "./account.ts";
import { isSelf, PASSING, runsFields, type RunNode, type Self, type SuitesNode, type Tail } from "../results/read.ts";
import { listedHead, withHead, type LastCommit } from "./commit.ts";
import { RETARGET_FIELDS, RETARGET_TYPES, retargetOf, type RetargetNode } from "./pull.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { checkNameFor, WORKFLOWS_APP, type Posts } from "../results/result-names.ts";

/**
 * Whose results count. Without `self`, any App's do. GraphQL keeps no history of a commit status, and a status names no
 * pull request, so for a host that gates with one it is the record beside it that is read.
 */
export interface Host {
  self?: Self;
  posts?: Posts;
}

type HeadNode = { oid: string } & Partial<Record<`${Posts}Suites`, SuitesNode>>;

export interface MergedNode {
  number: number;
  mergedAt: string;
  mergedBy: ActorNode | null;
  mergeCommit: { oid: string } | null;
  headRefOid: string;
  baseRefName: string;
  retargets: { nodes: RetargetNode[] };
  last: LastCommit<HeadNode>;
}

const MAX_RETARGETS = 20;

const kindsOf = ({ posts }: Host): Posts[] => (posts ? [posts] : ["check", "status"]);

function headFields(host: Host): string {
  const lists = kindsOf(host).map((posts) => `${posts}Suites: ${runsFields(checkNameFor(posts), host.self)}`);
  return `oid ${lists.join(" ")}`;
}

/** The selection on a merged pull request that `mergeOf` reads. Its lists have aliases, so callers can add their own. */
export function mergedFields(host: Host): string {
  return `number mergedAt mergedBy { ${ACTOR_FIELDS} } mergeCommit { oid } headRefOid baseRefName
    retargets: timelineItems(last: ${MAX_RETARGETS}, itemTypes: [${RETARGET_TYPES}]) {
      nodes { ${RETARGET_FIELDS} } }
    last: commits(last: 1) { nodes { commit { ${headFields(host)} } } }`;
}

export function withHeads<T extends MergedNode>(connection: Connection, nodes: T[], host: Host): Promise<T[]> {
  const lookUp = createLookUp(connection);
  return Promise.all(nodes.map((node) => withHead(lookUp, node, headFields(host))));
}

const UNREAD = {
  denied: `the token lacks the permission "Checks: read", which a fine-grained token can't be given`,
  cut: "a commit has more check runs than are read",
};

function resultOf(run: RunNode, poster: string): PastResult[] {
  const title = run.title ?? "";
  const data = decodeExternalId(run.externalId, title);
  if (!data) return [];
  // Whoever may write checks can change a run's conclusion, and that is what a branch's rule goes by.
  const state = letsMerge(data.state) && !PASSING.includes(run.conclusion ?? "") ? "refused" : data.state;
  const at = Date.parse(run.completedAt ?? "");
  return [{ ...data, state, id: run.databaseId, at, title, poster, forgeable: poster === WORKFLOWS_APP }];
}

/** With the host's results on the pull request's head. */
export function mergeOf(node: MergedNode, host: Host): Merge {
  const lists: (Tail<unknown> | undefined)[] = [];
  const results = kindsOf(host).flatMap((posts) => {
    const suites = listedHead(node)?.[`${posts}Suites`];
    lists.push(suites);
    return (suites?.nodes ?? []).flatMap((suite) => {
      if (!suite?.app || (host.self && !isSelf(suite.app, host.self))) return [];
      const { app, checkRuns: runs } = suite;
      lists.push(runs);
      return (runs?.nodes ?? []).flatMap((run) => (run ? resultOf(run, app.slug) : []));
    });
  });
  const retargets = node.retargets.nodes.map(retargetOf);
  const denied = lists.some((list) => !list || list.nodes.includes(null));
  return {
    number: node.number,
    head: node.headRefOid,
    base: node.baseRefName,
    commit: node.mergeCommit?.oid,
    at: Date.parse(node.mergedAt),
    by: loginOf(node.mergedBy),
    // One that is hidden may be newer than those that are shown.
    results: denied ? [] : results.sort((one, other) => other.id - one.id),
    unread: denied ? UNREAD.denied : lists.some((list) => list?.pageInfo.hasPreviousPage) ? UNREAD.cut : undefined,
    // Before the first of a full list, the base may have been any.
    retargets:
      retargets.length < MAX_RETARGETS
        ? retargets
        : retargets.map((one, index) => (index > 0 ? one : { ...one, from: "" })),
  };
}
