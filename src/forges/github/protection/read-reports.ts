import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";
import { GATE_NAME, WORKFLOWS_APP } from "../results/result-names.ts";

export interface AppName {
  id: number;
  slug: string;
}

/** Who has posted the gate on some commits. */
export interface Reporters {
  /** Apps that posted it as a check run. GitHub Actions is never among them, as every workflow posts under that name. */
  apps: AppName[];
  /** Whether it was posted as a commit status. */
  status: boolean;
  /** GitHub Actions, where it has run. */
  actions?: AppName;
}

export interface Reports {
  /** On the heads of the pull requests that changed last. */
  pulls: Reporters;
  /** On the present merge groups. Absent when the branch has no queue. */
  queue?: Reporters;
}

interface CommitNode {
  status: { context: { state: string } | null } | null;
  checkSuites: {
    nodes: { app: { databaseId: number; slug: string } | null; checkRuns: { nodes: { databaseId: number }[] } }[];
  } | null;
}

interface Answer {
  pullRequests: { nodes: { commits: { nodes: { commit: CommitNode }[] } }[] };
  mergeQueue: { entries: { nodes: { headCommit: CommitNode | null }[] } | null } | null;
}

export const RECENT_PULLS = 20;

const REPORTS = `query ($owner: String!, $name: String!, $branch: String!, $gate: String!) {
  repository(owner: $owner, name: $name) {
    pullRequests(first: ${RECENT_PULLS}, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { commits(last: 1) { nodes { commit { ...Reported } } } }
    }
    mergeQueue(branch: $branch) { entries(first: 5) { nodes { headCommit { ...Reported } } } }
  }
}
fragment Reported on Commit {
  status { context(name: $gate) { state } }
  checkSuites(first: 100) { nodes { app { databaseId slug } checkRuns(first: 1, filterBy: { checkName: $gate }) { nodes { databaseId } } } }
}`;

/** REST names the App of a check run even where GraphQL hides it for being private. */
async function posterOf({ octokit, owner, name: repo }: Connection, run: number): Promise<AppName | undefined> {
  const { data } = await octokit.request("GET /repos/{owner}/{repo}/check-runs/{check_run_id}", {
    owner,
    repo,
    check_run_id: run,
  });
  return data.app?.slug === undefined ? undefined : { id: data.app.id, slug: data.app.slug };
}

async function reportersOn(connection: Connection, commits: CommitNode[]): Promise<Reporters> {
  const reporters: Reporters = { apps: [], status: commits.some(({ status }) => status?.context) };
  const suites = commits
    .flatMap(({ checkSuites }) => checkSuites?.nodes ?? [])
    .map(async ({ app, checkRuns }) => {
      const [run] = checkRuns.nodes;
      return {
        run,
        app: app ? { id: app.databaseId, slug: app.slug } : run && (await posterOf(connection, run.databaseId)),
      };
    });
  for (const { app, run } of await Promise.all(suites)) {
    if (app?.slug === WORKFLOWS_APP) reporters.actions = app;
    else if (app && run && !reporters.apps.some(({ id }) => id === app.id)) reporters.apps.push(app);
  }
  return reporters;
}

export async function readReports(connection: Connection, branch: string): Promise<Reports> {
  const { pullRequests, mergeQueue } = await queryRepository<Answer>(connection, REPORTS, { branch, gate: GATE_NAME });
  const groups = mergeQueue?.entries?.nodes.flatMap(({ headCommit }) => headCommit ?? []) ?? [];
  return {
    pulls: await reportersOn(
      connection,
      pullRequests.nodes.flatMap(({ commits }) => commits.nodes.map(({ commit }) => commit)),
    ),
    queue: mergeQueue ? await reportersOn(connection, groups) : undefined,
  };
}
