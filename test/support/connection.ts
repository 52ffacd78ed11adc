import { clientWith } from "../../stand-in/connect.ts";

export { sendWith } from "../../stand-in/connect.ts";

/** A repository of the stand-in, with no socket in between. The token is the App's unless one is given. */
export const connectionTo = (repo, auth = repo.github.installationToken(repo)) => ({
  octokit: clientWith(repo.github.fetch, auth),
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
