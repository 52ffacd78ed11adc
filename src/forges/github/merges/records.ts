import { answerAt, type Merge } from "../../../model/merge.ts";
import type { Records } from "../../../platform/records.ts";
import { renderMergedCheck, type StoodOutput } from "../../../report/merged-check.ts";
import type { Connection } from "../api/client.ts";
import { queryField, queryRepository } from "../api/query.ts";
import { rest } from "../api/rest.ts";
import { onPull } from "../api/selection.ts";
import { ownRuns, runsFields, type RunNode, type SuitesNode } from "../results/read.ts";
import type { LastCommit } from "../graphql/commit.ts";
import { mergedFields, mergeOf, withHeads, type Host, type MergedNode } from "../graphql/merged-pull.ts";
import { createCheckRun } from "../results/publish.ts";
import { checkNameFor, MERGED_NAME } from "../results/result-names.ts";
import { listMergedPulls } from "./list-merged-pulls.ts";

const RECENT_MERGES = { pageSize: 30, maxPages: 1 };

/** What the read of so many costs, by GitHub's formula. */
export const RECENT_MERGES_POINTS = 3;

/** A page of this size is the largest that GitHub counts as one point. */
const BADGE_PAGES = { pageSize: 24, maxPages: 5 };

type OwnHost = Required<Host>;

type RecordedNode = MergedNode & { recorded: { checkSuites: SuitesNode } | null };

function recordedFields(host: OwnHost): string {
  const runs = "last: 100, filterBy: { checkType: ALL }";
  return `${mergedFields(host)} recorded: mergeCommit { ${runsFields(MERGED_NAME, host.self, { runs })} }`;
}

/** The pull requests that have a record on the merge commit. Each record's `external_id` names its own. */
function recordedOn({ recorded }: RecordedNode, { self }: OwnHost): number[] {
  const runs = ownRuns(recorded?.checkSuites, self);
  return runs.flatMap(({ externalId }) => /^merged:(\d+)$/.exec(externalId ?? "")?.[1] ?? []).map(Number);
}

/** With the words of the head's newest result, which is usually the one that the record quotes. */
function quotedFields(host: OwnHost): string {
  const name = checkNameFor(host.posts);
  const runs = `last: 1, filterBy: { checkName: "${name}", checkType: LATEST }`;
  const newest = runsFields(name, host.self, { runs, more: "summary text" });
  return `${recordedFields(host)} newest: commits(last: 1) { nodes { commit { ${newest} } } }`;
}

async function outputThatStood(connection: Connection, merge: Merge, atHand: RunNode[]): Promise<StoodOutput> {
  const { result } = answerAt(merge);
  if (!result?.pulls.includes(merge.number)) return {};
  const run = atHand.find(({ databaseId }) => databaseId === result.id);
  return run ?? (await rest(connection, "GET /check-runs/{check_run_id}", { check_run_id: result.id })).output;
}

/** A host's own check runs. The record of a merge is the run `ordergate merged`. */
export function createRecords(connection: Connection, ownHost: OwnHost | Promise<OwnHost>): Records {
  async function readPull<T extends MergedNode>(number: number, host: OwnHost, fields: string): Promise<T | undefined> {
    const node = await queryField<T>(connection, "Merged", onPull(number, fields));
    return (await withHeads(connection, node ? [node] : [], host))[0];
  }

  return {
    async merge(number) {
      type Node = RecordedNode & { newest: LastCommit<{ checkSuites: SuitesNode }> };
      const host = await ownHost;
      const node = await readPull<Node>(number, host, quotedFields(host));
      if (!node?.mergedAt || !node.mergeCommit) return undefined;
      const merge = mergeOf(node, host);
      const recorded = recordedOn(node, host);
      if (recorded.includes(number)) return { merge };
      const stood = await outputThatStood(
        connection,
        merge,
        ownRuns(node.newest.nodes[0]?.commit.checkSuites, host.self),
      );
      // One commit can merge several pull requests, and GitHub shows only the newest run of a name.
      const name = recorded.length > 0 ? `${MERGED_NAME} #${number}` : MERGED_NAME;
      const run = { name, head_sha: node.mergeCommit.oid, external_id: `merged:${number}` };
      return {
        merge,
        record: ({ docsUrl, detailsUrl }) =>
          createCheckRun(connection, { ...run, details_url: detailsUrl }, renderMergedCheck(merge, stood, docsUrl)),
      };
    },

    async recentMerges() {
      const host = await ownHost;
      const { pulls } = await listMergedPulls<RecordedNode>(connection, {
        ...RECENT_MERGES,
        fields: recordedFields(host),
      });
      return pulls.filter((node) => !recordedOn(node, host).includes(node.number)).map((node) => mergeOf(node, host));
    },

    async repository() {
      type Reply = { isPrivate: boolean; pullRequests: { nodes: { number: number }[] } };
      const fields =
        "isPrivate pullRequests(first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { number } }";
      const { isPrivate, pullRequests } = await queryRepository<Reply>(connection, "Repository", fields);
      return { isPrivate, newestPull: pullRequests.nodes[0]?.number ?? 0 };
    },

    async pull(number) {
      const host = await ownHost;
      const node = await readPull<MergedNode & { state: string }>(number, host, `state ${mergedFields(host)}`);
      if (!node) return undefined;
      const { at, ...results } = mergeOf(node, host);
      return { ...results, closed: node.state === "CLOSED", at: node.state === "MERGED" ? at : undefined };
    },

    async lastMerges(limit, since) {
      const host = await ownHost;
      const fields = mergedFields(host);
      const { pulls, whole } = await listMergedPulls<MergedNode>(connection, { ...BADGE_PAGES, fields, since, limit });
      return whole ? (await withHeads(connection, pulls, host)).map((node) => mergeOf(node, host)) : undefined;
    },
  };
}
