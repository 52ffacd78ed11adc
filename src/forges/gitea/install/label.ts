import * as z from "zod/mini";
import { type Check, failed, ok, warning } from "../../../model/diagnosis.ts";
import { quoted } from "../../../model/finding.ts";
import type { Change } from "../../../model/plan.ts";
import { call, type Connection, notShown, read, readList } from "../client.ts";
import { MERGE_LABEL } from "../rule-pins.ts";

const Label = z.object({ id: z.number(), name: z.string(), is_archived: z.boolean() });
type Label = z.infer<typeof Label>;

export async function readLabels(connection: Connection): Promise<Label[]> {
  const labels = await readList(Label, (query) => call(connection, "GET", "/labels", { query }));
  if (!labels) throw notShown("more than 10,000 labels");
  return labels;
}

export function isMergeLabel({ name, is_archived }: Label): boolean {
  return name === MERGE_LABEL && !is_archived;
}

/** `id` is filled in once the label exists. */
export async function planLabel(connection: Connection, pinned?: number): Promise<{ id?: number; change?: Change }> {
  const labels = await readLabels(connection);
  const found = labels.find(({ id }) => id === pinned) ?? labels.find(({ name }) => name === MERGE_LABEL);
  if (found && isMergeLabel(found)) return found;
  const description = "Asks the gate to merge this pull request once it passes";
  const body = { name: MERGE_LABEL, color: "#2da44e", description, is_archived: false };
  const change: Change = {
    heading: found ? `Restore the label ${quoted(found.name)}` : "Create a label",
    details: [`name it ${MERGE_LABEL}`],
    async apply() {
      const saved = found
        ? call(connection, "PATCH", "/labels/{id}", { id: found.id, body })
        : call(connection, "POST", "/labels", { body });
      label.id = (await read(Label, saved)).id;
    },
  };
  const label = { id: found?.id, change };
  return label;
}

export async function* checkLabel(connection: Connection, pinned: number | undefined): Check {
  const protect = "run `ordergate protect`.";
  if (pinned === undefined)
    return yield failed("The rule names no merge label, so nobody can ask for a merge.", protect);
  const labels = await readLabels(connection);
  const label = labels.find(({ id }) => id === pinned);
  if (!label || !isMergeLabel(label)) {
    const fate = label ? (label.is_archived ? "archived" : `renamed to ${quoted(label.name)}`) : "deleted";
    return yield failed(`The label ${MERGE_LABEL} has been ${fate}.`, protect);
  }
  yield labels.filter(isMergeLabel).length > 1
    ? warning(
        `Several labels are named ${MERGE_LABEL}, and the gate heeds only one.`,
        `delete all but the one with id ${pinned}.`,
      )
    : ok(`${MERGE_LABEL} asks the gate to merge.`);
}
