import { answerAt } from "../../../model/merge.ts";
import type { RecordedMerge, Records } from "../../../platform/records.ts";
import { renderMergedCheck, type StoodOutput } from "../../../report/merged-check.ts";
import type { Connection } from "../api/connection.ts";
import { queryField, queryRepository } from "../api/query.ts";
import { rest } from "../api/rest.ts";
import { onPull } from "../api/selection.ts";
import { ownRuns, runsFields, type RunNode, type SuitesNode } from "../graphql/check-runs.ts";
import type { LastCommit } from "../graphql/commit.ts";
import { mergedFields, mergeOf, resultsOf, withHeads, type Host, type MergedNode } from "../graphql/merged-pull.ts";
import { listMergedPulls } from "./list-merged-pulls.ts";
import { createCheckRun } from "../results/publish.ts";
import { checkNameFor, MERGED_NAME } from "../results/result-names.ts";

const RECENT_MERGES = 30;

/** What the read of so many costs, by GitHub's formula. */
export const RECENT_MERGES_POINTS = 3;

/** A page of this size is the largest that GitHub counts as one point. */
const BADGE_PAGES = { pageSize: 24, maxPages: 5 };

/** A record's `external_id`, which names its pull request. */
const RECORD_ID = /^merged:(\d+)$/;

type OwnHost = Required<Host>;

interface RecordedNode extends MergedNode {
  recorded: { checkSuites: SuitesNode } | null;
}

function recordedFields(host: OwnHost): string {
  const runs = "last: 100, filterBy: { checkType: ALL }";
  return `${mergedFields(host)} recorded: mergeCommit { ${runsFields(MERGED_NAME, host.self, { runs })} }`;
}

function recordedMergeOf(node: RecordedNode, host: OwnHost): RecordedMerge {
  const runs = ownRuns(node.recorded?.checkSuites, host.self).reverse();
  const recorded = runs.flatMap(({ externalId }) => RECORD_ID.exec(externalId ?? "")?.[1] ?? []);
  return { ...mergeOf(node, host), recorded: recorded.map(Number) };
}

interface QuotedNode extends RecordedNode {
  newest: LastCommit<{ checkSuites: SuitesNode }>;
}

/** With the words of the head's newest result, which is usually the one that the record quotes. */
function quotedFields(host: OwnHost): string {
  const name = checkNameFor(host.posts);
  const runs = `last: 1, filterBy: { checkName: "${name}", checkType: LATEST }`;
  const newest = runsFields(name, host.self, { runs, more: "summary text" });
  return `${recordedFields(host)} newest: commits(last: 1) { nodes { commit { ${newest} } } }`;
}

async function outputThatStood(connection: Connection, merge: RecordedMerge, atHand: RunNode[]): Promise<StoodOutput> {
  const { result } = answerAt(merge, merge.at);
  if (!result?.pulls.includes(merge.number)) return {};
  const output =
    atHand.find(({ databaseId }) => databaseId === result.id) ??
    (await rest(connection, "GET /check-runs/{check_run_id}", { check_run_id: result.id })).output;
  return { summary: output.summary ?? undefined, text: output.text ?? undefined };
}

/** A host's own check runs. The record of a merge is the run `ordergate merged`. */
export function createRecords(connection: Connection, ownHost: OwnHost | Promise<OwnHost>): Records {
  let newestRuns: RunNode[] = [];

  async function readPull<T extends MergedNode>(number: number, fields: typeof recordedFields): Promise<T | undefined> {
    const host = await ownHost;
    const node = await queryField<T>(connection, "Merged", onPull(number, `state ${fields(host)}`));
    return (await withHeads(connection, node ? [node] : [], host))[0];
  }

  return {
    async merge(number) {
      const node = await readPull<QuotedNode>(number, quotedFields);
      newestRuns = ownRuns(node?.newest.nodes[0]?.commit.checkSuites, (await ownHost).self);
      return node?.mergedAt ? recordedMergeOf(node, await ownHost) : undefined;
    },

    async recentMerges() {
      const host = await ownHost;
      const page = { fields: recordedFields(host), pageSize: RECENT_MERGES, maxPages: 1 };
      const { pulls } = await listMergedPulls<RecordedNode>(connection, page);
      return pulls.map((node) => recordedMergeOf(node, host));
    },

    async write(merge, options) {
      const { number, commit, recorded } = merge;
      const check = renderMergedCheck(merge, await outputThatStood(connection, merge, newestRuns), options);
      if (options.mayWrite && !(await options.mayWrite())) return false;
      // One commit can merge several pull requests, and GitHub shows only the newest run of a name.
      const name = recorded.length > 0 ? `${MERGED_NAME} #${number}` : MERGED_NAME;
      const run = { name, head_sha: commit, external_id: `merged:${number}`, details_url: options.detailsUrl };
      await createCheckRun(connection, run, check);
      return true;
    },

    async repository() {
      type Reply = { isPrivate: boolean; pullRequests: { nodes: { number: number }[] } };
      const fields =
        "isPrivate pullRequests(first: 1, orderBy: { field: CREATED_AT, direction: DESC }) { nodes { number } }";
      const { isPrivate, pullRequests } = await queryRepository<Reply>(connection, "Repository", fields);
      return { isPrivate, newestPull: pullRequests.nodes[0]?.number ?? 0 };
    },

    async pull(number) {
      const node = await readPull<MergedNode & { state: string }>(number, mergedFields);
      if (!node) return undefined;
      const mergedAt = node.state === "MERGED" ? Date.parse(node.mergedAt) : undefined;
      return { ...resultsOf(node, await ownHost), closed: node.state === "CLOSED", mergedAt };
    },

    async lastMerges(limit, since) {
      const host = await ownHost;
      const fields = mergedFields(host);
      const { pulls, whole } = await listMergedPulls<MergedNode>(connection, { ...BADGE_PAGES, fields, since, limit });
      return whole ? (await withHeads(connection, pulls, host)).map((node) => mergeOf(node, host)) : undefined;
    },
  };
}
