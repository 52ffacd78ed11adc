import type { Retarget } from "../../../model/facts.ts";

/** GitHub records a change of target under another type when it makes the change itself, as after a base is merged. */
export const RETARGET_TYPES = "BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT";

export const RETARGET_FIELDS = `... on BaseRefChangedEvent { createdAt from: previousRefName }
  ... on AutomaticBaseChangeSucceededEvent { createdAt from: oldBase }`;

export interface RetargetNode {
  createdAt: string;
  from: string;
}

export function retargetOf({ createdAt, from }: RetargetNode): Retarget {
  return { at: Date.parse(createdAt), from };
}
