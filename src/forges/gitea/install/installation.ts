import * as z from "zod/mini";
import { Failure } from "../../../model/failure.ts";
import type { Installation } from "../../../platform/installation.ts";
import { inRepository, read, unless, type Connection, PAGE_SIZE } from "../client.ts";
import { gateOf } from "../rule-pins.ts";
import { readBranch as readTip } from "../facts/reads.ts";
import { LoginReply } from "../facts/replies.ts";
import { readResults } from "../facts/results.ts";
import { MERGE_LABEL } from "../merges/label.ts";
import { readLogin } from "../merges/merger.ts";
import { isMergeLabel, readLabels } from "./labels.ts";
import { planConnection, readAsAdmin } from "./plan.ts";
import { readBranch } from "./rules.ts";
import { deleteHooks, readGateHooks, shownUrl } from "./webhook.ts";
import type { Reader } from "../facts/reader.ts";

const PATIENCE_SECONDS = 30;

/** Once a branch is deleted, only the label has its name. */
const Side = z.object({ label: z.string(), sha: z.string(), repo_id: z.number() });
const Pull = z.object({ user: LoginReply, merged: z.boolean(), head: Side, base: Side });

async function readWriters({ connection, accounts }: Reader): Promise<string[]> {
  const call = connection.api.GET("/repos/{owner}/{repo}/assignees", inRepository(connection));
  const logins = (await read(z.array(LoginReply), call)).filter((login) => login !== undefined);
  const access = await Promise.all(logins.map((login) => accounts.canPush(login)));
  return logins.filter((_, index) => access[index] === true);
}

async function planRemoval(connection: Connection): ReturnType<Installation["planRemoval"]> {
  const [hooks, labels] = await Promise.all([readGateHooks(connection), readLabels(connection)]);
  const details = [
    ...hooks.map(({ config }) => `delete the webhook to ${shownUrl(config.url)}`),
    ...(labels.some(isMergeLabel) ? [`delete the label ${MERGE_LABEL}`] : []),
  ];
  if (details.length === 0) return { steps: [{ name: "webhook", state: "unchanged" }], left: [] };
  async function apply(): Promise<void> {
    await deleteHooks(connection, hooks);
    for (const { id } of labels.filter(isMergeLabel)) {
      await connection.api.DELETE("/repos/{owner}/{repo}/labels/{id}", inRepository(connection, { id }));
    }
  }
  const [heading, message] = ["Disconnect the gate", "The gate is disconnected."];
  return {
    steps: [{ name: "webhook", state: "needed", heading, details, message, apply }],
    left: ["`ordergate serve` answers wherever its account can write, so take that account's access away too."],
  };
}

export function createInstallation(reader: Reader): Installation {
  const { connection } = reader;
  const { api } = connection;
  return {
    async survey() {
      const { default_branch: name, empty } = await readAsAdmin(connection);
      const tip = empty ? undefined : (await readTip(connection, name))?.commit.id;
      if (!tip) throw new Failure("The repository has no commit yet.", "push one first.");
      const recent = inRepository(connection, {}, { state: "all", limit: PAGE_SIZE });
      const [branch, viewer, writers, replies, hooks] = await Promise.all([
        readBranch(connection, name),
        readLogin(connection),
        readWriters(reader),
        read(z.array(Pull), api.GET("/repos/{owner}/{repo}/pulls", recent)),
        readGateHooks(connection),
      ]);
      const gate = gateOf(branch);
      const pulls = replies.map(({ user: author, merged, head, base }) => ({
        author,
        branch: head.repo_id === base.repo_id ? head.label : undefined,
        head: head.sha,
        merged,
      }));
      const lacks = [...(gate ? [] : ["gateUser" as const]), ...(hooks.length > 0 ? [] : ["webhookUrl" as const])];
      return { branch: name, tip, protected: branch.protected, viewer, writers, pulls, gate, lacks };
    },

    async planHost(request) {
      const { gate, steps } = await planConnection(connection, request);
      return {
        steps,
        rule: () => ({ gateUser: gate }),
        ruleDetails: [
          `take no pushes, and let only ${gate} merge, which it does when ordergate passes and ${MERGE_LABEL} is set`,
          "keep the approvals, checks and protected files that the branch's rule asks for",
          `let only the admins and ${gate} make a tag with the branch's name`,
        ],
        hasAnswered: async (commit) => ((await readResults(connection, commit, gate)) ?? []).length > 0,
        answer: {
          what: "`ordergate serve` to answer on a pull request",
          next:
            `start it with GITEA_URL, the GITEA_TOKEN of ${gate} and the same WEBHOOK_SECRET, and run this again. ` +
            "If it runs, see the webhook's recent deliveries.",
          seconds: PATIENCE_SECONDS,
        },
      };
    },

    planRemoval: () => planRemoval(connection),

    async commit({ message, files, branch }) {
      const changes = files.map(({ path, text, blob }) => ({
        path,
        sha: blob,
        operation: text === undefined ? ("delete" as const) : blob ? ("update" as const) : ("create" as const),
        content: text && Buffer.from(text).toString("base64"),
      }));
      const body = { message, files: changes, new_branch: branch };
      await api.POST("/repos/{owner}/{repo}/contents", { ...inRepository(connection), body });
    },

    async closePull(index) {
      const body = { state: "closed" };
      await api.PATCH("/repos/{owner}/{repo}/pulls/{index}", { ...inRepository(connection, { index }), body });
    },

    async deleteBranch(branch) {
      // Gitea answers 500 for a branch that was never there.
      if (!(await readTip(connection, branch))) return;
      await unless(
        ["missing"],
        api.DELETE("/repos/{owner}/{repo}/branches/{branch}", inRepository(connection, { branch })),
      );
    },
  };
}
