import { STATES, type State } from "../../../model/decision.ts";
import type { Login } from "../../../model/facts.ts";
import type { ResultData } from "../../../model/result.ts";

const MAX_CHARACTERS = 255;

/**
 * `2:HASH_INPUTS.SNAPSHOTS:STATE:PULLS:ACCOUNTS:QUEUE`, where inputs, snapshots and queue may be left out. `?` stands for
 * accounts that are not given. Marks follow the state, and one that is not known is passed over.
 * Version 0.1 wrote `1:`, and no accounts.
 */
const FORMAT =
  /^(?<version>[12]):(?<hashes>[\w.]+):(?<name>[a-z]+)(?<marks>[^\w:]*):(?<pulls>(?:\d{1,9}(?:,\d{1,9}){0,39})?)(?::(?<rest>.*))?$/;

/** What a check run remembers, in place of a database. `hash` is of the rendered result. */
type ExternalId = ResultData & { hash: string; inputs?: string };

export function encodeExternalId(id: ExternalId): string {
  const { hash, state, pulls, unsettled, observed, accounts, queue, snapshots = [] } = id;
  const answer = `${state}${unsettled ? "?" : ""}${observed ? "~" : ""}:${pulls.join(",")}`;
  const write = (hashes: string[], logins = "?"): string =>
    ["2", hashes.join("."), answer, logins, ...(queue === undefined ? [] : [queue])].join(":");
  const first = id.inputs ? `${hash}_${id.inputs}` : hash;
  const forms = [[first, ...snapshots], [first], [hash]].map((hashes) => write(hashes, accounts?.join(",")));
  return forms.find(({ length }) => length <= MAX_CHARACTERS) ?? write([hash]).slice(0, MAX_CHARACTERS);
}

/** Version 0.1 named the accounts only in its titles, whose wording is fixed since. */
function accountsInTitle(state: State, pulls: number[], title: string): Login[] | undefined {
  if (state === "overridden") return /^Overridden by (\S+)/.exec(title)?.slice(1);
  if (pulls.length > 1) return undefined;
  return /approved(?: with conditions)? by (.+)/.exec(title)?.[1]?.split(", ") ?? [];
}

export function decodeExternalId(
  text: string | null | undefined,
  title = "",
): (ExternalId & { legacy: boolean }) | undefined {
  const { version, hashes, name, marks = "", pulls: numbers = "", rest } = FORMAT.exec(text ?? "")?.groups ?? {};
  const [first, ...snapshots] = hashes?.split(".") ?? [];
  const [hash, inputs] = first?.split("_") ?? [];
  const state = STATES.find((one) => one === name);
  if (hash === undefined || state === undefined) return undefined;
  const pulls = numbers.split(",").filter(Boolean).map(Number);
  const data = {
    hash,
    inputs,
    state,
    pulls,
    unsettled: marks.includes("?"),
    ...(marks.includes("~") && { observed: true }),
    ...(snapshots.length > 0 && { snapshots }),
  };
  if (version === "1") return { ...data, legacy: true, accounts: accountsInTitle(state, pulls, title), queue: rest };
  const [logins = "?", queue] = rest?.split(":") ?? [];
  return { ...data, legacy: false, accounts: logins === "?" ? undefined : logins.split(",").filter(Boolean), queue };
}
