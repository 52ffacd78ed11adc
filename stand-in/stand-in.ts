import { generateKeyPairSync } from "node:crypto";
import type { Files } from "./git/tree.ts";
import { type Fault, Faults } from "./http/faults.ts";
import { RateLimits } from "./http/rate-limits.ts";
import { type LoggedRequest, type Matcher, RequestLog } from "./http/request-log.ts";
import { fetchFrom, listen, type Listening } from "./http/transports.ts";
import { type Account, COPILOT, DEFAULT_ADMIN, unlessDeleted } from "./model/account.ts";
import { actionsApp, type App, gateApp, type Permissions } from "./model/app.ts";
import type { RequiredCheck } from "./model/checks.ts";
import { Clock } from "./model/clock.ts";
import { Installation } from "./model/installation.ts";
import type { Lag } from "./model/lag.ts";
import type { Pull } from "./model/pull.ts";
import { Quirks } from "./model/quirks.ts";
import { found } from "./model/rejection.ts";
import { Repository, type Role } from "./model/repository.ts";
import type { Review } from "./model/review.ts";
import { Team } from "./model/team.ts";
import type { Token } from "./model/token.ts";
import type { PendingApp } from "./rest/routes/manifests.ts";
import { Webhooks } from "./webhooks/webhooks.ts";

export interface RepositoryOptions {
  private?: boolean;
  defaultBranch?: string;
  /** The first commit; null for an empty repository. */
  files?: Files | null;
  collaborators?: Record<string, Role>;
  /** Whether the App is installed on it, as it is by default. */
  installed?: boolean;
  requiredChecks?: RequiredCheck[];
}

/** Making one takes a tenth of a second, so the stand-ins of a process share it. */
let usualKey: string | undefined;

/** One GitHub, in memory. README.md has the scripting API. */
export class StandIn {
  readonly clock = new Clock();
  readonly quirks = new Quirks();
  readonly app = gateApp();
  readonly actions = actionsApp();
  readonly apps = [this.app];
  readonly webhooks = new Webhooks(this.app);
  readonly log = new RequestLog();
  readonly limits = new RateLimits();
  readonly faults = new Faults();
  /** Milliseconds added to each call. */
  latency: number | ((request: LoggedRequest) => number) = 0;

  // Accounts, repositories and teams are keyed in lower case.
  readonly accounts = new Map<string, Account>();
  readonly repos = new Map<string, Repository>();
  readonly teams = new Map<string, Team>();
  readonly installations = new Map<number, Installation>();
  readonly tokens = new Map<string, Token>();
  readonly nodes = new Map<string, Pull | Review>();
  readonly manifestCodes = new Map<string, PendingApp>();
  readonly lags = new Set<Lag>();

  /** For Octokit's `request.fetch`: the same API with no socket, whatever the URL's host. */
  readonly fetch = fetchFrom(this);
  private server?: Listening;
  private lastId = 1000;

  get url(): string {
    if (!this.server) throw new Error("Call listen() first.");
    return this.server.url;
  }

  async listen(port = 0): Promise<string> {
    this.server = await listen(this, port);
    return this.url;
  }

  async close(): Promise<void> {
    this.webhooks.close();
    await this.server?.close();
  }

  /** The settings that point `ordergate serve` at this server. */
  appEnv(): Record<string, string> {
    this.app.privateKey ??= usualKey ??= generateKeyPairSync("rsa", { modulusLength: 2048 })
      .privateKey.export({ type: "pkcs1", format: "pem" })
      .toString();
    return {
      APP_ID: String(this.app.id),
      PRIVATE_KEY: this.app.privateKey,
      WEBHOOK_SECRET: this.webhooks.secret,
      GHE_HOST: new URL(this.url).host,
      GHE_PROTOCOL: "http",
    };
  }

  nextId(): number {
    return ++this.lastId;
  }

  /** An account exists from its first mention. */
  account(login: string, type: Account["__typename"] = login.endsWith("[bot]") ? "Bot" : "User"): Account {
    const key = login.toLowerCase();
    const known = this.accounts.get(key);
    if (known) return known;
    const databaseId = key === COPILOT.login ? COPILOT.databaseId : this.nextId();
    const account = { __typename: type, databaseId, login, deleted: false };
    this.accounts.set(key, account);
    return account;
  }

