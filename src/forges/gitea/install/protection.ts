import * as z from "zod/mini";
import { Failure } from "../../../model/failure.ts";
import type { HostPlan, HostRequest, Installation, Protection, Survey } from "../../../platform/protection.ts";
import { call, type Connection, PAGE_SIZE, read, unless } from "../client.ts";
import { readPolicyInForce } from "../facts/answers.ts";
import type { Reader } from "../facts/reader.ts";
import { LoginReply, readBranch, readLogin } from "../facts/replies.ts";
import { readResults } from "../facts/results.ts";
import { gateOf, MERGE_LABEL } from "../rule-pins.ts";
import { readAsAdmin, readAssignees } from "./access.ts";
import { examine } from "./checks.ts";
import { isMergeLabel, readLabels } from "./label.ts";
import { planConnection, planProtection, planUndo } from "./plan.ts";
import { listRules } from "./rules.ts";
import { readGateHooks, shownUrl } from "./webhook.ts";

const PATIENCE_SECONDS = 30;

/** Once a branch is deleted, only the label has its name. */
const Side = z.object({ label: z.string(), sha: z.string(), repo_id: z.number() });
const Pulls = z.array(z.object({ user: LoginReply, merged: z.boolean(), head: Side, base: Side }));

async function survey({ connection, accounts }: Reader): Promise<Survey | undefined> {
  const { default_branch: name, empty } = await readAsAdmin(connection);
  const branch = empty ? undefined : await readBranch(connection, name);
  if (!branch) return undefined;
  const [viewer, assignees, pulls, hooks] = await Promise.all([
    readLogin(connection),
    readAssignees(connection),
    read(Pulls, call(connection, "GET", "/pulls", { query: { state: "all", limit: PAGE_SIZE } })),
    readGateHooks(connection),
  ]);
  const access = await Promise.all(assignees.map((login) => accounts.canPush(login)));
  const gate = gateOf(branch);
  return {
    branch: name,
    tip: branch.commit.id,
    protected: branch.protected,
    viewer,
    writers: assignees.filter((_, index) => access[index] === true),
    pulls: pulls.map(({ user: author, merged, head, base }) => ({
      author,
      branch: head.repo_id === base.repo_id ? head.label : undefined,
      head: head.sha,
      merged,
    })),
    gate,
    lacks: [...(gate ? [] : ["gateUser" as const]), ...(hooks.length > 0 ? [] : ["webhookUrl" as const])],
  };
}

async function planHost(connection: Connection, request: HostRequest): Promise<HostPlan> {
  if ((request.action ?? request.runsOn) !== undefined) {
    throw new Failure("On Gitea the gate is no workflow.", "leave out the Action's flags.");
  }
  const { gate, steps } = await planConnection(connection, request, await listRules(connection));
  return {
    steps,
    rule: { gateUser: gate },
    ruleDetails: [
      `take no pushes, and let only ${gate} merge, which it does when ordergate passes and ${MERGE_LABEL} is set`,
      "keep the approvals, checks and protected files that the branch's rule asks for",
      `let only the admins and ${gate} make a tag with the branch's name`,
    ],
    hasAnswered: async (commit) => Boolean((await readResults(connection, commit, gate))?.length),
    answer: {
      what: "`ordergate serve` to answer on a pull request",
      next:
        `start it with GITEA_URL, the GITEA_TOKEN of ${gate} and the same WEBHOOK_SECRET, and run this again. ` +
        "If it runs, see the webhook's recent deliveries.",
      seconds: PATIENCE_SECONDS,
    },
  };
}

async function planRemoval(connection: Connection): ReturnType<Installation["planRemoval"]> {
  const [hooks, all] = await Promise.all([readGateHooks(connection), readLabels(connection)]);
  const labels = all.filter(isMergeLabel);
  if (hooks.length + labels.length === 0) return { steps: { webhook: undefined }, notes: [] };
  const webhook = {
    heading: "Disconnect the gate",
    details: [
      ...hooks.map(({ config }) => `delete the webhook to ${shownUrl(config.url)}`),
      labels.length > 0 && `delete the label ${MERGE_LABEL}`,
    ],
    async apply() {
      for (const { id } of hooks) await call(connection, "DELETE", "/hooks/{id}", { id });
      for (const { id } of labels) await call(connection, "DELETE", "/labels/{id}", { id });
    },
  };
  const left = "`ordergate serve` answers wherever its account can write, so take that account's access away too.";
  return { steps: { webhook }, notes: [left] };
}

function createInstallation(reader: Reader): Installation {
  const { connection } = reader;
  return {
    survey: () => survey(reader),
    planHost: (request) => planHost(connection, request),
    planRemoval: () => planRemoval(connection),
    commit(message, changes, branch) {
      const files = changes.map(({ path, text, blob }) => ({
        path,
        sha: blob,
        operation: text === undefined ? ("delete" as const) : blob ? ("update" as const) : ("create" as const),
        content: text && Buffer.from(text).toString("base64"),
      }));
      return call(connection, "POST", "/contents", { body: { message, files, new_branch: branch } });
    },
    closePull: (index) => call(connection, "PATCH", "/pulls/{index}", { index, body: { state: "closed" } }),
    async deleteBranch(branch) {
      // Gitea answers 500 for a branch that was never there.
      if (await readBranch(connection, branch))
        await unless(["missing"], call(connection, "DELETE", "/branches/{branch}", { branch }));
    },
  };
}

export function createProtection(reader: Reader): Protection {
  const { connection } = reader;
  return {
    readPolicy: () => readPolicyInForce(connection),
    examine(branch, policy) {
      // `install` may just have changed who has access.
      reader.refresh();
      return examine(reader, branch, policy);
    },
    plan: (request) => planProtection(connection, request),
    planUndo: (scope) => planUndo(connection, scope),
    installation: createInstallation(reader),
  };
}
