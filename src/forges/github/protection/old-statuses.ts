import { type Check, warning } from "../../../model/diagnosis.ts";
import type { Change } from "../../../model/plan.ts";
import type { Connection } from "../api/client.ts";
import { type Page, PAGE_INFO, queryField, wholeList } from "../api/query.ts";
import { rest } from "../api/rest.ts";
import { GATE_NAME } from "../results/result-names.ts";
import { readReportersOn } from "./read-reports.ts";

interface PullNode {
  number: number;
  commits: { nodes: { commit: { oid: string; status: { context: { state: string } | null } | null } }[] };
}

/**
 * The open pull requests whose head has a red or pending status under the gate's name. Once an App posts the gate, nothing
 * renews that status, and GitHub has a check run and a status of one name both pass.
 */
async function readHeld(connection: Connection): Promise<{ number: number; sha: string }[]> {
  const fields = `${PAGE_INFO} nodes { number commits(last: 1) { nodes { commit {
    oid status { context(name: "${GATE_NAME}") { state } } } } } }`;
  const pulls = await wholeList((range) =>
    queryField<Page<PullNode>>(connection, "OldStatuses", `pullRequests(states: OPEN, ${range}) { ${fields} }`),
  );
  return (pulls ?? []).flatMap(({ number, commits }) => {
    const { oid: sha, status } = commits.nodes[0]?.commit ?? {};
    return sha && status?.context && status.context.state !== "SUCCESS" ? { number, sha } : [];
  });
}

function listed(pulls: { number: number }[]): string {
  return pulls.map(({ number }) => `#${number}`).join(", ");
}

/** No status can be deleted. A green one is safe only beside the App's own check, as another branch's rule may have no pin. */
export async function planStatuses(connection: Connection, apps: number[]): Promise<Change | undefined> {
  const answered: { number: number; sha: string }[] = [];
  for (const pull of await readHeld(connection)) {
    if ((await readReportersOn(connection, pull.sha)).apps.some(({ id }) => apps.includes(id))) answered.push(pull);
  }
  if (answered.length === 0) return undefined;
  const status = { context: GATE_NAME, state: "success" as const, description: "Replaced by the check of this name." };
  return {
    optional: true,
    heading: "Clear the old commit statuses",
    details: [`leave ${listed(answered)} to the App's check alone`],
    message: "The old commit statuses are cleared.",
    async apply() {
      for (const { sha } of answered) await rest(connection, "POST /statuses/{sha}", { sha, ...status });
    },
  };
}

export async function* checkStatuses(connection: Connection): Check {
  const held = await readHeld(connection);
  if (held.length === 0) return;
  yield warning(
    `A commit status named ${GATE_NAME} can hold ${listed(held)}, whatever the App's check says.`,
    "once the App has answered there, run `ordergate protect`, which clears it.",
  );
}
