import { STATES, type State } from "../../../model/decision.ts";

const MAX_CHARACTERS = 255;

/** What a check run remembers for the next evaluation, in place of a database. */
export interface ExternalId {
  /** Of the rendered result. */
  hash: string;
  state: State;
  /** The pull requests that the commit headed. A fork's can't be looked up from the commit. */
  pulls: number[];
  /** Something could not be read, so `pulls` may lack some. */
  unsettled: boolean;
  /** The branch whose merge queue built the commit. */
  queue?: string;
}

export function encodeExternalId({ hash, state, pulls, unsettled, queue }: ExternalId): string {
  return `1:${hash}:${state}${unsettled ? "?" : ""}:${pulls.join(",")}${queue === undefined ? "" : `:${queue}`}`.slice(
    0,
    MAX_CHARACTERS,
  );
}

export function decodeExternalId(text: string | null | undefined): ExternalId | undefined {
  const [, hash, name, mark, pulls = "", queue] =
    /^1:(\w+):(\w+)(\??):((?:\d{1,9}(?:,\d{1,9}){0,39})?)(?::(.+))?$/.exec(text ?? "") ?? [];
  const state = STATES.find((one) => one === name);
  if (hash === undefined || state === undefined) return undefined;
  return { hash, state, pulls: pulls.split(",").filter(Boolean).map(Number), unsettled: mark === "?", queue };
}
