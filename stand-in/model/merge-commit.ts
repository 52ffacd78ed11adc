import { mergeCommits } from "../git/merge.ts";
import { type Commit, headline } from "../git/objects.ts";
import { authorship } from "./authorship.ts";
import type { Pull } from "./pull.ts";

export interface MergeCommitOptions {
  method?: "merge" | "squash";
  title?: string;
  message?: string;
}

function defaultTitle(pull: Pull, squash: boolean): string {
  const setting = pull.repo.settings[squash ? "squash_merge_commit_title" : "merge_commit_title"];
  const [first, second] = pull.commits;
  if (setting === "MERGE_MESSAGE") {
    return `Merge pull request #${pull.number} from ${pull.headRepo.owner.login}/${pull.branch}`;
  }
  return `${setting === "COMMIT_OR_PR_TITLE" && first && !second ? headline(first) : pull.title} (#${pull.number})`;
}

function defaultMessage(pull: Pull, squash: boolean): string {
  const setting = pull.repo.settings[squash ? "squash_merge_commit_message" : "merge_commit_message"];
  if (setting === "COMMIT_MESSAGES") return pull.commits.map(({ message }) => `* ${message}`).join("\n\n");
  return setting === "PR_TITLE" ? pull.title : setting === "PR_BODY" ? pull.body : "";
}

/** The commit that GitHub makes to merge a pull request. */
export function mergeCommit(pull: Pull, onto: Commit, by: string, options: MergeCommitOptions = {}): Commit {
  const { store, github } = pull.repo;
  const squash = options.method === "squash";
  const { title = defaultTitle(pull, squash), message = defaultMessage(pull, squash) } = options;
  return store.commit({
    tree: mergeCommits(store, onto, pull.head),
    parents: squash ? [onto] : [onto, pull.head],
    message: message ? `${title}\n\n${message}` : title,
    ...authorship({ author: squash ? pull.author.login : by, signer: "github" }, github.clock.now),
  });
}
