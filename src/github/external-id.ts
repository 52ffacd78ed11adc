import { STATES, type State } from "../gate/decision.ts";

/** What a check run remembers for the next evaluation, in place of a database. */
export interface ExternalId {
  /** Of the rendered result. */
  hash: string;
  state: State;
  /** The pull requests that the commit headed. A fork's can't be looked up from the commit. */
  pulls: number[];
  /** Something could not be read, so `pulls` may lack some. */
  unsettled: boolean;
}

export function encodeExternalId({ hash, state, pulls, unsettled }: ExternalId): string {
  return `1:${hash}:${state}${unsettled ? "?" : ""}:${pulls.join(",")}`;
}

export function decodeExternalId(text: string | null | undefined): ExternalId | undefined {
  const [, hash, name, mark, pulls = ""] = /^1:(\w+):(\w+)(\??):((?:\d{1,9}(?:,|$)){0,40})$/.exec(text ?? "") ?? [];
  const state = STATES.find((one) => one === name);
  if (hash === undefined || state === undefined) return undefined;
  return { hash, state, pulls: pulls.split(",").filter(Boolean).map(Number), unsettled: mark === "?" };
}
