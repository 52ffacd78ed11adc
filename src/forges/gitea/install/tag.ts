import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import { type Check, failed, ok, unknown, warning } from "../../../model/diagnosis.ts";
import type { Login } from "../../../model/facts.ts";
import { quoted } from "../../../model/finding.ts";
import type { Change } from "../../../model/plan.ts";
import { call, type Connection, read, unless } from "../client.ts";
import { NamesReply } from "../facts/replies.ts";
import { readAdmins } from "./access.ts";
import { covers, ruleNameFor, unique } from "./rules.ts";

const TagRules = z.array(z.object({ id: z.number(), name_pattern: z.string(), whitelist_usernames: NamesReply }));

/** Gitea's API lists a pull request's files and commits against a tag that has the target's name, if there is one. */
const HARM = "hides commits from a reviewer that reads a pull request through the API";

async function isReserved(connection: Connection, branch: string): Promise<boolean> {
  const rules = await read(TagRules, call(connection, "GET", "/tag_protections"));
  return rules.some((rule) => covers(rule.name_pattern, branch));
}

export async function planTag(connection: Connection, branch: string, trusted: Login[]): Promise<Change | undefined> {
  if (await isReserved(connection, branch)) return undefined;
  return {
    heading: `Protect the tag name ${quoted(branch)}`,
    details: [`let only the admins and ${trusted.join(", ")} make such a tag, which ${HARM}`],
    async apply() {
      const whitelist_usernames = unique([...trusted, ...(await readAdmins(connection))]);
      await call(connection, "POST", "/tag_protections", {
        body: { name_pattern: ruleNameFor(branch), whitelist_usernames },
      });
    },
  };
}

/** Deletes the tag's rule that goes with a branch's. The gate on its allowlist marks it as the one that `protect` made. */
export async function releaseTag(connection: Connection, ruleName: string, gate: Login | undefined): Promise<void> {
  for (const { id, ...rule } of await read(TagRules, call(connection, "GET", "/tag_protections"))) {
    const isOwn = rule.name_pattern === ruleName && rule.whitelist_usernames.some((login) => sameAccount(login, gate));
    if (isOwn) await call(connection, "DELETE", "/tag_protections/{id}", { id });
  }
}

export async function* checkTag(connection: Connection, tag: string, isAdmin: boolean): Check {
  if (await unless(["missing"], call(connection, "GET", "/tags/{tag}", { tag }))) {
    yield failed(`The tag ${quoted(tag)} has the branch's name, and so ${HARM}.`, "have an admin delete that tag.");
  } else if (!isAdmin) yield unknown("Only an admin can see who may make a tag with the branch's name.");
  else if (await isReserved(connection, tag)) yield ok(`The tag name ${quoted(tag)} is protected.`);
  else
    yield warning(
      `Anyone with write access can make the tag ${quoted(tag)}, which ${HARM}.`,
      "run `ordergate protect`.",
    );
}
