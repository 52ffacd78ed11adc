import { causeOf } from "../../../model/cause-of.ts";
import type { Decision } from "../../../model/decision.ts";
import type { Connection } from "../api/connection.ts";

/** Gives each pull request the title that its decision asks for. It never rejects. */
export async function syncTitles(
  { octokit, owner, name: repo }: Connection,
  decisions: Decision[],
  warn?: (message: string) => void,
): Promise<void> {
  for (const { pull, retitle: title } of decisions) {
    if (title === undefined || pull.number === undefined) continue;
    await octokit
      .request("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", { owner, repo, pull_number: pull.number, title })
      .catch((error: unknown) => warn?.(`The title of #${pull.number} could not be set: ${causeOf(error)}`));
  }
}
