import { pathsOf, type Change } from "../../../../model/facts.ts";
import type { FilePatch } from "../../../../model/question.ts";
import { MAX_EARLIER_COMMITS } from "../../../../model/size-limits.ts";
import type { Connection } from "../../api/client.ts";
import { rest, unlessHidden, type Body } from "../../api/rest.ts";
import { onCommit } from "../../api/selection.ts";
import type { Answerers } from "../fact-source.ts";
import { entryAt, gone } from "./objects.ts";
import { keepMergesOf } from "../../reviewed/bases.ts";
import { commitFields, commitOf, type CommitNode } from "../../graphql/commit.ts";

/** GitHub cuts these lists without saying so, so one that reaches its cap is taken to be cut. */
const MAX_COMPARED_FILES = 300;
const MAX_PULL_FILES = 3000;

const CUT_SHORT = { unknowable: "GitHub cut the list of changed files short" };

type Comparison = Body<"GET /compare/{basehead}">;
type DiffEntry = NonNullable<Comparison["files"]>[number];

const PER_PAGE = 100;

/** One page of a comparison, or `undefined` when an end is unknown or the two share no history. Only page 1 lists files. */
function comparePage(
  connection: Connection,
  basehead: string,
  paging: { page: number; per_page: number },
): Promise<Comparison | undefined> {
  return unlessHidden(rest(connection, "GET /compare/{basehead}", { basehead, ...paging }), [404]);
}

export type Compare = (base: string, head: string) => Promise<Comparison | undefined>;

/** First pages. Those under way together are each read once and end together, so what follows them shares a query. */
export function createCompare(connection: Connection): Compare {
  const underWay = new Map<string, Promise<Comparison | undefined>>();
  return async (base, head) => {
    const basehead = `${base}...${head}`;
    const page = underWay.get(basehead) ?? comparePage(connection, basehead, { page: 1, per_page: PER_PAGE });
    underWay.set(basehead, page);
    await Promise.allSettled([page]);
    await Promise.allSettled(underWay.values());
    underWay.delete(basehead);
    return page;
  };
}

function pagesFor(count: number): number[] {
  return Array.from({ length: Math.ceil(count / PER_PAGE) }, (_, index) => index + 1);
}

function changeOf({
  filename: path,
  previous_filename: previousPath,
  status,
  additions,
  deletions,
}: DiffEntry): Change {
  const kind = status === "removed" ? "deleted" : status === "renamed" ? "renamed" : "changed";
  return { path, kind, previousPath, lines: { added: additions, deleted: deletions } };
}

function uncut(files: DiffEntry[] | undefined): files is DiffEntry[] {
  return files !== undefined && files.length < MAX_COMPARED_FILES;
}

/** A patch's text, if it has every line that the entry counts. */
function wholeHunks({ patch, additions, deletions }: DiffEntry): string | undefined {
  return patch?.match(/(?<=^|\n)[+-]/g)?.length === additions + deletions ? patch : undefined;
}

/** Questions about how commits differ. */
export const DIFF_ANSWERS: Answerers<
  "merge-base" | "history" | "patch" | "touched-paths" | "changes" | "commit-paths"
> = {
  async "merge-base"({ connection }, { one, other }) {
    const read = (page: number): Promise<Comparison | undefined> =>
      comparePage(connection, `${one}...${other}`, { page, per_page: 1 });
    // The second page is the lighter, but only the first one's 404 says that there is no merge base.
    const comparison = (await read(2)) ?? (await read(1));
    return { known: comparison?.merge_base_commit.sha ?? null };
  },

  async history(tools, { base, head, places }) {
    const { connection, compare, lookUp } = tools;
    const read = (page: number): Promise<Comparison | undefined> =>
      comparePage(connection, `${base}...${head}`, { page, per_page: PER_PAGE });
    // A history that is there but too large to compare must not pass for one that is gone, which owes less.
    const comparison = compare(base, head).then((page) => page ?? null);
    const first = await unlessHidden(comparison, [422]);
    if (first === null) return gone(head);
    if (!first || first.total_commits > MAX_EARLIER_COMMITS) return { known: "too-many" };
    const pages = [first, ...(await Promise.all(pagesFor(first.total_commits).slice(1).map(read)))];
    const oids = pages.flatMap((page) => page?.commits ?? []).map(({ sha }) => sha);
    const [nodes] = await Promise.all([
      Promise.all(oids.map((oid) => lookUp<CommitNode>(onCommit(oid, commitFields(places)), 3))),
      keepMergesOf(tools, first.merge_base_commit.sha),
    ]);
    const commits = nodes.flatMap((node) => (node ? [commitOf(node, places)] : []));
    if (commits.length < first.total_commits) throw new Error(`GitHub listed only some of the commits of ${head}.`);
    return { known: commits };
  },

  /** A comparison has no modes and only the new blobs, so both ends of each file are looked up. */
  async patch({ compare, lookUp }, { base, head }) {
    const comparison = await unlessHidden(compare(base, head), [422]);
    if (!comparison) return gone(head);
    if (!uncut(comparison.files)) return CUT_SHORT;
    const files = comparison.files.map(async (file): Promise<FilePatch> => {
      const { filename: path, previous_filename: previousPath } = file;
      const [before, after] = await Promise.all([
        entryAt(lookUp, comparison.merge_base_commit.sha, previousPath ?? path),
        entryAt(lookUp, head, path),
      ]);
      return { path, previousPath, before: before ?? undefined, after: after ?? undefined, hunks: wholeHunks(file) };
    });
    const known = await Promise.all(files);
    // A path that can't be looked up, such as one that isn't UTF-8, would otherwise compare as equal whatever it holds.
    const shown = comparison.files.every(
      ({ status }, index) => known[index]?.[status === "removed" ? "before" : "after"],
    );
    return shown ? { known } : { unknowable: "GitHub doesn't show one of the changed files" };
  },

  async "touched-paths"({ ask }, question) {
    const fact = await ask({ ...question, kind: "changes" });
    return "known" in fact ? { known: pathsOf(fact.known) } : fact;
  },

  async changes({ connection, compare }, { number, base, head, count }) {
    if (count > MAX_PULL_FILES || number === undefined) return CUT_SHORT;
    if (count < MAX_COMPARED_FILES) {
      const listed = compare(base, head).then((page) => page ?? Promise.reject(new Error(gone(head).unknowable)));
      const files = (await unlessHidden(listed, [422]))?.files;
      return uncut(files) ? { known: files.map(changeOf) } : CUT_SHORT;
    }
    const requests = pagesFor(count).map((page) =>
      rest(connection, "GET /pulls/{pull_number}/files", { pull_number: number, page, per_page: PER_PAGE }),
    );
    const pages = await unlessHidden(Promise.all(requests), [422]);
    if (!pages) return CUT_SHORT;
    // Unlike a comparison, this list is of whatever the head is by now.
    const now = await rest(connection, "GET /pulls/{pull_number}", { pull_number: number });
    if (now.head.sha !== head) throw new Error("The pull request moved while it was being read.");
    const files = pages.flat();
    return files.length === count && count < MAX_PULL_FILES ? { known: files.map(changeOf) } : CUT_SHORT;
  },

  async "commit-paths"({ connection }, { oid }) {
    const files = (await unlessHidden(rest(connection, "GET /commits/{ref}", { ref: oid }), [404, 422]))?.files;
    return uncut(files) ? { known: pathsOf(files.map(changeOf)) } : CUT_SHORT;
  },
};
