import type { Account } from "./account.ts";
import type { App, Permissions } from "./app.ts";
import type { Installation } from "./installation.ts";
import { Rejection } from "./rejection.ts";
import type { Repository } from "./repository.ts";

export interface Token {
  /** "app" is the App's own JWT. */
  kind: "installation" | "job" | "user" | "app" | "anonymous";
  account: Account;
  /** Tokens with the same budget share their rate limits. */
  budget: string;
  app?: App;
  installation?: Installation;
  /** The one repository of a job token. */
  repo?: Repository;
  /** A user's token without these may do whatever the user may. */
  permissions?: Permissions;
  /** A fine-grained personal token, which no permission lets read checks. */
  fineGrained?: boolean;
}

function covers(token: Token, repo: Repository): boolean {
  if (token.kind === "user") return repo.permission(token.account.login) !== "none";
  return token.repo === repo || token.installation?.repos.has(repo) === true;
}

export const sees = (token: Token, repo: Repository): boolean => !repo.isPrivate || covers(token, repo);

export function holds(token: Token, permission: string, level: "read" | "write" = "read"): boolean {
  const permissions = token.permissions ?? token.installation?.permissions;
  if (!permissions) return token.kind === "user";
  return permission === "metadata" || permissions[permission] === "write" || permissions[permission] === level;
}

export function demand(token: Token, repo: Repository, permission: string, level: "read" | "write" = "read"): void {
  if (level === "read" && !repo.isPrivate) return;
  const personMay = token.kind !== "user" || level === "read" || repo.canPush(token.account.login);
  if (!covers(token, repo) || !holds(token, permission, level) || !personMay) throw forbidden(token);
}

export const forbidden = ({ kind }: Token): Rejection =>
  new Rejection(403, `Resource not accessible by ${kind === "user" ? "personal access token" : "integration"}`);
