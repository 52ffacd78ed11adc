import type { Login } from "../../../model/facts.ts";
import { inRepository, read, unless, type Connection } from "../client.ts";
import { BranchReply } from "./replies.ts";

/** The context of the gate's status. */
export const GATE_NAME = "ordergate";

/**
 * A required check that names the gate's account. It is a glob that the gate's status satisfies. Only admins can set it,
 * and, unlike the merge allowlist, everyone who can read the branch sees it.
 */
export function gatePattern(login: Login): string {
  return `{${GATE_NAME},@${login}}`;
}

/** The account that a branch's rule names as the gate. */
export function gateOf(branch: Pick<BranchReply, "status_check_contexts"> | undefined): Login | undefined {
  return branch?.status_check_contexts?.flatMap((glob) => /^\{ordergate,@([\w.-]+)\}$/.exec(glob)?.[1] ?? [])[0];
}

/** This read is one that no tag can capture. */
export function readBranch(connection: Connection, branch: string): Promise<BranchReply | undefined> {
  const call = connection.api.GET("/repos/{owner}/{repo}/branches/{branch}", inRepository(connection, { branch }));
  return unless(["missing"], read(BranchReply, call));
}

export async function readGateAccount(connection: Connection, branch: string): Promise<Login | undefined> {
  return gateOf(await readBranch(connection, branch));
}
