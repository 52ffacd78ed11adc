import type { Octokit } from "@octokit/rest";

/** One repository, and the client that may read it. Probot's, the Action's and the CLI's clients all fit. */
export interface Connection {
  octokit: Pick<Octokit, "request" | "graphql">;
  owner: string;
  name: string;
}
