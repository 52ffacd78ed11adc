import type { Connection } from "../api/connection.ts";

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
  /** False when the token is known to be a person's who is no admin. */
  mayAdminister: boolean;
  /** Absent when the token may not see them. */
  titles?: TitleSettings;
}

export async function readSettings({ octokit, owner, name: repo }: Connection): Promise<Settings> {
  const { data } = await octokit.request("GET /repos/{owner}/{repo}", { owner, repo });
  const wrong: TitleSettings["wrong"] = [];
  if (data.allow_merge_commit !== false && data.merge_commit_title !== "PR_TITLE") wrong.push("merge");
  if (data.allow_squash_merge !== false && data.squash_merge_commit_title !== "PR_TITLE") wrong.push("squash");
  const titles = { wrong, mergeMessage: data.merge_commit_message, squashMessage: data.squash_merge_commit_message };
  const visible = data.merge_commit_title ?? data.squash_merge_commit_title;
  // An App's token has every role set to false, whatever its permissions.
  const mayAdminister = !data.permissions?.pull || data.permissions.admin;
  return { defaultBranch: data.default_branch, private: data.private, mayAdminister, titles: visible && titles };
}

/** Makes the title the subject. GitHub takes a title and a body together, and not the title as both. */
export async function useTitlesAsSubjects(
  { octokit, owner, name: repo }: Connection,
  titles: TitleSettings,
): Promise<void> {
  const { wrong, mergeMessage, squashMessage } = titles;
  await octokit.request("PATCH /repos/{owner}/{repo}", {
    owner,
    repo,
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
