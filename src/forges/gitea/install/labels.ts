import * as z from "zod/mini";
import { inRepository, read, readList, type Connection } from "../client.ts";
import { MERGE_LABEL } from "../merges/label.ts";

const Label = z.object({ id: z.number(), name: z.string(), is_archived: z.boolean() });

export type Label = z.infer<typeof Label>;

export async function readLabels(connection: Connection): Promise<Label[]> {
  const labels = await readList(Label, (query) =>
    connection.api.GET("/repos/{owner}/{repo}/labels", inRepository(connection, {}, query)),
  );
  if (!labels) throw new Error("The repository has too many labels to read.");
  return labels;
}

export function isMergeLabel({ name, is_archived }: Label): boolean {
  return name === MERGE_LABEL && !is_archived;
}

/** Creates the merge label, or restores the one with this id. It gives the id. */
export async function saveLabel(connection: Connection, id: number | undefined): Promise<number> {
  const body = {
    name: MERGE_LABEL,
    color: "#2da44e",
    description: "Asks the gate to merge this pull request once it passes",
    is_archived: false,
  };
  const call =
    id === undefined
      ? connection.api.POST("/repos/{owner}/{repo}/labels", { ...inRepository(connection), body })
      : connection.api.PATCH("/repos/{owner}/{repo}/labels/{id}", { ...inRepository(connection, { id }), body });
  return (await read(Label, call)).id;
}
