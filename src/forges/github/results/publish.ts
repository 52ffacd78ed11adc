import { createHash } from "node:crypto";
import { causeOf } from "../../../model/cause-of.ts";
import type { Outcome } from "../../../model/target.ts";
import { MAX_SIBLINGS } from "../../../model/size-limits.ts";
import { renderCheck, type Check } from "../../../report/check.ts";
import { renderStatus } from "../../../report/status.ts";
import type { Connection } from "../api/connection.ts";
import { checkDigest, statusDigest } from "../graphql/results.ts";
import { encodeExternalId } from "./external-id.ts";
import { checkNameFor, GATE_NAME, type Posts } from "./result-names.ts";
import { syncTitles } from "./sync-titles.ts";

export interface PublishOptions {
  as: Posts;
  /** Write even an unchanged answer, as a Re-run expects. */
  force?: boolean;
  /** The page that explains each refusal. */
  docsUrl?: string;
  detailsUrl?: string;
  /** Asked just before each write. A worker that has lost its lock says no. */
  mayWrite?: () => boolean | Promise<boolean>;
  /** Hears of a title or a record that could not be written, which never holds up the result. */
  warn?: (message: string) => void;
}

function hashOf(check: Check): string {
  return createHash("sha256").update(JSON.stringify(check)).digest("hex").slice(0, 16);
}

function externalIdOf({ commit, state, decisions, queue }: Outcome, check: Check): string {
  const pulls = decisions.flatMap(({ pull }) => (pull.head === commit ? (pull.number ?? []) : []));
  const unsettled = decisions.some((decision) => decision.unsettled) || pulls.length > MAX_SIBLINGS;
  return encodeExternalId({
    hash: hashOf(check),
    state,
    pulls: pulls.slice(0, MAX_SIBLINGS).sort((one, other) => one - other),
    unsettled,
    queue,
  });
}

/** A completed run can't be reopened, so each answer is a new one. Gives the run's page. */
export async function createCheckRun(
  { octokit, owner, name: repo }: Connection,
  run: { name: string; head_sha: string; external_id?: string; details_url?: string },
  { conclusion, ...output }: Check,
): Promise<string | undefined> {
  const parameters = { owner, repo, ...run, status: "completed" as const, conclusion, output };
  return (await octokit.request("POST /repos/{owner}/{repo}/check-runs", parameters)).data.html_url ?? undefined;
}

/** Puts an outcome on its commit, unless the same answer already stands there. */
export async function publish(
  connection: Connection,
  outcome: Outcome,
  options: PublishOptions,
): Promise<"written" | "unchanged" | "abandoned"> {
  const { as, force, detailsUrl, mayWrite = () => true, warn } = options;
  const { commit, posted } = outcome;
  const check = renderCheck(outcome, options);
  const externalId = externalIdOf(outcome, check);
  const status = as === "status" ? renderStatus(outcome) : undefined;
  const checkStands =
    !force && (status ? posted.record : posted.gate)?.digest === checkDigest(externalId, check.conclusion);
  const statusStands = !status || posted.gate?.digest === statusDigest(status);

  // The title goes first, since a green may set off an automatic merge that takes it as the subject.
  const retitled = outcome.decisions.filter(({ pull, retitle }) => pull.head === commit && retitle !== undefined);
  if (retitled.length > 0 && !(await mayWrite())) return "abandoned";
  await syncTitles(connection, retitled, warn);
  if (checkStands && statusStands) return "unchanged";
  if (!(await mayWrite())) return "abandoned";

  const run = { name: checkNameFor(as), head_sha: commit, external_id: externalId, details_url: detailsUrl };
  if (!status) {
    await createCheckRun(connection, run, check);
    return "written";
  }
  // The status is what gates, so it is set even when the record can't be written.
  const page = checkStands
    ? undefined
    : await createCheckRun(connection, run, check).catch((error: unknown) =>
        warn?.(`The check run "${run.name}" could not be written: ${causeOf(error)}`),
      );
  if (statusStands && !page) return "unchanged";
  const { octokit, owner, name: repo } = connection;
  const parameters = { owner, repo, sha: commit, context: GATE_NAME, ...status, target_url: page ?? detailsUrl };
  await octokit.request("POST /repos/{owner}/{repo}/statuses/{sha}", parameters);
  return "written";
}
