import { judgeAndPublish } from "../support/gate.ts";
import { gatedRepo } from "../support/gated-repo.ts";
import { ordergate } from "../support/run.ts";

export const POLICY = ".github/ordergate.yml";

/** Has the real gate post its answer, as the App does or, with "status", as the Action does. */
export async function gate(pull, as = "check") {
  const target = { commit: pull.head.oid, pulls: [{ number: pull.number, branch: pull.branch }] };
  await judgeAndPublish(pull.repo, target, { as });
  return pull;
}

/** A repository that has had `policy` from its first commit, or, with `null`, has none. */
export async function audited(policy = "title: ignore\n", options = {}) {
  const stage = await gatedRepo({
    files: { "README.md": "Widgets\n", ...(policy && { [POLICY]: policy }) },
    asWritten: policy === null,
    ...options,
  });
  const { github, repo } = stage;

  function expire() {
    for (const { head } of repo.pulls) repo.checks(head).suites.length = repo.checks(head).statuses.length = 0;
  }

  const run = (args = [], env = {}) =>
    ordergate(["audit", "acme/widgets", ...args], {
      env: { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken("maintainer"), ...env },
    });

  /** The JSON, with the exit code, and each row as "#1 passed check", oldest first, less the root commit. */
  async function audit(args = [], env = {}) {
    const { code, stdout, stderr } = await run([...args, "--json"], env);
    const json = JSON.parse(stdout);
    if (json.error) throw new Error(stderr);
    const rows = json.rows
      .filter(({ kind, commit }) => kind !== "direct-push" || repo.tip(commit).parents.length > 0)
      .reverse();
    const lines = rows.map(({ kind, number, result, source }) =>
      number ? `#${number} ${result} ${source}` : `${kind} ${result}`,
    );
    return { ...json, code, rows, lines };
  }

  return { ...stage, gate, expire, run, audit };
}
