import * as z from "zod/mini";
import { shortHash } from "../../../model/target.ts";
import { sameAccount } from "../../../gate/accounts.ts";
import { STATES } from "../../../model/decision.ts";
import type { Login } from "../../../model/facts.ts";
import type { PastResult, ResultData } from "../../../model/result.ts";
import { call, readList, unless, type Connection } from "../client.ts";
import { GATE_NAME } from "../rule-pins.ts";
import type { Evidence } from "./reader.ts";
import { LoginReply, packed, TimeReply, unpacked, type EventReply } from "./replies.ts";

/** `digest` is of the whole result, and `comment` of the comment that goes with it. */
type StatusData = ResultData & { digest: string; comment: string };

const StatusData: z.ZodMiniType<StatusData> = z.object({
  state: z.enum(STATES),
  observed: z.optional(z.boolean()),
  pulls: z.array(z.number()),
  unsettled: z.boolean(),
  accounts: z.optional(z.array(z.string())),
  snapshots: z.optional(z.array(z.string())),
  bases: z.optional(z.array(z.string())),
  digest: z.string(),
  comment: z.string(),
});

const StatusReply = z.object({
  id: z.number(),
  context: z.string(),
  creator: LoginReply,
  description: z.string(),
  target_url: z.string(),
  created_at: TimeReply,
});
export type StatusReply = z.infer<typeof StatusReply>;

export function hashOf(text: string): string {
  return shortHash(text, 32);
}

/** A status has no field for data, so it carries them after the `#` of its link. */
export function linkWith(page: string, data: StatusData): string {
  return `${page}#${GATE_NAME}-1-${packed(data)}`;
}

/** What a status carries, if the gate's account made it. Nobody can alter a status, or post one in another's name. */
export function dataOf({ creator, target_url: link }: StatusReply, gate: Login | undefined): StatusData | undefined {
  return sameAccount(creator, gate) ? unpacked(StatusData, /#ordergate-1-([\w-]+)$/.exec(link)?.[1]) : undefined;
}

/** Anyone's statuses of one name, newest first, or `undefined` when there are too many to read. */
export async function readStatuses(
  connection: Connection,
  sha: string,
  name = GATE_NAME,
): Promise<StatusReply[] | undefined> {
  const listed = readList(StatusReply, (page) =>
    // Unlike `/commits/ID/statuses`, this is not captured by a branch named like the commit.
    call(connection, "GET", "/statuses/{sha}", { sha, query: { ...page, sort: "highestindex" } }),
  ).then((all) => ({ all }));
  const { all } = (await unless(["missing"], listed)) ?? { all: [] };
  return all?.filter(({ context }) => context === name).sort((one, other) => other.id - one.id);
}

/** The gate's own results on a commit, newest first, or `undefined` when there are too many statuses to read. */
export async function readResults(connection: Connection, oid: string, gate: Login): Promise<PastResult[] | undefined> {
  return (await readStatuses(connection, oid))?.flatMap((status) => {
    const data = dataOf(status, gate);
    if (!data) return [];
    const { id, created_at: at, description: title } = status;
    return { ...data, id, at, title, poster: gate, forgeable: false, legacy: false };
  });
}

/** It starts the comment that holds the record. */
export const RECORD_MARK = "<!-- ordergate:record -->";

/** The first note and the comment are written side by side, in either order. */
const SIDE_BY_SIDE_MS = 10_000;

/**
 * The gate's comment, and then any copy that two evaluations side by side have left. One that an edit has robbed of its
 * mark is still the first that the gate wrote since its first note.
 */
export function recordsIn({ timeline, notes, gate }: Evidence): EventReply[] {
  const own = timeline.filter(({ type, user }) => type === "comment" && sameAccount(user, gate));
  const marked = own.filter(({ body }) => body.startsWith(RECORD_MARK));
  if (marked.length > 0) return marked;
  const start = (notes[0]?.at ?? Infinity) - SIDE_BY_SIDE_MS;
  return own.filter(({ body, created_at: at }) => at >= start && !body.startsWith("<!-- ordergate:")).slice(0, 1);
}

/** Whether a pull request has the comment and the note that go with a status. */
export function isInStep(evidence: Evidence, { comment }: StatusData): boolean {
  return (
    !evidence.unnoted &&
    recordsIn(evidence)
      .map(({ body }) => hashOf(body))
      .join() === comment
  );
}
