import type { Login, PolicyFacts } from "../../../model/facts.ts";
import type { Remote } from "../../git/fetch.ts";
import type { Connection } from "../client.ts";
import { createAccounts, type Accounts } from "./accounts.ts";
import { readClosedPulls, type ClosedPull } from "./closed-pulls.ts";
import type { Note, Standing } from "./notes.ts";
import type { EventReply, PullReply } from "./replies.ts";

/** What the last read of a pull request found besides its facts. Later questions and the publisher rest on it. */
export interface Evidence {
  reply: PullReply;
  timeline: EventReply[];
  notes: Note[];
  /** The gate's account, where it is known. */
  gate?: Login;
  /** What the gate has yet to note. */
  unnoted?: Standing;
}

/** One repository as one host reads it. */
export interface Reader {
  connection: Connection;
  /** The gate's account, for a host that knows it. Any other learns it from the branch's rule. */
  gate?: Login;
  /** A policy to try in place of the one in force. */
  policy?: PolicyFacts;
  /** By number. */
  evidence: Map<number, Evidence>;
  accounts: Accounts;
  closedPulls(): Promise<ClosedPull[]>;
  /** Forgets the accounts and the closed pull requests, as each evaluation must. */
  refresh(): void;
}

export function createReader(connection: Connection, options: Pick<Reader, "gate" | "policy"> = {}): Reader {
  let closed: Promise<ClosedPull[]> | undefined;
  const reader: Reader = {
    ...options,
    connection,
    evidence: new Map(),
    accounts: createAccounts(connection),
    closedPulls: () => (closed ??= readClosedPulls(connection)),
    refresh() {
      reader.accounts = createAccounts(connection);
      closed = undefined;
    },
  };
  return reader;
}

/** Git follows no redirect, so this takes the repository's present name. */
export function remoteOf(
  { url, token }: Connection,
  { owner, name }: { owner: { login: string }; name: string },
): Remote {
  return {
    url: `${url}/${[owner.login, name].map((part) => encodeURIComponent(part.toLowerCase())).join("/")}.git`,
    authorization: `Basic ${Buffer.from(`ordergate:${token}`).toString("base64")}`,
  };
}
