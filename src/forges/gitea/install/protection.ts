import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import { attempt, type Diagnosis, failed, given, ok, unknown, warning } from "../../../model/diagnosis.ts";
import type { Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import { listedTeams } from "../../../model/policy.ts";
import type { Protection } from "../../../platform/protection.ts";
import { inRepository, read, type Connection } from "../client.ts";
import { readPolicyInForce } from "../facts/answers.ts";
import type { Reader } from "../facts/reader.ts";
import { gateOf } from "../rule-pins.ts";
import { readResults } from "../facts/results.ts";
import { readLogin } from "../merges/merger.ts";
import { ownsOrganisation, readAdmins, readReadingTeams } from "./access.ts";
import {
  checkAdmins,
  checkBypass,
  checkLabel,
  checkMerging,
  checkPushes,
  checkRequired,
  checkWebhook,
  type Examination,
} from "./checks.ts";
import { createInstallation } from "./installation.ts";
import { readLabels } from "./labels.ts";
import { planUndo } from "./plan-undo.ts";
import { planProtection } from "./plan.ts";
import { readBranch, readRepository, readRules } from "./rules.ts";
import { checkTag } from "./tags.ts";
import { readGateHooks } from "./webhook.ts";

const RECENT_PULLS = 10;

const Pulls = z.array(z.object({ state: z.string(), head: z.object({ sha: z.string() }) }));

async function examine(connection: Connection, named: string | undefined): Promise<Examination> {
  const [repository, viewer] = await Promise.all([readRepository(connection), readLogin(connection)]);
  const branch = await readBranch(connection, named ?? repository.default_branch);
  const [labels, asAdmin] = await Promise.all([
    attempt(readLabels(connection)),
    repository.permissions.admin
      ? Promise.all([
          attempt(readRules(connection, branch)),
          attempt(readGateHooks(connection)),
          attempt(readAdmins(connection)),
        ]).then(([rules, hooks, admins]) => ({ rules, hooks, admins }))
      : undefined,
  ]);
  return { repository, branch, gate: gateOf(branch), viewer, labels, asAdmin };
}

async function checkReporting(connection: Connection, gate: Login): Promise<Diagnosis[]> {
  const query = { state: "all", sort: "recentupdate", limit: RECENT_PULLS } as const;
  const pulls = await read(
    Pulls,
    connection.api.GET("/repos/{owner}/{repo}/pulls", inRepository(connection, {}, query)),
  );
  const results = await Promise.all(
    pulls.filter(({ head }) => head.sha).map(({ head }) => readResults(connection, head.sha, gate)),
  );
  if (results.some((list) => list?.length)) return [ok(`ordergate reports as a commit status, from ${gate}.`)];
  if (!pulls.some(({ state }) => state === "open")) {
    return [warning("No pull request shows yet that the gate reports.", "open one, and run this again.")];
  }
  const next = "start `ordergate serve` with that account's token, and look at the webhook's recent deliveries.";
  return [failed(`${gate} has not reported on any of the last ${RECENT_PULLS} pull requests.`, next)];
}

async function checkAccess({ accounts }: Reader, gate: Login): Promise<Diagnosis[]> {
  const canPush = await accounts.canPush(gate);
  if (canPush === true) return [ok(`${gate} has write access.`)];
  if (canPush) return [unknown(`The token can't see whether ${gate} has write access.`)];
  return [failed(`The gate's account, ${gate}, has no write access.`, "run `ordergate protect`.")];
}

/** The policy comes from the default branch, so whoever can push there decides what may merge anywhere. */
async function checkDefaultBranch(connection: Connection, { repository, branch }: Examination): Promise<Diagnosis[]> {
  const name = repository.default_branch;
  if (name === branch.name || gateOf(await readBranch(connection, name))) return [];
  return [
    failed(
      `The policy is read from ${quoted(name)}, which the gate does not hold.`,
      "run `ordergate protect` for that branch too.",
    ),
  ];
}

/** Only a team's members and its organisation's owners can list it. */
async function checkTeams(
  { connection, accounts }: Reader,
  gate: Login,
  viewer: Login,
  inPolicy: string[],
): Promise<Diagnosis[]> {
  const reasons = new Map<string, string>([
    ...(await readReadingTeams(connection)).map((team) => [team, "without which it can't tell who can push"] as const),
    ...inPolicy.map((team) => [team, "which the policy names"] as const),
  ]);
  const checks = [...reasons].map(async ([team, reason]) => {
    const [members, isOwner] = await Promise.all([
      accounts.members(team),
      ownsOrganisation(connection, gate, team.replace(/\/.*/, "")),
    ]);
    const asGate = sameAccount(viewer, gate);
    if (isOwner || (members && (asGate || members.some((login) => sameAccount(login, gate))))) {
      return ok(`${gate} can list the team ${team}.`);
    }
    if (members || asGate)
      return failed(`${gate} can't list the team ${team}, ${reason}.`, `add ${gate} to that team.`);
    const next = "run this with the token of the gate, of a member, or of an owner of the organisation.";
    return unknown(`The token can't see whether ${gate} can list the team ${team}, ${reason}.`, next);
  });
  return Promise.all(checks);
}

/** A check whose reads fail leaves the others standing. */
async function settled(check: Promise<Diagnosis[]>): Promise<Diagnosis[]> {
  return given(await attempt(check), (found) => found);
}

export function createProtection(reader: Reader): Protection {
  const { connection } = reader;
  return {
    readPolicy: () => attempt(readPolicyInForce(connection)),
    plan: (request) => planProtection(connection, request),
    planUndo: (scope) => planUndo(connection, scope),
    installation: createInstallation(reader),
    async examine(named, policy) {
      const seen = await examine(connection, named);
      const { gate, viewer } = seen;
      const listed = "known" in policy && policy.known ? listedTeams(policy.known) : [];
      const [source, reporting, access, tag, teams] = await Promise.all([
        settled(checkDefaultBranch(connection, seen)),
        gate ? settled(checkReporting(connection, gate)) : [],
        gate ? settled(checkAccess(reader, gate)) : [],
        gate ? settled(checkTag(connection, seen)) : [],
        gate ? settled(checkTeams(reader, gate, viewer, listed)) : [],
      ]);
      const checks = {
        reporting,
        required: [...checkRequired(seen), ...source],
        bypass: checkBypass(seen),
        pushes: checkPushes(seen),
        tag,
        admins: checkAdmins(seen),
        access,
        label: checkLabel(seen),
        webhook: checkWebhook(seen),
        merging: checkMerging(seen),
        teams,
      };
      return { branch: seen.branch.name, checks };
    },
  };
}
