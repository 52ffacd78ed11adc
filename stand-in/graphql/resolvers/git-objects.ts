import { history } from "../../git/ancestry.ts";
import {
  type Blob,
  type Commit,
  type Entry,
  type GitObject,
  headline,
  type Identity,
  type Tree,
} from "../../git/objects.ts";
import { blobOf, entryAt } from "../../git/tree.ts";
import { unlessDeleted, WEB_FLOW } from "../../model/account.ts";
import { authorsOf } from "../../model/authorship.ts";
import type { Pull } from "../../model/pull.ts";
import type { Repository } from "../../model/repository.ts";
import { connection, type Page } from "../connection.ts";
import { fields, resolved, type Resolvers } from "../resolver.ts";
import { type ObjectView, objectView } from "../views.ts";
import { pullConnection, type PullFilter } from "./pulls.ts";

const MOST_TEXT_BYTES = 512_000;
const HEADLINE_LENGTH = 72;

function entryView(repository: Repository, path: string, entry: Entry): object {
  return {
    repository,
    path,
    name: path.slice(path.lastIndexOf("/") + 1),
    oid: entry.oid,
    mode: entry.mode,
    type: entry.object?.kind ?? "commit",
    size: blobOf(entry)?.bytes.length ?? 0,
    object: objectView(repository, entry.object, path),
  };
}

function associatedPulls({ repository, git }: ObjectView<Commit>): Pull[] {
  return [...(repository.pullsByCommit.get(git) ?? [])].filter((pull) => {
    const hidden = pull.state === "OPEN" && pull.headRepo !== repository && repository.github.quirks.emptyForkLookup;
    return !hidden && pull.state !== "CLOSED" && [pull.mergeCommit, ...pull.rebased, ...pull.commits].includes(git);
  });
}

const anyObject = fields<ObjectView<GitObject>>({
  id: ({ oid }) => `O_${oid}`,
  abbreviatedOid: ({ oid }) => oid.slice(0, 7),
});

export const gitObjects: Resolvers = {
  Commit: fields<ObjectView<Commit>>({
    ...anyObject,
    url: ({ repository, oid }) => `${repository.url}/commit/${oid}`,
    message: ({ git }) => git.message,
    messageHeadline({ git }) {
      const line = headline(git);
      return line.length > HEADLINE_LENGTH ? `${line.slice(0, HEADLINE_LENGTH - 3)}…` : line;
    },
    messageBody: ({ git }) => git.message.slice(headline(git).length).trim(),
    authoredDate: ({ git }) => git.author.date,
    committedDate: ({ git }) => git.committer.date,
    committedViaWeb: ({ git }) => git.signature?.signer === WEB_FLOW,
    author: ({ git }) => git.author,
    authors: ({ git }, page: Page) => connection(authorsOf(git), page),
    committer: ({ git }) => git.committer,
    signature: ({ git: { signature, committer } }, _, { github }) =>
      signature && {
        __typename: "GpgSignature",
        email: committer.email,
        isValid: signature.valid,
        state: signature.valid ? "VALID" : "INVALID",
        wasSignedByGitHub: signature.signer === WEB_FLOW,
        signer: unlessDeleted(github.account(signature.signer)),
      },
    tree: ({ repository, git }) => objectView(repository, git.tree),
    parents: ({ repository, git }, page: Page) =>
      connection(git.parents, page, (parent) => objectView(repository, parent)),
    file({ repository, git }, { path }: { path: string }, { github }) {
      const entry = entryAt(git.tree, path);
      if (!entry && !github.quirks.missingPathError) return null;
      return entryView(repository, path, resolved(entry, `file for path '${path}'`));
    },
    history({ repository, git }, args: Page & { path?: string | null; since?: string | null; until?: string | null }) {
      const [since, until] = [
        args.since ? Date.parse(args.since) : -Infinity,
        args.until ? Date.parse(args.until) : Infinity,
      ];
      const newest = (count: number): Commit[] => {
        const commits: Commit[] = [];
        for (const commit of history(git, args.path ?? undefined)) {
          const time = Date.parse(commit.committer.date);
          if (time >= since && time <= until && commits.push(commit) === count) break;
        }
        return commits;
      };
      // A first page needs only the top of what may be a long history.
      const commits = newest(args.first && !args.after && !args.before ? args.first + 1 : Infinity);
      const page = connection(commits, args, (commit) => objectView(repository, commit));
      return Object.defineProperty(page, "totalCount", { get: () => newest(Infinity).length });
    },
    associatedPullRequests: (commit, args: PullFilter) => pullConnection(associatedPulls(commit), args),
  }),
  GitActor: fields<Identity>({
    user: ({ login }, _, { github }) => (login === null ? null : unlessDeleted(github.account(login))),
  }),
  Tree: fields<ObjectView<Tree>>({
    ...anyObject,
    entries: ({ repository, git, path }) =>
      [...git.entries].map(([name, entry]) => entryView(repository, path ? `${path}/${name}` : name, entry)),
  }),
  Blob: fields<ObjectView<Blob>>({
    ...anyObject,
    byteSize: ({ git }) => git.bytes.length,
    isBinary: ({ git }) => git.binary,
    isTruncated: ({ git }) => !git.binary && git.bytes.length > MOST_TEXT_BYTES,
    text: ({ git }) => (git.binary ? null : git.bytes.toString("utf8", 0, MOST_TEXT_BYTES)),
  }),
};
