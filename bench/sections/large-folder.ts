import assert from "node:assert/strict";
import { judgeCommit } from "../../src/engine/evaluate/judge-commit.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import type { Pull } from "../../stand-in/model/pull.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { clientWith } from "../../stand-in/connect.ts";
import { rounded } from "../figure.ts";
import { times } from "../samples.ts";
import type { Section } from "../section.ts";
import { orderText, TASK } from "../usual-texts.ts";

/** The bytes of all the replies that one evaluation reads, with nothing cached. */
async function bytesRead({ repo, number, branch, head }: Pull, expected: string): Promise<number> {
  const { github, owner, name } = repo;
  let bytes = 0;
  const fetch: typeof github.fetch = async (...request) => {
    const response = await github.fetch(...request);
    const { byteLength } = await response.clone().arrayBuffer();
    bytes += byteLength;
    return response;
  };
  const octokit = clientWith(fetch, github.installationToken(repo));
  const forge = createForge({ octokit, owner: owner.login, name });
  const { outcome } = await judgeCommit(forge, { commit: head.oid, pulls: [{ number, branch }] });
  assert.equal(outcome?.state, expected, JSON.stringify(outcome?.decisions[0].refusals));
  return bytes;
}

/** What is read at each step of a pull request, when the policy's `*` covers a folder that holds so many orders. */
export async function bytesInFolderOf(orders: number): Promise<Record<string, number>> {
  const others = times(orders, (index) => [`orders/${index}.md`, "# ORDER\n"] as const);
  const repo = new StandIn().createRepo("acme/widgets", {
    files: { ".github/ordergate.yml": 'order: { paths: ["orders/*.md"] }\n', ...Object.fromEntries(others) },
    collaborators: { rita: "write" },
  });
  const branch = "fix/retry";
  const order = orderText({ branch, forkPoint: repo.tip().oid });
  const pull = repo.open(branch, { title: TASK, files: { "src/retry.ts": "1\n" } });
  const bytes: Record<string, number> = { "with no order": await bytesRead(pull, "refused") };
  pull.commit({ "orders/retry.md": order });
  bytes["with its order"] = await bytesRead(pull, "waiting");
  pull.commit({ "orders/retry-r2.md": `${order}\nA second round.\n` });
  repo.commit("main", { "orders/other.md": "# ORDER\n" });
  pull.updateBranch();
  pull.approve("rita", { body: "- verdict: accept" });
  bytes["after a second round and a branch update"] = await bytesRead(pull, "passed");
  return bytes;
}

/** A `*` order path in a folder of 20,000, against one of 20. */
export const largeFolder: Section = async function* () {
  const [small, large] = [await bytesInFolderOf(20), await bytesInFolderOf(20_000)];
  for (const [step, value] of Object.entries(large)) {
    const limit = small[step] ?? NaN;
    yield {
      name: `replies ${step}`,
      value,
      unit: "bytes",
      target: ["at most", limit],
      note: `${rounded(limit)} with 20`,
    };
  }
};
