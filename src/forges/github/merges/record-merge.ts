import type { Merge } from "../../../model/merge.ts";
import { renderMergedCheck, type StoodOutput } from "../../../report/merged-check.ts";
import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { mergedFields, mergeOf, withHeads, type Host, type MergedNode } from "../nodes/merged-node.ts";
import { isSelf, suitesWith } from "../nodes/results-node.ts";
import { createCheckRun, type PublishOptions } from "../results/publish.ts";
import { MERGED_NAME } from "../results/result-names.ts";
import { listMergedPulls } from "./list-merged-pulls.ts";

export interface RecordOptions extends Pick<PublishOptions, "docsUrl" | "detailsUrl" | "mayWrite"> {
  host: Required<Host>;
}

export type Recorded =
  | { result: "written" | "unchanged" | "abandoned"; merge: Merge }
  /** GitHub shows no such merge, or no merge commit yet. */
  | { result: "unmerged"; merge?: undefined };

interface RecordedNode extends MergedNode {
  recorded: {
    checkSuites: {
      nodes: {
        app: { databaseId: number; slug: string } | null;
        checkRuns: { nodes: { externalId: string | null }[] } | null;
      }[];
    } | null;
  } | null;
}

const RECENT_MERGES = 30;

/** What the read of so many costs, by GitHub's formula. */
export const RECENT_MERGES_POINTS = 3;

/** A record's `external_id`, which names its pull request. */
const RECORD_ID = /^merged:(\d+)$/;

function recordedFields({ host }: RecordOptions, variables: Variables): string {
  return `${mergedFields(host, variables)} recorded: mergeCommit { ${suitesWith(MERGED_NAME, host.self, variables)} { nodes {
    app { databaseId slug } checkRuns(last: 100, filterBy: { checkType: ALL }) { nodes { externalId } } } } }`;
}

/** The pull requests that this host has a record of on the merge commit. */
function alreadyRecorded({ recorded }: RecordedNode, { host }: RecordOptions): number[] {
  return (recorded?.checkSuites?.nodes ?? [])
    .flatMap(({ app, checkRuns }) => (isSelf(app, host.self) ? (checkRuns?.nodes ?? []) : []))
    .flatMap(({ externalId }) => RECORD_ID.exec(externalId ?? "")?.[1] ?? [])
    .map(Number);
}

async function outputThatStood(
  { octokit, owner, name: repo }: Connection,
  { run, number }: Merge,
): Promise<StoodOutput> {
  if (!run?.pulls.includes(number)) return {};
  const parameters = { owner, repo, check_run_id: run.id };
  const { output } = (await octokit.request("GET /repos/{owner}/{repo}/check-runs/{check_run_id}", parameters)).data;
  return { summary: output.summary ?? undefined, text: output.text ?? undefined };
}

/** Posts `ordergate merged` on a pull request's merge commit. The record is final, so one that stands is left alone. */
export async function recordMerge(connection: Connection, number: number, options: RecordOptions): Promise<Recorded> {
  const { host, mayWrite, detailsUrl } = options;
  const variables = new Variables();
  const fields = `pullRequest(number: ${variables.of(number, "Int!")}) { ${recordedFields(options, variables)} }`;
  const text = variables.query("Merged", fields);
  const { pullRequest } = await queryRepository<{ pullRequest: RecordedNode | null }>(
    connection,
    text,
    variables.values,
  );
  if (!pullRequest?.mergedAt || !pullRequest.mergeCommit) return { result: "unmerged" };

  const [node = pullRequest] = await withHeads(connection, [pullRequest], host);
  const merge = mergeOf(node, host);
  const recorded = alreadyRecorded(node, options);
  if (recorded.includes(number)) return { result: "unchanged", merge };
  const check = renderMergedCheck(merge, await outputThatStood(connection, merge), options);
  if (mayWrite && !(await mayWrite())) return { result: "abandoned", merge };

  // One commit can merge several pull requests, and GitHub shows only the newest run of a name.
  const name = recorded.length > 0 ? `${MERGED_NAME} #${number}` : MERGED_NAME;
  const run = { name, head_sha: pullRequest.mergeCommit.oid, external_id: `merged:${number}`, details_url: detailsUrl };
  await createCheckRun(connection, run, check);
  return { result: "written", merge };
}

/** Recent merges that have no record. One that this host never reported on may be from before it was installed. */
export async function unrecordedMerges(connection: Connection, options: RecordOptions): Promise<Merge[]> {
  const { pulls } = await listMergedPulls<RecordedNode>(connection, {
    fields: (variables) => recordedFields(options, variables),
    pageSize: RECENT_MERGES,
    maxPages: 1,
  });
  return pulls
    .filter((node) => !alreadyRecorded(node, options).includes(node.number))
    .map((node) => mergeOf(node, options.host))
    .filter(({ run }) => run);
}
