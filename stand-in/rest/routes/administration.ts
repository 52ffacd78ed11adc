import * as z from "zod";
import { Reply } from "../../http/reply.ts";
import { found, Rejection, validate } from "../../model/rejection.ts";
import type { Repository } from "../../model/repository.ts";
import { classicChecks, isProtected, type Ruleset, rulesetShape, rulesetsOn } from "../../model/ruleset.ts";
import { forbidden, holds } from "../../model/token.ts";
import { type Call, repoOf, type Routes } from "../call.ts";
import { accountJson, repositoryJson } from "../json.ts";
import { paged } from "../paged.ts";
import { parseBody } from "../parse-body.ts";

const titleSettings = z.strictObject({
  merge_commit_title: z.string().optional(),
  merge_commit_message: z.string().optional(),
  squash_merge_commit_title: z.string().optional(),
  squash_merge_commit_message: z.string().optional(),
});

const TITLES_AND_MESSAGES = {
  merge_commit: ["PR_TITLE PR_BODY", "PR_TITLE BLANK", "MERGE_MESSAGE PR_TITLE"],
  squash_merge_commit: [
    "PR_TITLE PR_BODY",
    "PR_TITLE BLANK",
    "PR_TITLE COMMIT_MESSAGES",
    "COMMIT_OR_PR_TITLE COMMIT_MESSAGES",
  ],
};

function administers({ token }: Call, repo: Repository, level: "read" | "write"): boolean {
  return (
    holds(token, "administration", level) && (token.kind !== "user" || repo.permission(token.account.login) === "admin")
  );
}

/** A person who is no admin gets a 404, and a token that lacks the permission a 403. */
export function administered(call: Call, level: "read" | "write" = "write"): Repository {
  const repo = repoOf(call);
  if (!holds(call.token, "administration", level)) throw forbidden(call.token);
  return found(administers(call, repo, level) ? repo : undefined);
}

function summary(repo: Repository, { id, name, enforcement, source_type }: Ruleset): object {
  const source = source_type ? repo.owner.login : repo.fullName;
  return { id, name, target: "branch", enforcement, source_type: source_type ?? "Repository", source };
}

function rulesetJson(call: Call, repo: Repository, ruleset: Ruleset): object {
  const { conditions, rules, bypass_actors = [] } = ruleset;
  return { ...summary(repo, ruleset), conditions, rules, ...(administers(call, repo, "write") && { bypass_actors }) };
}

function rulesetOf({ param }: Call, repo: Repository): Ruleset {
  return found(repo.rulesets.find(({ id }) => id === Number(param("id"))));
}

