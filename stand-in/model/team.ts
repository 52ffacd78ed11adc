import { accountJson } from "../rest/json.ts";
import type { StandIn } from "../stand-in.ts";
import type { Account } from "./account.ts";

export class Team {
  readonly __typename = "Team";
  readonly members = new Set<Account>();
  readonly children: Team[] = [];
  /** Seen only by its own members. */
  hidden = false;
  readonly organization: Account;
  readonly slug: string;
  readonly databaseId: number;
  private readonly github: StandIn;

  constructor(github: StandIn, organization: Account, slug: string) {
    this.github = github;
    this.organization = organization;
    this.slug = slug;
    this.databaseId = github.nextId();
  }

  get allMembers(): Account[] {
    return [...new Set([...this.members, ...this.children.flatMap((child) => child.allMembers)])];
  }

  add(login: string): void {
    this.members.add(this.github.account(login));
    this.announce("membership", "added", login);
  }

  remove(login: string): void {
    this.members.delete(this.github.account(login));
    this.announce("membership", "removed", login);
  }

  delete(): void {
    this.github.teams.delete(`${this.organization.login}/${this.slug}`.toLowerCase());
    for (const { children } of this.github.teams.values()) {
      if (children.includes(this)) children.splice(children.indexOf(this), 1);
    }
    this.announce("team", "deleted");
  }

  announce(name: "team" | "membership", action: string, member?: string): void {
    const { github, organization, slug } = this;
    github.webhooks.emit(name, github.installationOn(organization), {
      action,
      team: { id: this.databaseId, name: slug, slug, privacy: this.hidden ? "secret" : "closed" },
      organization: accountJson(organization),
      ...(member && { scope: "team", member: accountJson(github.account(member)) }),
    });
    github.clock.tick();
  }
}
