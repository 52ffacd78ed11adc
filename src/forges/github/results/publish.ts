import { shortHash } from "../../../model/target.ts";
import { catalogueCode } from "../../../model/catalogue.ts";
import { resultData } from "../../../model/result.ts";
import type { Draft, Publisher } from "../../../platform/publisher.ts";
import { renderCheck, renderStatus, type Check } from "../../../report/check.ts";
import { anchorOf } from "../../../report/decision-markdown.ts";
import type { Connection } from "../api/client.ts";
import { rest } from "../api/rest.ts";
import { hostAt } from "../connect/choose-host.ts";
import { checkDigest, statusDigest } from "./read.ts";
import { encodeExternalId } from "./external-id.ts";
import { checkNameFor, GATE_NAME, type Posts } from "./result-names.ts";

/** Posts the gate as a check run, or as a commit status with a check run for its record. */
export function createPublisher(connection: Connection, posts: Posts): Publisher {
  return {
    draft(outcome, { docsUrl, detailsUrl }) {
      const check = renderCheck(outcome, { docsUrl });
      const hash = shortHash(JSON.stringify(check), 16);
      const [refusal] = outcome.decisions[0].refusals;
      const run = {
        name: checkNameFor(posts),
        head_sha: outcome.commit,
        external_id: encodeExternalId({ hash, inputs: outcome.inputs, ...resultData(outcome) }),
        details_url: detailsUrl ?? (docsUrl && refusal && `${docsUrl}#${anchorOf(catalogueCode(refusal.code))}`),
      };
      const checkRun: Draft = {
        digest: checkDigest(run.external_id, check.conclusion),
        post: () => createCheckRun(connection, run, check),
      };
      if (posts === "check") return { gate: checkRun };

      const status = renderStatus(outcome);
      const post: Draft["post"] = async (target_url = detailsUrl) => {
        const parameters = { sha: outcome.commit, context: GATE_NAME, ...status, target_url };
        await rest(connection, "POST /statuses/{sha}", parameters);
        return {};
      };
      return { gate: { digest: statusDigest(status), post }, record: checkRun };
    },

    requestReview: (pull_number, { logins = [], teams = [] }) =>
      rest(connection, "POST /pulls/{pull_number}/requested_reviewers", {
        pull_number,
        reviewers: logins,
        team_reviewers: teams,
      }),

    async retitle(pull_number, title) {
      await rest(connection, "PATCH /pulls/{pull_number}", { pull_number, title });
    },
  };
}

/** A completed run can't be reopened, so each answer is a new one. With no other page, its details are the commit's. */
export async function createCheckRun(
  connection: Connection,
  run: { name: string; head_sha: string; external_id?: string; details_url?: string },
  { conclusion, ...output }: Check,
): ReturnType<Draft["post"]> {
  const { octokit, owner, name: repo } = connection;
  const { webUrl } = hostAt(new URL(octokit.request.endpoint.DEFAULTS.baseUrl));
  const details_url = run.details_url || `${webUrl}/${owner}/${repo}/commit/${run.head_sha}`;
  const parameters = { ...run, details_url, status: "completed" as const, conclusion, output };
  const data = await rest(connection, "POST /check-runs", parameters);
  return { serial: Number(data.id), url: data.html_url ?? undefined };
}
