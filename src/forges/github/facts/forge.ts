import type { Forge } from "../../../platform/facts.ts";
import type { PolicyFacts } from "../../../model/facts.ts";
import type { Connection } from "../api/connection.ts";
import { query, queryRepository } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { queryWithPolicy } from "../graphql/policy.ts";
import {
  commitReadOf,
  HEAD_FIELDS,
  openPullOf,
  resultsFields,
  type HeadNode,
  type Publisher,
  type ResultsNode,
  type Self,
} from "../graphql/results.ts";
import type { Posts } from "../results/result-names.ts";
import { createFactSource } from "./fact-source.ts";
import { createForgeCache, type ForgeCache } from "./forge-cache.ts";
import { listOpenPulls, listQueue } from "./list-pulls.ts";
import { readPull, type Reader } from "./read-pull.ts";

export interface ForgeOptions {
  /** Whose check runs are this host's own. `viewer` is the App that the token belongs to. */
  self?: Self | "viewer";
  /** A host with a `self` posts check runs unless this says otherwise. */
  posts?: Posts;
  cache?: ForgeCache;
  /** A policy to try in place of the one in force. */
  policy?: PolicyFacts;
}

async function publisherOf(
  connection: Connection,
  { self, posts = self && "check" }: ForgeOptions,
): Promise<Publisher> {
  if (self !== "viewer") return { self, posts };
  // A host that doesn't know its own runs looks further for siblings and skips no write, which is always safe.
  return { self: await readViewer(connection).catch(() => undefined), posts };
}

/** One GitHub repository as a source of facts. */
export function createForge(connection: Connection, options: ForgeOptions = {}): Forge {
  const cache = options.cache ?? createForgeCache();
  const key = `${connection.owner}/${connection.name}`;
  const lastPolicy: Reader["lastPolicy"] = {
    get: () => cache.policies.get(key),
    set: (policy) => cache.policies.set(key, policy),
  };
  const whoPublishes = publisherOf(connection, options);
  return {
    ...createFactSource(
      connection,
      cache,
      whoPublishes.then(({ self }) => self),
    ),

    async findPull(number) {
      const variables = new Variables();
      const fields = `pullRequest(number: ${variables.of(number, "Int!")}) { ${HEAD_FIELDS} }`;
      const read = await queryWithPolicy<{ pullRequest: HeadNode | null }>(
        connection,
        { operation: "FindPull", fields, variables },
        lastPolicy.get(),
      );
      lastPolicy.set(read.policy);
      const node = read.repository.pullRequest;
      if (!node) return "absent";
      return node.state === "OPEN" ? openPullOf(node) : "closed";
    },

    async readPull(hint, heads) {
      return readPull(
        { connection, publisher: await whoPublishes, lastPolicy, trialPolicy: options.policy },
        hint,
        heads,
      );
    },

    async readCommit(oid) {
      const publisher = await whoPublishes;
      const variables = new Variables();
      const fields = `object(oid: ${variables.oid(oid)}) { ... on Commit { ${resultsFields(publisher, variables)} } }`;
      const { object } = await queryRepository<{ object: ResultsNode | null }>(
        connection,
        variables.query("Commit", fields),
        variables.values,
      );
      return commitReadOf(oid, object, publisher);
    },

    openPulls: (base) => listOpenPulls(connection, base),
    readQueue: (branch) => listQueue(connection, branch),
  };
}

/** The App that the token belongs to. */
export async function readViewer(connection: Connection): Promise<Self> {
  const { viewer } = await query<{ viewer: { login: string } }>(connection, "query Viewer { viewer { login } }");
  return { slug: viewer.login.replace(/\[bot\]$/, "") };
}
