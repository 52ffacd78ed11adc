import { Failure } from "../../../model/failure.ts";
import { kindOf } from "../../../model/forge-error.ts";
import type { Installation } from "../../../platform/installation.ts";
import type { Connection } from "../api/connection.ts";
import { allPages, rest, unlessHidden } from "../api/rest.ts";
import { readSettings } from "../protection/settings.ts";
import { deleteEnvironment, ENVIRONMENT, readLimits, readStoredApp } from "./environment.ts";

async function commit(connection: Connection, change: Parameters<Installation["commit"]>[0]): Promise<void> {
  const { defaultBranch } = await readSettings(connection);
  const { commit: tip } = await rest(connection, "GET /branches/{branch}", { branch: defaultBranch });
  const entries = change.files.map(({ path, text }) => ({
    path,
    mode: "100644" as const,
    type: "blob" as const,
    ...(text === undefined ? { sha: null } : { content: text }),
  }));
  const tree = await rest(connection, "POST /git/trees", { base_tree: tip.commit.tree.sha, tree: entries }).catch(
    (error: unknown) => {
      // GitHub answers 404 to a tree that changes a workflow, when the token may not.
      if (kindOf(error) !== "missing" && kindOf(error) !== "forbidden") throw error;
      throw new Failure(
        "The token may not write these files.",
        "give it the workflow scope (`gh auth refresh -s workflow`), or Contents and Workflows: write. Then run this again.",
      );
    },
  );
  const { message, branch } = change;
  const { sha } = await rest(connection, "POST /git/commits", { message, tree: tree.sha, parents: [tip.sha] });
  if (branch) await rest(connection, "POST /git/refs", { ref: `refs/heads/${branch}`, sha });
  else await rest(connection, "PATCH /git/refs/{ref}", { ref: `heads/${defaultBranch}`, sha });
}

export function createInstallation(connection: Connection): Installation {
  return {
    async survey() {
      const { defaultBranch: branch, mayAdminister } = await readSettings(connection);
      if (!mayAdminister) throw new Failure("Only an admin of the repository can do this.", "use an admin's token.");
      const [tip, { data: viewer }, writers, pulls] = await Promise.all([
        unlessHidden(rest(connection, "GET /branches/{branch}", { branch }), [404]),
        connection.octokit.request("GET /user"),
        allPages((page) => rest(connection, "GET /collaborators", page)),
        rest(connection, "GET /pulls", { state: "all", per_page: 100 }),
      ]);
      if (!tip) throw new Failure("The repository has no commit yet.", "push one first.");
      return {
        branch,
        tip: tip.commit.sha,
        protected: tip.protected,
        viewer: viewer.login,
        writers: writers.filter(({ permissions }) => permissions?.push).map(({ login }) => login),
        pulls: pulls.map(({ user, head, base, merged_at }) => ({
          author: user?.login,
          branch: head.repo?.id === base.repo.id ? head.ref : undefined,
          head: head.sha,
          merged: Boolean(merged_at),
        })),
        lacks: [],
      };
    },

    planHost: async (request) => (await import("./plan-app.ts")).planApp(connection, request),

    async planRemoval() {
      const [limits, app] = await Promise.all([readLimits(connection, ""), readStoredApp(connection)]);
      if (!limits) return { steps: [{ name: "environment", state: "unchanged" }], left: [] };
      const step = {
        name: "environment",
        state: "needed" as const,
        heading: `Delete the environment ${ENVIRONMENT}`,
        details: ["delete the App's key with it"],
        message: `The environment ${ENVIRONMENT} is deleted.`,
        apply: () => deleteEnvironment(connection),
      };
      const left = `GitHub lets no command delete an App. Delete the one with id ${app} under its owner's Settings > Developer settings.`;
      return { steps: [step], left: app ? [left] : [] };
    },

    commit: (change) => commit(connection, change),

    async closePull(pull_number) {
      await rest(connection, "PATCH /pulls/{pull_number}", { pull_number, state: "closed" });
    },

    async deleteBranch(branch) {
      await unlessHidden(rest(connection, "DELETE /git/refs/{ref}", { ref: `heads/${branch}` }), [404, 422]);
    },
  };
}
