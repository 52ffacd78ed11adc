import { Failure } from "../../../model/failure.ts";
import type { Connection } from "../api/client.ts";
import { isDenial, queryRepository } from "../api/query.ts";
import { rest, unlessHidden } from "../api/rest.ts";
import { variable } from "../api/selection.ts";
import { GITHUB } from "../conventions.ts";
import { ACTOR_FIELDS, type ActorNode, loginOf } from "../graphql/account.ts";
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
  /** Why there may be others: the permission that the token lacks. */
  unseen?: Failure;
}

export interface Reports {
  /** On the heads of the pull requests that changed last. */
  pulls: Reporters;
  /** Whether Copilot opened one of those. */
  byCopilot: boolean;
  /** On the present merge groups. Absent when the branch has no queue. */
  queue?: Reporters | "hidden";
}

type Nodes<T> = { nodes: (T | null)[] | null } | null;

interface CommitNode {
  status: { context: { state: string } | null } | null;
  checkSuites: Nodes<{ app: { databaseId: number; slug: string } | null; checkRuns: Nodes<{ databaseId: number }> }>;
}

interface Answer {
  pullRequests: { nodes: { author: ActorNode | null; commits: Nodes<{ commit: CommitNode }> }[] };
  mergeQueue: { entries: Nodes<{ headCommit: CommitNode | null }> } | null;
}

export const RECENT_PULLS = 20;

const REPORTED = `status { context(name: "${GATE_NAME}") { state } } checkSuites(first: 100) { nodes { app { databaseId slug }
  checkRuns(first: 1, filterBy: { checkName: "${GATE_NAME}" }) { nodes { databaseId } } } }`;

/** The permission that each field takes. */
const PERMISSIONS = new Map<unknown, string>([
  ["pullRequests", "Pull requests"],
  ["commit", "Contents"],
  ["status", "Commit statuses"],
  ["checkSuites", "Checks"],
  ["mergeQueue", "Merge queues"],
]);

function lacking(permissions: string[]): Failure {
  const names = permissions.map((name) => `${name}: read`).join(" and ");
  return new Failure(
    `Without ${names}, the token can't see who posts ${GATE_NAME}.`,
    permissions.includes("Checks")
      ? "use a classic token with the repo scope, or `gh auth login`: a fine-grained token can't read check runs."
      : `give the token ${names}.`,
  );
}

/** REST names the App of a check run even where GraphQL hides it for being private. */
async function posterOf(connection: Connection, check_run_id: number): Promise<AppName | undefined> {
  const app = (await unlessHidden(rest(connection, "GET /check-runs/{check_run_id}", { check_run_id }), [403]))?.app;
  return app?.slug === undefined ? undefined : { id: app.id, slug: app.slug };
}

async function reportersOn(connection: Connection, commits: CommitNode[], denied: Set<string>): Promise<Reporters> {
  const reporters: Reporters = { apps: [], status: commits.some(({ status }) => status?.context) };
  const lacks = new Set(["Contents", "Commit statuses"].filter((permission) => denied.has(permission)));
  const suites = commits.flatMap(({ checkSuites }) => checkSuites?.nodes ?? [null]);
  const posters = suites.map(async (suite) => {
    // A run that the token may not read is a null in the list, which still shows that it is there.
    const runs = suite?.checkRuns?.nodes;
    const named = suite?.app && { id: suite.app.databaseId, slug: suite.app.slug };
    return { posted: runs?.length, app: named ?? (runs?.[0] && (await posterOf(connection, runs[0].databaseId))) };
  });
  for (const { app, posted } of await Promise.all(posters)) {
    if (app?.slug === WORKFLOWS_APP) reporters.actions = app;
    else if (posted === undefined || (posted && !app)) lacks.add("Checks");
    else if (app && posted && !reporters.apps.some(({ id }) => id === app.id)) reporters.apps.push(app);
  }
  return lacks.size > 0 ? { ...reporters, unseen: lacking([...lacks]) } : reporters;
}

/** A query that notes in `denied` each permission that the token lacks. */
function queryReports<T>(connection: Connection, fields: string, denied: Set<string>): Promise<T> {
  return queryRepository<T>(connection, "Reports", fields, {
    tolerate(error) {
      const permission = isDenial(error) && PERMISSIONS.get(error.path?.findLast((field) => PERMISSIONS.has(field)));
      if (permission === "Pull requests") throw lacking([permission]);
      if (permission) denied.add(permission);
      return Boolean(permission);
    },
  });
}

/** The events that an App hears. A private App is hidden from most tokens. */
export async function readEvents({ octokit }: Connection, { slug }: AppName): Promise<string[] | undefined> {
  const reply = await octokit.request("GET /apps/{app_slug}", { app_slug: slug }).catch(() => undefined);
  return reply && (reply.data?.events ?? []);
}

/** For an App whose token no workflow borrows. One that hears no event has no server either, so it has stopped posting. */
export async function whyIdle(connection: Connection, app: AppName): Promise<string | undefined> {
  if ((await readEvents(connection, app))?.length !== 0) return undefined;
  return `The App ${app.slug} has posted ${GATE_NAME}, but it hears no events and no workflow runs the gate with its token.`;
}

export async function readReportersOn(connection: Connection, oid: string): Promise<Reporters> {
  const denied = new Set<string>();
  const field = `object(expression: ${variable(oid)}) { ... on Commit { ${REPORTED} } }`;
  const { object } = await queryReports<{ object: CommitNode | null }>(connection, field, denied);
  return reportersOn(connection, object ? [object] : [], denied);
}

export async function readReports(connection: Connection, branch: string): Promise<Reports> {
  const denied = new Set<string>();
  const fields = `pullRequests(first: ${RECENT_PULLS}, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { author { ${ACTOR_FIELDS} } commits(last: 1) { nodes { commit { ${REPORTED} } } } } }
    mergeQueue(branch: ${variable(branch)}) { entries(first: 5) { nodes { headCommit { ${REPORTED} } } } }`;
  const { pullRequests, mergeQueue } = await queryReports<Answer>(connection, fields, denied);
  const heads = pullRequests.nodes.flatMap(({ commits }) => commits?.nodes?.[0]?.commit ?? []);
  const groups = mergeQueue?.entries?.nodes?.flatMap((entry) => entry?.headCommit ?? []) ?? [];
  const queue = mergeQueue ? await reportersOn(connection, groups, denied) : undefined;
  return {
    pulls: await reportersOn(connection, heads, denied),
    byCopilot: pullRequests.nodes.some(({ author }) => loginOf(author) === GITHUB.botAliases.copilot),
    queue: denied.has("Merge queues") ? "hidden" : queue,
  };
}
