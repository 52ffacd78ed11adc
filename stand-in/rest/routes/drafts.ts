import * as z from "zod";
import { validate } from "../../model/rejection.ts";
import { repoOf, type Routes } from "../call.ts";
import { pullJson } from "../json.ts";
import { parseBody } from "../parse-body.ts";

const newPull = z.object({
  head: z.string(),
  base: z.string(),
  title: z.string().min(1).max(256),
  body: z.string().optional(),
  draft: z.boolean().optional(),
});

export const drafts: Routes = {
  "POST /repos/{owner}/{repo}/pulls"(call) {
    const repo = repoOf(call, "pull_requests", "write");
    const { head, ...options } = parseBody(call, newPull);
    const branch = head.replace(`${repo.owner.login}:`, "");
    validate(repo.branches.has(branch) && repo.branches.has(options.base), "Validation Failed");
    return pullJson(repo.open(branch, { ...options, author: call.token.account.login }));
  },
};
