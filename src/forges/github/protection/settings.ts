import type { Connection } from "../api/connection.ts";
import { rest, unlessHidden } from "../api/rest.ts";

/** Where a merge commit's default subject comes from. A method that is turned off needs no change. */
export interface TitleSettings {
  /** The allowed merge methods whose subject is not the pull request's title. */
  wrong: ("merge" | "squash")[];
  mergeMessage?: "PR_BODY" | "PR_TITLE" | "BLANK";
  squashMessage?: "PR_BODY" | "COMMIT_MESSAGES" | "BLANK";
}

export interface Settings {
  defaultBranch: string;
  private: boolean;
  enterpriseServer: boolean;
  /** False when the token is known to be a person's who is no admin. */
  mayAdminister: boolean;
  /** Absent when the token may not see them. */
  titles?: TitleSettings;
}

export async function readSettings(connection: Connection): Promise<Settings> {
  const data = await rest(connection, "GET /");
  const wrong: TitleSettings["wrong"] = [];
  if (data.allow_merge_commit !== false && data.merge_commit_title !== "PR_TITLE") wrong.push("merge");
  if (data.allow_squash_merge !== false && data.squash_merge_commit_title !== "PR_TITLE") wrong.push("squash");
  const titles = { wrong, mergeMessage: data.merge_commit_message, squashMessage: data.squash_merge_commit_message };
  const visible = data.merge_commit_title ?? data.squash_merge_commit_title;
  // An App's token has every role set to false, whatever its permissions.
  const mayAdminister = !data.permissions?.pull || data.permissions.admin;
  return {
    defaultBranch: data.default_branch,
    private: data.private,
    enterpriseServer: isEnterpriseServer(connection.octokit.request.endpoint.DEFAULTS.baseUrl),
    mayAdminister,
    titles: visible && titles,
  };
}

export function isEnterpriseServer(apiUrl: string): boolean {
  return apiUrl.endsWith("/api/v3");
}

/** Whether a repository's workflows may use the Action in another. `hidden` is one that is private or doesn't exist. */
export type Sharing = "usable" | "private" | "unshared" | "hidden";

export async function readSharing(user: Connection, copy: { owner: string; name: string }): Promise<Sharing> {
  if (`${user.owner}/${user.name}`.toLowerCase() === `${copy.owner}/${copy.name}`.toLowerCase()) return "usable";
  const home = { ...user, owner: copy.owner, name: copy.name };
  const settings = await unlessHidden(readSettings(home), [403, 404]);
  if (!settings?.private) return settings ? "usable" : "hidden";
  const access = await unlessHidden(rest(home, "GET /actions/permissions/access"), [403, 404]);
  return access?.access_level === "none" ? "unshared" : "private";
}

/** A public repository takes only public Actions. Enterprise Server may fetch one that it lacks from github.com. */
export function servesRepository(sharing: Sharing, user: Pick<Settings, "private" | "enterpriseServer">): boolean {
  return user.private || sharing === "usable" || (sharing === "hidden" && user.enterpriseServer);
}

/** GitHub holds them by default, and only some tokens can see that it doesn't. */
export async function holdsCopilotRuns({ octokit, owner, name: repo }: Connection): Promise<boolean> {
  const route: string = "GET /repos/{owner}/{repo}/copilot/cloud-agent/configuration";
  const reply = await octokit.request(route, { owner, repo }).catch(() => undefined);
  const settings = reply?.data as { require_actions_workflow_approval?: boolean } | undefined;
  return settings?.require_actions_workflow_approval !== false;
}

/** Makes the title the subject. GitHub takes a title and a body together, and not the title as both. */
export async function useTitlesAsSubjects(connection: Connection, titles: TitleSettings): Promise<void> {
  const { wrong, mergeMessage, squashMessage } = titles;
  await rest(connection, "PATCH /", {
    ...(wrong.includes("merge") && {
      merge_commit_title: "PR_TITLE",
      merge_commit_message: mergeMessage === "PR_BODY" ? "PR_BODY" : "BLANK",
    }),
    ...(wrong.includes("squash") && {
      squash_merge_commit_title: "PR_TITLE",
      squash_merge_commit_message: squashMessage,
    }),
  });
}
