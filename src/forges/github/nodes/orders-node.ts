import type { Facts } from "../../../model/facts.ts";
import { keyOf } from "../../../model/question.ts";
import type { Connection } from "../api/connection.ts";
import type { Variables } from "../api/variables.ts";
import { FILE_FIELDS, fileOf, type FileNode } from "./blob-node.ts";

export type OrdersNode = Record<`order${number}`, FileNode | null>;

/** Of a commit: what stands at each of the order's places. */
export function ordersFields(places: string[], variables: Variables): string {
  return places
    .map((path, index) => (path === "" ? "" : `order${index}: file(path: ${variables.of(path)}) { ${FILE_FIELDS} }`))
    .join(" ");
}

/** Answers, ahead of the rules, the questions about the order's places that they are sure to ask. */
export async function answersAtPlaces(
  connection: Connection,
  node: OrdersNode,
  commit: string,
  places: string[],
): Promise<Facts["answers"]> {
  const answers: Facts["answers"] = {};
  for (const [index, path] of places.entries()) {
    if (path === "") continue;
    const file = await fileOf(connection, node[`order${index}`]);
    answers[keyOf({ kind: "file", commit, path })] = { known: file };
    answers[keyOf({ kind: "entry", commit, path })] = { known: file && { oid: file.oid, mode: file.mode } };
  }
  return answers;
}