  /** The account, if it has been mentioned and not deleted. */
  findAccount(login: string): Account | undefined {
    const key = login.toLowerCase();
    const hasRole = [...this.repos.values()].some(({ roles }) => roles.has(key));
    return unlessDeleted(hasRole ? this.account(login) : (this.accounts.get(key) ?? null)) ?? undefined;
  }

  createRepo(fullName = "acme/widgets", options: RepositoryOptions = {}): Repository {
    const { files = { "README.md": "# Widgets\n" }, collaborators = {}, installed = true } = options;
    const [owner = "", name = ""] = fullName.split("/");
    const repo = new Repository(this, this.account(owner, "Organization"), name);
    repo.isPrivate = options.private ?? false;
    repo.defaultBranch = options.defaultBranch ?? "main";
    repo.requiredChecks = options.requiredChecks ?? [];
    for (const [login, role] of Object.entries(collaborators))
      repo.roles.set(this.account(login).login.toLowerCase(), role);
    this.repos.set(fullName.toLowerCase(), repo);
    if (files) repo.commit(repo.defaultBranch, files, { author: DEFAULT_ADMIN, message: "Start" });
    if (installed) this.install(repo);
    return repo;
  }

  createTeam(fullName: string, members: string[] = [], options: { parent?: Team; hidden?: boolean } = {}): Team {
    const [organization = "", slug = ""] = fullName.split("/");
    const team = new Team(this, this.account(organization, "Organization"), slug);
    team.hidden = options.hidden ?? false;
    for (const login of members) team.members.add(this.account(login));
    options.parent?.children.push(team);
    this.teams.set(fullName.toLowerCase(), team);
    team.announce("team", "created");
    return team;
  }

  /** Another App, which acts as `slug[bot]` and gets no deliveries. */
  createApp(slug: string, permissions = gateApp().permissions): App {
    const app = { id: this.nextId(), slug, permissions, events: [] };
    this.apps.push(app);
    return app;
  }

  installationOn(account: Account, app = this.app): Installation | undefined {
    for (const installation of this.installations.values()) {
      if (installation.account === account && installation.app === app) return installation;
    }
    return undefined;
  }

  install(repo: Repository, app = this.app): Installation {
    const installation = this.installationOn(repo.owner, app) ?? new Installation(this, app, repo.owner);
    this.installations.set(installation.id, installation);
    if (!installation.repos.has(repo)) installation.add(repo);
    return installation;
  }

  installationToken(on: Repository | Installation, options: { app?: App; permissions?: Permissions } = {}): string {
    const installation =
      on instanceof Installation ? on : found(this.installationOn(on.owner, options.app), "The App is not installed.");
    const { app, id } = installation;
    const account = this.account(`${app.slug}[bot]`);
    const { permissions } = options;
    return this.issue("ghs", {
      kind: "installation",
      account,
      app,
      installation,
      permissions,
      budget: `installation ${id}`,
    });
  }

  jobToken(repo: Repository, options: { readOnly?: boolean; permissions?: Permissions } = {}): string {
    const { actions: app } = this;
    const granted = Object.entries(options.permissions ?? app.permissions);
    const permissions = Object.fromEntries(granted.map(([name, level]) => [name, options.readOnly ? "read" : level]));
    const account = this.account(`${app.slug}[bot]`);
    return this.issue("ghs", { kind: "job", account, app, repo, permissions, budget: `job ${repo.fullName}` });
  }

  userToken(login = DEFAULT_ADMIN, options: Pick<Token, "permissions" | "fineGrained"> = {}): string {
    return this.issue(options.fineGrained ? "github_pat" : "ghp", {
      kind: "user",
      account: this.account(login),
      ...options,
      budget: `user ${login}`,
    });
  }

  /** Makes matching requests fail. Returns what ends the fault. */
  fail(matcher: Matcher, fault: Fault = {}): () => void {
    return this.faults.add(matcher, fault);
  }

  /** Resolves to the condition's first truthy value. */
  until<T>(condition: () => T, timeoutMs?: number): Promise<NonNullable<T>> {
    return this.log.until(condition, timeoutMs);
  }

  private issue(prefix: string, token: Token): string {
    const secret = `${prefix}_standin${this.nextId()}`;
    this.tokens.set(secret, token);
    return secret;
  }
}
