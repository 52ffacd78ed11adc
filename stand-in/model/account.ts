export const DEFAULT_AUTHOR = "agent";
export const DEFAULT_ADMIN = "maintainer";
export const WEB_FLOW = "web-flow";

export interface Account {
  __typename: "User" | "Bot" | "Organization";
  databaseId: number;
  /** A bot's ends in `[bot]`. */
  login: string;
  deleted: boolean;
}

export const unlessDeleted = (account: Account | null): Account | null => (account?.deleted ? null : account);
