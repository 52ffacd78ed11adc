import { readDollars, readDuration } from "../model/amounts.ts";
import type { OrderKey, OrderRecord, Value } from "../model/record.ts";
import type { Item } from "./markdown/parse-blocks.ts";
import { leadingText, readProse, wholeText } from "./values/value-text.ts";
import { readBase } from "./values/read-base.ts";
import { readCapabilities } from "./values/read-capabilities.ts";
import { readBranch, readName, readRepo, readWorktree } from "./values/read-name.ts";
import { readReview } from "./values/read-review.ts";

type ValueOf<K extends OrderKey> = NonNullable<OrderRecord[K]>;

/** A value may stand in a nested bullet when its key's line has none. */
function whole<T>(read: (text: string) => Value<T>): (item: Item) => Value<T> {
  return (item) => read(item.text.trim() === "" ? wholeText(item).replace(/^\s*- /, "") : wholeText(item));
}

function single<T>(read: (text: string) => Value<T>): (item: Item) => Value<T> {
  return (item) =>
    item.text.trim() === "" && item.items.length > 1 ? { problem: "is a list, not one value" } : whole(read)(item);
}

function prose(item: Item): Value<string> {
  return { value: readProse(item) };
}

const READERS: { [K in OrderKey]: (item: Item) => Value<ValueOf<K>> } = {
  worktree: single(readWorktree),
  branch: single(readBranch),
  repo: single(readRepo),
  base: whole(readBase),
  task: prose,
  reason: prose,
  model: single(readName),
  backend: single(readName),
  "cap-usd": single((text) => readDollars(leadingText(text))),
  wall: single((text) => readDuration(leadingText(text))),
  review: whole(readReview),
  capabilities: ({ text, items }) => readCapabilities(text, ...items.map((item) => item.text)),
};

/** A value for each key that reads right, for messages. */
export const EXAMPLES: Record<OrderKey, string> = {
  worktree: "/srv/trees/retry-budget",
  branch: "fix/retry-budget",
  repo: "owner/name",
  base: "main @ 2b8fd4a",
  task: "stop retrying after the budget is spent",
  reason: "retries flood the relay",
  model: "vendor/model-name",
  backend: "codex",
  "cap-usd": "12.50",
  wall: "90m",
  review: "named — @login",
  capabilities: "node-toolchain, s3",
};

/** Reads what follows `- key:` in an order. */
export function readValue<K extends OrderKey>(key: K, value: string | Item): Value<ValueOf<K>> {
  return READERS[key](typeof value === "string" ? { text: value, items: [] } : value);
}
