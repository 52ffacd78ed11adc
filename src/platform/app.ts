import type { Time } from "../model/facts.ts";
import type { Target } from "../model/target.ts";
import type { GatePlatform } from "./platform.ts";

/** The gate as it is set up on one forge. It is all that the server knows of that forge. */
export interface ForgeApp {
  /** A word in lower case that keeps its jobs and metrics apart from another forge's. */
  name: string;
  webhookPath: string;
  /** It keeps its own requests within what the forge takes at once, so the server need not hold its work back. */
  limitsRequests?: boolean;
  /** Checks a delivery's signature and reads what it names. It makes no call. */
  receive(delivery: Delivery): Promise<Heard | { refused: string }>;
  /** A sentence for each thing that the gate's account lacks. It is asked at start-up, until it resolves. */
  examine(): Promise<string[]>;
  /** Where the forge sends deliveries, if it says. The server's own address follows from it. */
  readWebhookUrl?(): Promise<string | undefined>;
  installations(): Promise<Installation[]>;
  /**
   * Lets one piece of work at an installation, or says how long it must wait. `urgent` work may take a pass back, and
   * has what other work must leave of a limit. Rejects when no token can be had.
   */
  admit(installation: number, priority: Priority, urgent?: boolean): Promise<Access | { waitMs: number } | "gone">;
}

/** No request may take longer, since the lock under which the server writes would have run out. */
export const REQUEST_TIMEOUT_MS = 10_000;

/** The server's variables, trimmed. An empty one is unset. */
export type Environment = Record<string, string | undefined>;

/** What the server gives to each forge. */
export interface AppTools {
  webhookSecret: string;
  tally: Tally;
  /** Counts a request for the metrics. Status 0 is no answer. */
  onRequest(forge: string, status: number): void;
}

export interface Delivery {
  /** Their names are in lower case. */
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

/** An event only names what to look at. Each task reads the present state. */
export interface Heard {
  installation: number;
  tasks: Task[];
  /** What badges must read again: the list of installations, this one's repositories, or the repository with this id. */
  changed: { installations?: boolean; repositories?: boolean; repository?: number };
}

export type Task =
  /** `force` writes even an unchanged answer. `onlyClosed`: a pull request closed, which can make no answer worse. */
  | { kind: "commit"; repository: Repository; target: Target; force?: boolean; onlyClosed?: boolean }
  /** Post the final record of the pull requests that one commit merged. */
  | { kind: "merged"; repository: Repository; commit: string; pulls: number[] }
  /** Judge a repository's open pull requests, or those into `base`. `settleMs` lets the forge finish changing them. */
  | { kind: "repository"; repository: Repository; base?: string; settleMs?: number }
  /** Judge the open pull requests in all of the installation's repositories. */
  | { kind: "installation" };

/** Repositories that share a token and its limits. A forge that is reached with one token has one installation. */
export interface Installation {
  /** Above 0. */
  id: number;
  /** Whether it may have repositories of this owner, whose name is in lower case. */
  covers(owner: string): boolean;
  /** Merges before this time are not the gate's. */
  since: Time;
}

export interface Repository {
  /** It outlasts a rename. */
  id: number;
  owner: string;
  name: string;
}

export interface ListedRepository {
  repository: Repository;
  isPrivate: boolean;
  mayHaveOpenPulls: boolean;
  /** When a branch last moved, as it does in a merge. Absent where no record of a merge can be posted. */
  pushedAt?: Time;
}

/** The most urgent first. A recheck follows a change of policy, team or installation. The full pass is behind the sweep. */
export const PRIORITIES = ["event", "recheck", "sweep", "pass", "badge"] as const;

export type Priority = (typeof PRIORITIES)[number];

/** An installation, for one piece of work. */
export interface Access {
  open(repository: Repository): GatePlatform;
  /** By rising id. */
  repositories(): Promise<ListedRepository[]>;
  /** True only when the forge shows that nothing can be posted there any more. */
  isGone(repository: Repository): Promise<boolean>;
  /** Absent on a forge that has no rate limits. */
  budget?: {
    /** Milliseconds until the forge may be called again. */
    waitMs(): number;
    /** How many more evaluations this priority may have within the hour. */
    room(): number;
  };
  /** Ends the work. `failure` is why it failed, if it did. */
  release(failure?: unknown): void;
}

/** An amount that is forgotten at the time `until`. */
export interface Count {
  name: string;
  until: Time;
  amount: number;
}

/** Expiring counts that replicas share, for keeping within a forge's limits. */
export interface Tally {
  /** Adds the counts in one step, and resolves to all that the key then has. */
  add(key: string, counts: Count[]): Promise<Count[]>;
}
