export const DEFAULT_AUTHOR = "agent";
export const DEFAULT_ADMIN = "maintainer";
export const WEB_FLOW = "web-flow";

/** Copilot's coding agent. Only GraphQL's `Bot` goes by this name: as a user, and in REST, it is `Copilot`. */
export const COPILOT = { login: "copilot-swe-agent[bot]", shownAs: "Copilot", databaseId: 198982749 };

export const shownLogin = (login: string): string => (login === COPILOT.login ? COPILOT.shownAs : login);

export interface Account {
  __typename: "User" | "Bot" | "Organization";
  databaseId: number;
  /** A bot's ends in `[bot]`. */
  login: string;
  deleted: boolean;
}

export const unlessDeleted = (account: Account | null): Account | null => (account?.deleted ? null : account);
