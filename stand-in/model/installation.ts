import { installationJson, repositoryJson } from "../rest/json.ts";
import type { StandIn } from "../stand-in.ts";
import type { Account } from "./account.ts";
import type { App, Permissions } from "./app.ts";
import type { Repository } from "./repository.ts";

export class Installation {
  readonly id: number;
  readonly app: App;
  readonly account: Account;
  readonly createdAt: string;
  readonly repos = new Set<Repository>();
  /** What the owner granted, where that is not what the App asks for. */
  granted?: Permissions;
  private readonly github: StandIn;

  constructor(github: StandIn, app: App, account: Account) {
    this.github = github;
    this.id = github.nextId();
    this.app = app;
    this.account = account;
    this.createdAt = github.clock.now;
  }

  get permissions(): Permissions {
    return this.granted ?? this.app.permissions;
  }

  add(repo: Repository): void {
    const first = this.repos.size === 0;
    this.repos.add(repo);
    if (first) this.announce("installation", "created", { repositories: [repositoryJson(repo)] });
    else this.announceSelection("added", repo);
  }

  remove(repo: Repository): void {
    this.repos.delete(repo);
    this.announceSelection("removed", repo);
  }

  uninstall(): void {
    this.github.installations.delete(this.id);
    this.announce("installation", "deleted", { repositories: [...this.repos].map(repositoryJson) });
    this.repos.clear();
  }

  private announceSelection(action: "added" | "removed", repo: Repository): void {
    this.announce("installation_repositories", action, {
      repository_selection: "selected",
      repositories_added: [],
      repositories_removed: [],
      [`repositories_${action}`]: [repositoryJson(repo)],
    });
  }

  private announce(name: string, action: string, fields: object): void {
    this.github.webhooks.emit(name, this, { action, installation: installationJson(this), ...fields });
  }
}
