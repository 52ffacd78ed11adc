import type { Commit } from "../../git/objects.ts";
import type { App } from "../../model/app.ts";
import type { CheckRun, CheckSuite, Status } from "../../model/checks.ts";
import type { Repository } from "../../model/repository.ts";
import { demand, forbidden, type Token } from "../../model/token.ts";
import { connection, type Page } from "../connection.ts";
import { fields, type Resolvers } from "../resolver.ts";
import { type ObjectView, objectView, refView } from "../views.ts";

interface Filtered extends Page {
  filterBy?: {
    appId?: number | null;
    checkName?: string | null;
    checkType?: "ALL" | "LATEST" | null;
    status?: string | null;
    statuses?: string[] | null;
    conclusions?: string[] | null;
  } | null;
}

type InRepository<T> = T & { repository: Repository };

function runsOf({ app, runs }: CheckSuite, { filterBy }: Filtered): CheckRun[] {
  const { appId, checkName, checkType, status, statuses = status ? [status] : null, conclusions } = filterBy ?? {};
  if (appId && appId !== app.id) return [];
  const named = runs.filter(({ name }) => !checkName || name === checkName);
  return (checkType === "ALL" ? named : [...new Map(named.map((run) => [run.name, run])).values()])
    .filter((run) => statuses?.includes(run.status.toUpperCase()) ?? true)
    .filter((run) => conclusions?.includes(run.conclusion?.toUpperCase() ?? "") ?? true);
}

/** An error in a node's place makes that node null. */
function denial(token: Token, { github }: Repository, nodes: "runs" | "suites"): Error | undefined {
  return token.fineGrained && github.quirks.deniedCheckNodes === nodes ? forbidden(token) : undefined;
}

function combinedState(statuses: Status[]): string {
  if (statuses.some(({ state }) => state === "failure" || state === "error")) return "FAILURE";
  return statuses.some(({ state }) => state === "pending") ? "PENDING" : "SUCCESS";
}

export const checks: Resolvers = {
  Commit: fields<ObjectView<Commit>>({
    checkSuites({ repository, git }, args: Filtered, { token }) {
      demand(token, repository, "checks");
      const { appId, checkName } = args.filterBy ?? {};
      const suites = repository
        .checks(git)
        .suites.filter(({ app }) => !appId || app.id === appId)
        .filter(({ runs }) => !checkName || runs.some(({ name }) => name === checkName));
      return connection(suites, args, (suite) => denial(token, repository, "suites") ?? { ...suite, repository });
    },
    status({ repository, git }, _, { token }) {
      demand(token, repository, "statuses");
      const contexts = repository.checks(git).latestStatuses;
      return contexts.length > 0 ? { contexts, state: combinedState(contexts) } : null;
    },
  }),
  Status: fields<{ contexts: Status[] }>({
    context: ({ contexts }, { name }: { name: string }) => contexts.find(({ context }) => context === name) ?? null,
  }),
  StatusContext: fields<Status>({ id: ({ id }) => `SC_${id}`, state: ({ state }) => state.toUpperCase() }),
  CheckSuite: fields<InRepository<CheckSuite>>({
    id: ({ id }) => `CS_${id}`,
    databaseId: ({ id }) => id,
    app({ app, repository: { github } }, _, { token }) {
      if (github.quirks.hiddenApps && app !== github.actions && app !== token.app) throw forbidden(token);
      return app;
    },
    branch: ({ repository, branch }) => refView(repository, branch),
    commit: ({ repository, commit }) => objectView(repository, commit),
    checkRuns: (suite, args: Filtered, { token }) =>
      connection(
        runsOf(suite, args),
        args,
        (run) => denial(token, suite.repository, "runs") ?? { ...run, repository: suite.repository },
      ),
  }),
  CheckRun: fields<InRepository<CheckRun>>({
    id: ({ id }) => `CR_${id}`,
    databaseId: ({ id }) => id,
    url: ({ repository, id }) => `${repository.url}/runs/${id}`,
    status: ({ status }) => status.toUpperCase(),
    conclusion: ({ conclusion }) => conclusion?.toUpperCase() ?? null,
    checkSuite: ({ suite, repository }) => ({ ...suite, repository }),
  }),
  App: fields<App>({ id: ({ id }) => `APP_${id}`, databaseId: ({ id }) => id, name: ({ slug }) => slug }),
};
