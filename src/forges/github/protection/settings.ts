import type { Connection } from "../api/client.ts";
import { rest, unlessHidden } from "../api/rest.ts";

export interface Settings {
  defaultBranch: string;
  /** The owner, if that is an organisation. */
  org?: string;
  private: boolean;
  enterpriseServer: boolean;
  /** The token is known to be a person's who is no admin. */
  readOnly: boolean;
  /** The allowed merge methods whose subject is not the pull request's title, and the settings that mend that. Absent when hidden. */
  titles?: { wrong: string[]; mended: object };
}

export async function readSettings(connection: Connection): Promise<Settings> {
  const data = await rest(connection, "GET /");
  const merge = data.allow_merge_commit !== false && data.merge_commit_title !== "PR_TITLE";
  const squash = data.allow_squash_merge !== false && data.squash_merge_commit_title !== "PR_TITLE";
  // GitHub takes a title and a body together, and not the title as both.
  const mergeBody = data.merge_commit_message === "PR_BODY" ? "PR_BODY" : "BLANK";
  const mended = {
    ...(merge && { merge_commit_title: "PR_TITLE", merge_commit_message: mergeBody }),
    ...(squash && {
      squash_merge_commit_title: "PR_TITLE",
      squash_merge_commit_message: data.squash_merge_commit_message,
    }),
  };
  const wrong = [merge && "merge", squash && "squash"].filter((method) => method !== false);
  return {
    defaultBranch: data.default_branch,
    org: data.owner.type === "Organization" ? data.owner.login : undefined,
    private: data.private,
    enterpriseServer: isEnterpriseServer(apiUrlOf(connection)),
    // An App's token has every role set to false, whatever its permissions.
    readOnly: data.permissions?.pull === true && !data.permissions.admin,
    titles: (data.merge_commit_title ?? data.squash_merge_commit_title) && { wrong, mended },
  };
}

export function apiUrlOf({ octokit }: Connection): string {
  return octokit.request.endpoint.DEFAULTS.baseUrl;
}

export function isEnterpriseServer(apiUrl: string): boolean {
  return apiUrl.endsWith("/api/v3");
}

/** What is known to keep this repository's workflows from using the Action in another. */
export async function readObstacle(
  user: Connection,
  settings: Settings,
  { owner, name }: { owner: string; name: string },
): Promise<"not public" | "unshared" | undefined> {
  if (`${user.owner}/${user.name}`.toLowerCase() === `${owner}/${name}`.toLowerCase()) return undefined;
  const home = { ...user, owner, name };
  const copy = await unlessHidden(rest(home, "GET /"), [403, 404]);
  // Enterprise Server may fetch one that it lacks from github.com.
  if (!copy) return settings.private || settings.enterpriseServer ? undefined : "not public";
  if (!copy.private) return undefined;
  if (!settings.private) return "not public";
  const access = await unlessHidden(rest(home, "GET /actions/permissions/access"), [403, 404]);
  return access?.access_level === "none" ? "unshared" : undefined;
}

/** GitHub holds them by default, and only some tokens can see that it doesn't. */
export async function holdsCopilotRuns({ octokit, owner, name: repo }: Connection): Promise<boolean> {
  const route: string = "GET /repos/{owner}/{repo}/copilot/cloud-agent/configuration";
  const reply = await octokit.request(route, { owner, repo }).catch(() => undefined);
  const settings = reply?.data as { require_actions_workflow_approval?: boolean } | undefined;
  return settings?.require_actions_workflow_approval !== false;
}
