import * as z from "zod/mini";
import { readDollars, readDuration } from "../model/amounts.ts";
import { ACCOUNT, CLASS_NAME, type Value } from "../model/record.ts";
import { DEFAULT_POLICY } from "./default-policy.ts";
import {
  readAccount,
  readBranchPattern,
  readListedName,
  readOrderPath,
  readRepoName,
  readRequiredKey,
  readReviewPath,
  readTrailer,
  REQUIREMENTS,
  type Checked,
} from "./read-entries.ts";

/** Each of the order's places is a field in every query for a pull request. */
const MAX_ORDER_PATHS = 20;

const { mode, order, review, title } = DEFAULT_POLICY;

type Section<T extends z.ZodMiniType> = z.ZodMiniOptional<z.ZodMiniNullable<T>>;

function key<T extends z.ZodMiniType>(schema: T, description: string, byDefault?: unknown): z.ZodMiniOptional<T> {
  return z.optional(schema).check(z.meta({ description, default: byDefault }));
}

/** A key with nothing under it, as when its entries are commented out, is as if left out. */
function section<T extends z.ZodMiniType>(schema: T, description: string, byDefault?: unknown): Section<T> {
  return key(z.nullable(schema), description, byDefault);
}

function list<T extends z.ZodMiniType>(
  entry: T,
  description: string,
  byDefault: string[] = [],
): Section<z.ZodMiniArray<T>> {
  return section(z.array(entry), description, byDefault);
}

/** Text that `read` checks and normalises. `shape` is what an editor can check of it. */
function text<T>(read: (text: string) => Checked<T>, shape: Record<string, unknown> = {}): z.ZodMiniType<T, string> {
  return z.pipe(
    z.string().check(z.meta(shape)),
    z.transform((input, { issues }) => {
      const { value, problem, next } = read(input);
      if (problem === undefined) return value;
      issues.push({ code: "custom", input, message: problem, params: { next } });
      return z.NEVER;
    }),
  );
}

