import { quoted, type Finding } from "../../model/finding.ts";
import type { WorkingFiles } from "./working-files.ts";

/** Where what was judged is not what a push would carry. `judged` is the order's path, if one was found. */
export function orderNotices({ edits, ignored }: WorkingFiles, judged: string | undefined): Finding[] {
  const notices = Array.from(ignored, (path) => ignoredNotice(path, judged));
  if (judged === undefined || ignored.has(judged) || !edits.has(judged)) return notices;
  return notices.concat({
    code: "order-uncommitted",
    message: "The order was read from the working tree, and is not committed as it stands.",
    next: "commit it before you push.",
    path: judged,
  });
}

export function ignoredNotice(path: string, judged: string | undefined): Finding {
  const spare = judged !== undefined && judged !== path;
  return {
    code: "order-ignored",
    message: `Git ignores this file, so it won't reach the pull request.${spare ? ` ${quoted(judged)} was judged instead.` : ""}`,
    next: spare ? "check that the two agree." : `add it with "git add -f", and commit it.`,
    path,
  };
}
