import { letsMerge } from "../../../model/decision.ts";
import type { PolicyFacts } from "../../../model/facts.ts";
import { listedTeams } from "../../../model/policy.ts";
import { joinDigests } from "../../../model/target.ts";
import type { SurveyedPull } from "../../../platform/facts.ts";
import type { Connection } from "../api/client.ts";
import { createLookUp } from "../api/look-up.ts";
import { PAGE_INFO, wholeList, type Page } from "../api/query.ts";
import { onCommit, onPull } from "../api/selection.ts";
import { openPullOf, ownRuns, PASSING, runsFields, statusFields, type ResultsNode } from "../results/read.ts";
import { inputsFields, inputsOf, MARK_FIELDS, markOf, type InputsNode, type MarkNode } from "../graphql/inputs.ts";
import { queryWithPolicy } from "../graphql/policy.ts";
import { EVENT_TYPES } from "../graphql/pull.ts";
import { decodeExternalId } from "../results/external-id.ts";
import { checkNameFor } from "../results/result-names.ts";
import type { ReadOptions } from "./read-pull.ts";

/** A pull request and its result are three lists each, so 24 of them are the most that GitHub counts as one point. */
const HEADS_A_QUERY = 24;

type OpenNode = MarkNode & { isInMergeQueue: boolean; baseRef: { target: { oid: string } } | null };

/** Names a head in `ForgeCache.marks`. */
export function headKey({ owner, name }: Connection, head: string): string {
  return `${owner}/${name} ${head}`;
}

/**
 * The open pull requests, each with how its result stands. A list of 100 is one point. A result records the inputs that
 * it was made from, and is compared with the present ones only where the list differs from when they last agreed.
 */
export async function survey(connection: Connection, options: ReadOptions): Promise<SurveyedPull[]> {
  const { cache, self, posts = "check" } = options;
  let policy!: PolicyFacts;
  let defaultBranch: string | undefined;
  const nodes = await wholeList(async (range) => {
    const field = `pullRequests(${range}, states: OPEN) { ${PAGE_INFO}
      nodes { isInMergeQueue baseRef { target { oid } } ${MARK_FIELDS} } }`;
    const read = await queryWithPolicy<{ pullRequests: Page<OpenNode> }>(connection, "Survey", field, cache);
    policy = read.policy;
    defaultBranch = read.repository.defaultBranchRef?.name;
    return read.repository.pullRequests;
  });
  if (!nodes) throw new Error("There are more than 10,000 open pull requests.");

  const lookUp = createLookUp(connection);
  const name = checkNameFor(posts);
  const runs = `last: 1, filterBy: { checkName: "${name}", checkType: LATEST }`;
  const resultFields = `${runsFields(name, self, { runs, ofOneApp: 2, ofAnyApp: 2 })} ${statusFields(posts)}`;

  const writesOn = await options.readWrites?.();

  /** A move of its base needn't touch a pull request. The default branch moves too often to compare them all each time. */
  function markOfAll(head: string, pulls: OpenNode[]): string | undefined {
    const tips = pulls.map(({ baseRefName, baseRef }) => (baseRefName === defaultBranch ? "" : baseRef?.target.oid));
    return joinDigests([
      ...pulls.map((node) => markOf(node, policy)),
      JSON.stringify([defaultBranch, tips, writesOn?.(head)]),
    ]);
  }

  async function standingOf(head: string, pulls: OpenNode[]): Promise<SurveyedPull["result"]> {
    const [commit, ...present] = await Promise.all([
      lookUp<ResultsNode>(onCommit(head, resultFields)),
      ...pulls.map(({ number }) => lookUp<InputsNode>(onPull(number, inputsFields(EVENT_TYPES)))),
    ]);
    const [run] = ownRuns(commit?.checkSuites, self);
    const recorded = decodeExternalId(run?.externalId);
    // A branch's rule goes by what is shown. A status may have failed to follow its record, or someone wrote over it.
    const passes = PASSING.includes((posts === "status" ? commit?.status?.context?.state : run?.conclusion) ?? "");
    const isAsRecorded = !!recorded && passes === (letsMerge(recorded.state) || !!recorded.observed);
    const inputs = joinDigests(present.map((node) => (node ? inputsOf(node, policy, defaultBranch) : undefined)));
    const isNewest = posts === "status" || !commit?.checkSuites?.pageInfo.hasPreviousPage;
    if (inputs && isAsRecorded && recorded.inputs === inputs && !recorded.unsettled && isNewest) {
      cache.marks.set(headKey(connection, head), markOfAll(head, pulls));
      return "current";
    }
    cache.marks.delete(headKey(connection, head));
    return passes ? "stale pass" : "stale";
  }

  const heads = new Map<string, OpenNode[]>();
  for (const node of nodes) heads.set(node.headRefOid, [...(heads.get(node.headRefOid) ?? []), node]);
  const touched = [...heads].filter(([head, pulls]) => {
    const mark = markOfAll(head, pulls);
    return !mark || cache.marks.get(headKey(connection, head)) !== mark;
  });
  const results = new Map<string, SurveyedPull["result"]>();
  // One query at a time, since GitHub also limits the seconds that they take together.
  while (touched.length > 0) {
    const some = touched.splice(0, HEADS_A_QUERY);
    await Promise.all(some.map(async ([head, pulls]) => results.set(head, await standingOf(head, pulls))));
  }
  const restsOnTeams = !!policy.policy && listedTeams(policy.policy).length > 0;
  return nodes.map((node) => ({
    ...openPullOf(node),
    result: results.get(node.headRefOid) ?? "current",
    restsOnTeams,
    queue: node.isInMergeQueue ? node.baseRefName : undefined,
  }));
}
