import { Reply } from "../../http/reply.ts";
import { found, Rejection } from "../../model/rejection.ts";
import type { Activity } from "../../model/repository.ts";
import { isProtected } from "../../model/ruleset.ts";
import { repoOf, type Routes } from "../call.ts";
import { accountJson, repositoryJson } from "../json.ts";
import { link, perPage } from "../paged.ts";

const LEGACY_ROLES: Record<string, string> = { triage: "read", maintain: "write" };

const activityJson = ({ id, type, branch, before, after, actor, timestamp }: Activity): object => ({
  id,
  node_id: `RA_${id}`,
  ref: `refs/heads/${branch}`,
  before,
  after,
  timestamp,
  activity_type: type,
  actor: accountJson(actor),
});

export const repositories: Routes = {
  "GET /repos/{owner}/{repo}"(call) {
    const repo = repoOf(call);
    const { login } = call.token.account;
    const permissions = { admin: repo.permission(login) === "admin", push: repo.canPush(login), pull: true };
    return { ...repositoryJson(repo), ...repo.settings, permissions };
  },

  "GET /repos/{owner}/{repo}/collaborators/{login}/permission"(call) {
    const repo = repoOf(call);
    const login = call.param("login");
    const account = call.github.findAccount(login);
    const user = found(
      accountJson(account && account.__typename !== "Organization" ? account : null),
      `${login} is not a user`,
    );
    const role = repo.permission(login) === "none" && !repo.isPrivate ? "read" : repo.permission(login);
    return { permission: LEGACY_ROLES[role] ?? role, role_name: role, user };
  },

  "GET /users/{login}": ({ github, param }) => found(accountJson(github.findAccount(param("login")) ?? null)),

  /** GitHub redirects a missing `master` to the default branch, whether or not it was renamed. */
  "GET /repos/{owner}/{repo}/branches/{branch}"(call) {
    const repo = repoOf(call, "contents");
    const name = call.param("branch");
    const tip = repo.branches.get(name);
    if (tip)
      return {
        name,
        commit: { sha: tip.oid, commit: { tree: { sha: tip.tree.oid } } },
        protected: isProtected(repo, name),
      };
    const now = repo.renamedBranches.get(name) ?? (name === "master" ? repo.defaultBranch : undefined);
    const location = new URL(encodeURIComponent(found(now !== name ? now : undefined, "Branch not found")), call.url)
      .href;
    return new Reply(301, { message: "Moved Permanently", url: location }, { location });
  },

  "GET /repos/{owner}/{repo}/activity"(call) {
    const { github, query } = call;
    const repo = repoOf(call, "contents");
    if (github.quirks.activityUnavailable) throw new Rejection(404, "Not Found");
    const ref = query.get("ref")?.replace(/^refs\/heads\//, "");
    const chosen = repo.activity.filter(
      ({ branch, type, actor }) =>
        (ref ?? branch) === branch &&
        (query.get("activity_type") ?? type) === type &&
        (query.get("actor") ?? actor.login) === actor.login,
    );
    if (query.get("direction") !== "asc") chosen.reverse();
    const cursor = ({ id }: Activity): string => Buffer.from(`activity:${id}`).toString("base64url");
    const start = query.has("after") ? chosen.findIndex((entry) => cursor(entry) === query.get("after")) + 1 : 0;
    const page = chosen.slice(start, start + perPage(call));
    const last = page.at(-1);
    const more = last && last !== chosen.at(-1);
    return new Reply(200, page.map(activityJson), more ? { link: link(call, "next", "after", cursor(last)) } : {});
  },
};
