export const MERGE_LABEL = "ordergate:merge";

/**
 * Writers can give any label the name, so a branch's rule says which one is meant. Only admins set its required checks,
 * and everyone can read them. This is a pattern among those, which the gate's own status satisfies.
 */
export function labelPattern(id: number): string {
  return `{ordergate,label-${id}}`;
}

/** The id of the merge label, from a rule's required checks. */
export function pinnedLabel(contexts: string[]): number | undefined {
  return contexts.flatMap((context) => /^\{ordergate,label-(\d+)\}$/.exec(context)?.[1] ?? []).map(Number)[0];
}
