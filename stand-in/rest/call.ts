import type { Pull } from "../model/pull.ts";
import { found } from "../model/rejection.ts";
import type { Repository } from "../model/repository.ts";
import { demand, sees, type Token } from "../model/token.ts";
import type { StandIn } from "../stand-in.ts";

export interface Call {
  github: StandIn;
  token: Token;
  url: URL;
  query: URLSearchParams;
  body: Record<string, unknown>;
  /** A `{name}` of the route's path, decoded. */
  param: (name: string) => string;
}

/** Keyed by "METHOD /path/{name}"; `{name+}` may hold slashes. A handler returns a `Reply`, or the JSON of a 200. */
export type Routes = Record<string, (call: Call) => unknown>;

/** The repository at `{owner}/{repo}`: 404 if the token can't see it, 403 if it lacks the permission. */
export function repoOf({ github, token, param }: Call, permission = "metadata", level?: "read" | "write"): Repository {
  const named = github.repos.get(`${param("owner")}/${param("repo")}`.toLowerCase());
  const repo = found(named && sees(token, named) ? named : undefined);
  demand(token, repo, permission, level);
  return repo;
}

export const pullOf = (call: Call, permission = "pull_requests", level?: "read" | "write"): Pull =>
  found(repoOf(call, permission, level).pulls[Number(call.param("number")) - 1]);
