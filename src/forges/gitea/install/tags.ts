import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import { type Diagnosis, failed, ok, unknown, warning } from "../../../model/diagnosis.ts";
import type { Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import type { Step } from "../../../platform/protection.ts";
import { inRepository, read, unless, type Connection } from "../client.ts";
import { readAdmins } from "./access.ts";
import type { Examination } from "./checks.ts";
import { covers, ruleNameFor } from "./rules.ts";

const TagRule = z.object({
  id: z.number(),
  name_pattern: z.string(),
  whitelist_usernames: z.nullable(z.array(z.string())),
});

const HARM = "hides commits from a reviewer that reads a pull request through the API";

async function listTagRules(connection: Connection): Promise<z.infer<typeof TagRule>[]> {
  return read(z.array(TagRule), connection.api.GET("/repos/{owner}/{repo}/tag_protections", inRepository(connection)));
}

async function isReserved(connection: Connection, branch: string): Promise<boolean> {
  return (await listTagRules(connection)).some((rule) => covers(rule.name_pattern, branch));
}

/** Gitea's API lists a pull request's files and commits against a tag that has the target's name, if there is one. */
export async function planTag(connection: Connection, branch: string, trusted: Login[]): Promise<Step> {
  if (await isReserved(connection, branch)) return { name: "tag", state: "unchanged" };
  return {
    name: "tag",
    state: "needed",
    heading: `Protect the tag name ${quoted(branch)}`,
    details: [`let only the admins and ${trusted.join(", ")} make such a tag, which ${HARM}`],
    message: `The tag name ${quoted(branch)} is now protected.`,
    async apply() {
      const allowed = [...new Set([...trusted, ...(await readAdmins(connection))])];
      const body = { name_pattern: ruleNameFor({ name: branch }), whitelist_usernames: allowed };
      await connection.api.POST("/repos/{owner}/{repo}/tag_protections", { ...inRepository(connection), body });
    },
  };
}

/** Deletes the tag's rule that goes with a branch's. The gate on its allowlist marks it as the one that `protect` made. */
export async function releaseTag(connection: Connection, ruleName: string, gate: Login | undefined): Promise<void> {
  for (const { id, name_pattern: name, whitelist_usernames: allowed } of await listTagRules(connection)) {
    if (name !== ruleName || !allowed?.some((login) => sameAccount(login, gate))) continue;
    await connection.api.DELETE("/repos/{owner}/{repo}/tag_protections/{id}", inRepository(connection, { id }));
  }
}

export async function checkTag(connection: Connection, { branch, asAdmin }: Examination): Promise<Diagnosis[]> {
  const { name } = branch;
  const call = connection.api.GET("/repos/{owner}/{repo}/tags/{tag}", inRepository(connection, { tag: name }));
  if (await unless(["missing"], call))
    return [failed(`The tag ${quoted(name)} has the branch's name, and so ${HARM}.`, "have an admin delete that tag.")];
  if (!asAdmin) return [unknown("Only an admin can see who may make a tag with the branch's name.")];
  if (await isReserved(connection, name)) return [ok(`The tag name ${quoted(name)} is protected.`)];
  return [
    warning(`Anyone with write access can make the tag ${quoted(name)}, which ${HARM}.`, "run `ordergate protect`."),
  ];
}
