import type { Policy } from "../../model/policy.ts";
import type { Finding } from "../../model/finding.ts";

/** GitHub's own merge button takes the subject from the title. */
export function titleAdvice(
  policy: Policy,
  title: string | undefined,
  subject: string | undefined,
): { retitle?: string; notices: Finding[] } {
  if (title === undefined || subject === undefined || title === subject) return { notices: [] };
  if (policy.title === "sync") return { retitle: subject, notices: [] };
  return {
    notices: [
      {
        code: "title-differs",
        message:
          "The pull request's title is not the order's task, so GitHub's merge button won't make the task the subject.",
        next: `edit the title, set "title: sync" in the policy, or merge with "ordergate merge".`,
      },
    ],
  };
}