export const administration: Routes = {
  "PATCH /repos/{owner}/{repo}"(call) {
    const repo = administered(call);
    const settings: Record<string, unknown> = { ...repo.settings, ...parseBody(call, titleSettings) };
    for (const [method, allowed] of Object.entries(TITLES_AND_MESSAGES)) {
      const pair = [settings[`${method}_title`], settings[`${method}_message`]].join(" ");
      validate(allowed.includes(pair), `Invalid setting combination: ${pair}`);
    }
    repo.settings = settings;
    return { ...repositoryJson(repo), ...settings };
  },

  "GET /repos/{owner}/{repo}/actions/permissions/access"(call) {
    const repo = administered(call, "read");
    validate(repo.isPrivate, "Access policy only applies to internal and private repositories.");
    return { access_level: repo.settings.access_level ?? "none" };
  },

  "GET /repos/{owner}/{repo}/copilot/cloud-agent/configuration"(call) {
    const repo = repoOf(call);
    if (!holds(call.token, "copilot_agent_settings")) throw forbidden(call.token);
    return { require_actions_workflow_approval: repo.settings.require_actions_workflow_approval ?? true };
  },

  "GET /repos/{owner}/{repo}/rulesets"(call) {
    const repo = repoOf(call);
    const listed = repo.rulesets.filter(
      ({ source_type }) => !source_type || call.query.get("includes_parents") !== "false",
    );
    return paged(call, listed, (page) => page.map((ruleset) => summary(repo, ruleset)));
  },

  "POST /repos/{owner}/{repo}/rulesets"(call) {
    const repo = administered(call);
    const ruleset = { id: call.github.nextId(), ...parseBody(call, rulesetShape) };
    validate(
      !repo.rulesets.some(({ name, source_type }) => name === ruleset.name && !source_type),
      "Name must be unique",
    );
    repo.rulesets.push(ruleset);
    return new Reply(201, rulesetJson(call, repo, ruleset));
  },

  "GET /repos/{owner}/{repo}/rulesets/{id}"(call) {
    const repo = repoOf(call);
    return rulesetJson(call, repo, rulesetOf(call, repo));
  },

  "PUT /repos/{owner}/{repo}/rulesets/{id}"(call) {
    const repo = administered(call);
    const ruleset = rulesetOf(call, repo);
    if (ruleset.source_type) throw new Rejection(404, "Not Found");
    return rulesetJson(call, repo, Object.assign(ruleset, parseBody(call, rulesetShape.partial())));
  },

  "DELETE /repos/{owner}/{repo}/rulesets/{id}"(call) {
    const repo = administered(call);
    const ruleset = rulesetOf(call, repo);
    if (ruleset.source_type) throw new Rejection(404, "Not Found");
    repo.rulesets.splice(repo.rulesets.indexOf(ruleset), 1);
    return new Reply(204, undefined);
  },

  "GET /repos/{owner}/{repo}/collaborators"(call) {
    const repo = repoOf(call);
    const logins = [...repo.roles.keys()].filter((login) => repo.permission(login) !== "none");
    const permissions = (login: string): object => ({
      pull: true,
      push: repo.canPush(login),
      admin: repo.permission(login) === "admin",
    });
    return paged(call, logins, (page) =>
      page.map((login) => ({ ...accountJson(call.github.account(login)), permissions: permissions(login) })),
    );
  },

  "GET /orgs/{org}/teams/{slug}"({ github, param }) {
    const name = `${param("org")}/${param("slug")}`.toLowerCase();
    found(github.teams.get(name));
    return { id: [...github.teams.keys()].indexOf(name) + 1, slug: param("slug") };
  },

  "GET /repos/{owner}/{repo}/branches"(call) {
    const repo = repoOf(call, "contents");
    const names = [...repo.branches.keys()].filter(
      (name) => call.query.get("protected") !== "true" || isProtected(repo, name),
    );
    const protection = (name: string): object => ({
      required_status_checks: { contexts: classicChecks(repo, name).map(({ context }) => context) },
    });
    return paged(call, names, (page) => page.map((name) => ({ name, protection: protection(name) })));
  },

  "GET /repos/{owner}/{repo}/rules/branches/{branch+}"(call) {
    const repo = repoOf(call);
    const rules = rulesetsOn(repo, call.param("branch")).flatMap(({ id, rules, source_type = "Repository" }) =>
      rules.map((rule) => ({ ...rule, ruleset_id: id, ruleset_source_type: source_type })),
    );
    return paged(call, rules, (page) => page);
  },

  "GET /repos/{owner}/{repo}/branches/{branch+}/protection"(call) {
    const repo = administered(call, "read");
    const checks = classicChecks(repo, call.param("branch")).map(({ context, appId }) => ({
      context,
      app_id: appId ?? null,
    }));
    if (checks.length === 0) throw new Rejection(404, "Branch not protected");
    return {
      required_status_checks: { strict: false, contexts: checks.map(({ context }) => context), checks },
      enforce_admins: { enabled: repo.classic.enforceAdmins },
      ...(repo.classic.requiresPulls && { required_pull_request_reviews: { required_approving_review_count: 0 } }),
    };
  },
};
