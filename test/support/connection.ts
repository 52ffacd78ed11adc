import { Octokit } from "@octokit/rest";
import { withTransport } from "../../src/forges/github/api/client.ts";

/** A `Send` that goes through a `fetch`. */
export const sendWith = (fetch) => async (url, init) => {
  const response = await fetch(url, init);
  return { status: response.status, headers: Object.fromEntries(response.headers), text: await response.text() };
};

const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

/** A repository of the stand-in, with no socket in between. The token is the App's unless one is given. */
export const connectionTo = (repo, auth = repo.github.installationToken(repo)) => ({
  octokit: withTransport(new Octokit({ auth, log: SILENT }), sendWith(repo.github.fetch)),
  owner: repo.owner.login,
  name: repo.name,
});

/** The connection and the identity of the host that posts a "check", the App, or a "status", the Action. */
export function hostOn(repo, as) {
  const { github } = repo;
  return as === "check"
    ? { connection: connectionTo(repo), self: { appId: github.app.id } }
    : { connection: connectionTo(repo, github.jobToken(repo)), self: { slug: github.actions.slug } };
}
