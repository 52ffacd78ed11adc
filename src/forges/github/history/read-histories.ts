import type { LineCommit } from "../../../platform/history.ts";
import type { Connection } from "../api/connection.ts";
import { queryRepository } from "../api/query.ts";
import { Variables } from "../api/variables.ts";
import { BROUGHT_BY_FIELDS, LINE_FIELDS, lineCommitOf, type LineNode } from "./line-node.ts";

/** For each start, that commit and its nearest ancestors, in one query. */
export async function readHistories(
  connection: Connection,
  starts: { oid: string; count: number }[],
): Promise<LineCommit[][]> {
  const variables = new Variables();
  const fields = starts.map(
    ({ oid, count }, index) => `n${index}: object(oid: ${variables.oid(oid)}) { ... on Commit {
      ...Line history(first: ${count}) { nodes { ...Line } } } }`,
  );
  const text = `${variables.query("Histories", fields.join("\n"))} fragment Line on Commit { ${LINE_FIELDS} ${BROUGHT_BY_FIELDS} }`;
  type Reply = Record<string, (LineNode & { history: { nodes: LineNode[] } }) | null>;
  const reply = await queryRepository<Reply>(connection, text, variables.values);
  // A history goes by commit dates, which authors choose, so its first page isn't relied on to hold its start.
  return starts.map((_, index) => {
    const start = reply[`n${index}`];
    return start ? [start, ...start.history.nodes].map(lineCommitOf) : [];
  });
}
