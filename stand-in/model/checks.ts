import type { Commit } from "../git/objects.ts";
import type { Account } from "./account.ts";
import type { App } from "./app.ts";

export interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: string;
  message: string;
  title?: string;
}

export interface CheckRun {
  id: number;
  suite: CheckSuite;
  name: string;
  status: string;
  conclusion: string | null;
  externalId: string | null;
  detailsUrl: string | null;
  title: string | null;
  summary: string | null;
  text: string | null;
  annotations: Annotation[];
  actions: object[];
  startedAt: string;
  completedAt: string | null;
}

export interface CheckSuite {
  id: number;
  app: App;
  commit: Commit;
  branch: string | null;
  createdAt: string;
  runs: CheckRun[];
}

export interface Status {
  id: number;
  context: string;
  state: string;
  description: string | null;
  targetUrl: string | null;
  creator: Account;
  app?: App;
  createdAt: string;
}

export interface RequiredCheck {
  context: string;
  /** The default branch unless given. */
  branch?: string;
  /** Only results from this App count. */
  appId?: number;
}

const PASSING = new Set<string | null>(["success", "neutral", "skipped"]);

/** The results on one commit, each list oldest first. */
export class Checks {
  readonly suites: CheckSuite[] = [];
  readonly statuses: Status[] = [];

  get runs(): CheckRun[] {
    return this.suites.flatMap((suite) => suite.runs).sort((a, b) => a.id - b.id);
  }

  get latestStatuses(): Status[] {
    return [...new Map(this.statuses.map((status) => [status.context.toLowerCase(), status])).values()];
  }

  /** A run and a status of one name must both pass. */
  standing({ context, appId }: RequiredCheck): "passing" | "failing" | "expected" {
    const counts = (app?: App): boolean => appId === undefined || app?.id === appId;
    const run = this.runs.findLast(({ name, suite }) => name === context && counts(suite.app));
    const status = this.statuses.findLast((status) => status.context === context && counts(status.app));
    if (!run && !status) return "expected";
    return (!run || PASSING.has(run.conclusion)) && (!status || status.state === "success") ? "passing" : "failing";
  }
}