/** As in an order, a ceiling may stand in backticks, and a remark may follow it. */
function ceiling<T>(read: (text: string) => Value<T>, example: string): (text: string) => Checked<T> {
  return (input) => {
    const [amount = ""] = input.split(/ (?:[(—–]|--? )/);
    const plain = amount.replace(/[`*\\]/g, "").replace(/\s+/g, " ");
    return { ...read(plain.trim()), next: `write it like "${example}".` };
  };
}

function anyCase(pattern: string): string {
  return `^${pattern.replaceAll("a-z", "A-Za-z")}$`;
}

const account = text(readAccount, { pattern: anyCase(`@?${ACCOUNT}`) });
const name = text(readListedName, { minLength: 1 });
const glob = text(readReviewPath, { pattern: "^[^!]" });
const count = z.int().check(z.minimum(0));

const AGENTS = z.strictObject({
  accounts: list(account, "Accounts that agents work under. Any bot that isn't exempt counts too."),
  branches: list(text(readBranchPattern, { pattern: "^[^!]" }), "Globs of agents' branches.", order.agents.branches),
  trailers: list(
    text(readTrailer, { minLength: 1 }),
    "Text that agents write in a commit message or a pull request's body, in any case.",
    order.agents.trailers,
  ),
});

const ORDER = z.strictObject({
  from: key(
    z.enum(["everyone", "agents"]),
    "Whose pull requests need an order. With agents, a person's passes on review.unsigned verdicts.",
    order.from,
  ),
  agents: section(AGENTS, "The signs of an agent's work. A list that is given replaces the built-in one."),
  paths: key(
    z.array(text(readOrderPath, { minLength: 1 })).check(z.minLength(1), z.maxLength(MAX_ORDER_PATHS)),
    "Where a pull request's order may be. {branch} is the head branch, {slug} its last segment, and * may stand in the file name.",
    order.paths,
  ),
  require: key(
    z.union([z.literal("all"), z.array(text(readRequiredKey, { enum: [...REQUIREMENTS, "requires"] }))]),
    'Keys that an order needs besides repo, branch, base, task and review, or "all" for the twelve. The list may also hold return, and done for a definition of done.',
    order.require,
  ),
  "repo-names": list(text(readRepoName, { minLength: 1 }), "Other names that this repository's local clones go by."),
  exempt: list(account, 'Authors who need no order: login, "name[bot]" or "@org/team".'),
  coordinators: list(
    account,
    "When set, an order counts only once one of these accounts has signed it, in a review or a commit.",
  ),
  "self-sign": key(
    z.boolean(),
    "Whether a coordinator's signature on their own pull request waives review.unsigned.",
    order["self-sign"],
  ),
});

const REVIEW = z.strictObject({
  reviewers: list(account, "Accounts whose verdicts count. Empty means any person who can push."),
  minimum: key(count, "Verdicts owed whatever the order says.", review.minimum),
  unsigned: key(
    count,
    "Verdicts owed when no coordinator other than the pull request's author has signed the order.",
    review.unsigned,
  ),
  classes: section(
    z.record(z.string().check(z.regex(new RegExp(anyCase(CLASS_NAME)))), count),
    "Verdicts owed by each class that an order's review may name. Entries add to the built-in classes, or replace the one of their name.",
    review.classes,
  ),
  paths: list(glob, "Globs of the files whose change owes a verdict, besides the policy and the workflows."),
  tests: list(
    glob,
    "Globs of the tests. Work under an order that deletes more of their lines than it adds owes a verdict. [] turns that off.",
    review.tests,
  ),
  size: key(count, "Work under an order that adds and deletes more lines than this owes a verdict."),
  override: list(account, 'People who may overrule the gate with a review that has "- override: <reason>".'),
  request: key(
    z.boolean(),
    "Whether the gate requests a review from those whom the order names, when only a verdict is lacking.",
    review.request,
  ),
});

const LIMITS = z.strictObject({
  "cap-usd": key(
    text(ceiling(readDollars, "cap-usd: 12.50"), { type: ["number", "string"], minimum: 0 }),
    "The highest cap-usd that an order may declare, such as 25 or $12.50.",
  ),
  wall: key(
    text(ceiling(readDuration, "wall: 90m")),
    "The longest wall that an order may declare, such as 90m or 1h30m.",
  ),
  models: key(z.array(name).check(z.minLength(1)), "The models that an order may name."),
  backends: key(z.array(name).check(z.minLength(1)), "The backends that an order may name."),
  capabilities: key(z.array(name), "The capabilities that an order may ask for. [] allows none."),
});

/** The one definition of the policy file. It checks a file, and `policy.schema.json` is generated from it. */
export const POLICY_SCHEMA = z.nullable(
  z.strictObject({
    mode: key(
      z.enum(["enforce", "observe"]),
      "With observe, the gate says what it would do, and blocks nothing.",
      mode,
    ),
    order: section(ORDER, "Where orders are, what they need, and who writes them."),
    review: section(REVIEW, "Who gives verdicts, and how many are owed."),
    limits: section(LIMITS, "Bounds on what an order may declare. Each makes its key required."),
    title: key(
      z.enum(["ignore", "sync"]),
      "With sync, the pull request's title is kept equal to the order's task.",
      title,
    ),
  }),
);

export type PolicyFile = z.output<typeof POLICY_SCHEMA>;

/** The keys that may stand in each mapping, by its dotted path. */
export const POLICY_KEYS: ReadonlyMap<string, string[]> = new Map([
  ["", Object.keys(POLICY_SCHEMA.def.innerType.shape)],
  ["order", Object.keys(ORDER.shape)],
  ["order.agents", Object.keys(AGENTS.shape)],
  ["review", Object.keys(REVIEW.shape)],
  ["limits", Object.keys(LIMITS.shape)],
]);
