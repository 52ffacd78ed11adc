import type { Forge } from "../../../platform/facts.ts";
import type { Connection } from "../api/client.ts";
import { isTimeout, query, queryField } from "../api/query.ts";
import { onCommit, onPull } from "../api/selection.ts";
import { createFactSource } from "./fact-source.ts";
import { createForgeCache } from "./forge-cache.ts";
import { listOpenPulls, listQueue } from "./list-pulls.ts";
import { readPull, type ReadOptions } from "./read-pull.ts";
import { survey } from "./survey.ts";
import {
  commitReadOf,
  HEAD_FIELDS,
  openPullOf,
  resultsFields,
  type HeadNode,
  type ResultsNode,
  type Self,
} from "../results/read.ts";
import { queryWithPolicy } from "../graphql/policy.ts";

/** A host with a `self` posts check runs unless `posts` says otherwise. */
export type ForgeOptions = Partial<ReadOptions>;

/** One GitHub repository as a source of facts. */
export function createForge(connection: Connection, options: ForgeOptions = {}): Forge {
  const { self, posts = self && "check", cache = createForgeCache(), policy, readWrites } = options;
  const poster = { self, posts };
  const reading = { ...poster, cache, policy, readWrites };
  return {
    ...createFactSource(connection, cache, self),

    async findPull(number) {
      type Reply = { pullRequest: HeadNode | null };
      const read = await queryWithPolicy<Reply>(connection, "FindPull", onPull(number, HEAD_FIELDS), cache);
      const node = read.repository.pullRequest;
      if (!node) return "absent";
      return node.state === "OPEN" ? openPullOf(node) : "closed";
    },

    readPull: (hint, heads) => readPull(connection, reading, hint, heads),

    async readCommit(oid) {
      const object = await queryField<ResultsNode>(connection, "Commit", onCommit(oid, resultsFields(poster)));
      return commitReadOf(oid, object, poster);
    },

    openPulls: (base) => listOpenPulls(connection, base),
    survey: () =>
      survey(connection, reading).catch(async (error: unknown) => {
        // A list that is too much for GitHub would be so at every sweep, and nothing would ever be judged.
        if (!isTimeout(error)) throw error;
        return (await listOpenPulls(connection)).map((pull) => ({ ...pull, result: "stale", restsOnTeams: false }));
      }),
    readQueue: (branch) => listQueue(connection, reading, branch),
  };
}

/** The App that the token belongs to. */
export async function readViewer(connection: Connection): Promise<Self> {
  const { viewer } = await query<{ viewer: { login: string } }>(connection, "Viewer", "viewer { login }");
  return { slug: viewer.login.replace(/\[bot\]$/, "") };
}
