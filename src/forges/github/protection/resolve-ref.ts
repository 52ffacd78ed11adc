import type { Connection } from "../api/connection.ts";

/** The commit that a branch, a tag or a short id stands for. */
export async function resolveRef({ octokit, owner, name: repo }: Connection, ref: string): Promise<string> {
  const { data } = await octokit.request("GET /repos/{owner}/{repo}/commits/{ref}", { owner, repo, ref, per_page: 1 });
  return data.sha;
}
