import { connectionTo } from "../support/connection.ts";

/** Posts what the gate's check run for a state looks like, by default as the App itself. */
export function postRun({ repo, head, number }, state, { token = undefined, pulls = [number] } = {}) {
  return connectionTo(repo, token).octokit.request(`POST /repos/${repo.fullName}/check-runs`, {
    name: "ordergate",
    head_sha: head.oid,
    conclusion: state === "passed" ? "success" : "failure",
    external_id: `1:0:${state}:${pulls}`,
  });
}

/** A green from another App, and a status from someone who can push. */
export async function forgeGreen(pull) {
  const { repo, head } = pull;
  const app = repo.github.createApp("other");
  repo.github.install(repo, app);
  await postRun(pull, "passed", { token: repo.github.installationToken(repo, { app }) });
  await connectionTo(repo, repo.github.userToken("agent")).octokit.request(
    `POST /repos/${repo.fullName}/statuses/${head.oid}`,
    { context: "ordergate", state: "success" },
  );
}
