import { Reply } from "../../http/reply.ts";
import type { App, Permissions } from "../../model/app.ts";
import { timestamp } from "../../model/clock.ts";
import { found, Rejection } from "../../model/rejection.ts";
import { forbidden } from "../../model/token.ts";
import type { Call, Routes } from "../call.ts";
import { accountJson, appJson, installationJson, repositoryJson } from "../json.ts";
import { paged } from "../paged.ts";

function appOf({ token }: Call): App {
  if (token.kind !== "app" || !token.app) throw new Rejection(401, "A JSON web token could not be decoded");
  return token.app;
}

export const apps: Routes = {
  "GET /app": (call) => appJson(appOf(call)),
  "GET /apps/{slug}": ({ github, param }) =>
    appJson(found([...github.apps, github.actions].find(({ slug }) => slug === param("slug")))),

  "GET /app/hook/config"(call) {
    appOf(call);
    const { url } = call.github.webhooks;
    return { url: typeof url === "string" ? url : "", content_type: "json", insecure_ssl: "0", secret: "********" };
  },

  "GET /app/installations"(call) {
    const app = appOf(call);
    const installations = [...call.github.installations.values()].filter((installation) => installation.app === app);
    return paged(call, installations, (page) => page.map(installationJson));
  },

  "POST /app/installations/{id}/access_tokens"(call) {
    const { github, param, body } = call;
    const app = appOf(call);
    const named = github.installations.get(Number(param("id")));
    const installation = found(named?.app === app ? named : undefined);
    const permissions = body.permissions as Permissions | undefined;
    return new Reply(201, {
      token: github.installationToken(installation, { permissions }),
      expires_at: timestamp(Date.now() + 3_600_000),
      permissions: permissions ?? installation.permissions,
      repository_selection: "selected",
    });
  },

  "GET /repos/{owner}/{repo}/installation"(call) {
    const { github, param } = call;
    const app = appOf(call);
    const repo = found(github.repos.get(`${param("owner")}/${param("repo")}`.toLowerCase()));
    const installation = github.installationOn(repo.owner, app);
    return installationJson(found(installation?.repos.has(repo) ? installation : undefined));
  },

  "GET /installation/repositories"(call) {
    const { installation, repo } = call.token;
    const repos = installation ? [...installation.repos] : repo && [repo];
    if (!repos) throw forbidden(call.token);
    return paged(call, repos, (page) => ({
      total_count: repos.length,
      repository_selection: "selected",
      repositories: page.map((one) => ({
        ...repositoryJson(one),
        open_issues_count: one.pulls.filter(({ state }) => state === "OPEN").length,
        pushed_at: one.activity.at(-1)?.timestamp ?? null,
      })),
    }));
  },

  "GET /user"({ token }) {
    if (token.kind !== "user") throw forbidden(token);
    return accountJson(token.account);
  },
};
