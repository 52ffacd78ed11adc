import { isDeepStrictEqual } from "node:util";
import { isMap, isScalar, isSeq, parse, parseDocument, type ParsedNode, type YAMLSeq } from "yaml";
import type { Conventions } from "../../model/conventions.ts";
import { MAX_POLICY_BYTES, type Policy } from "../../model/policy.ts";
import { plainSpaces } from "../../model/text.ts";

/** The section of each list of accounts. */
const SECTIONS = { coordinators: "order", exempt: "order", reviewers: "review", override: "review" } as const;

/** Accounts as the user typed them. A list that is absent is left as it is. */
export type People = Partial<Record<keyof typeof SECTIONS | "agents", string[]>>;

type Listed = keyof typeof SECTIONS;

export function namesPeople(people: People): boolean {
  return [...(Object.keys(SECTIONS) as Listed[]), "agents" as const].some((name) => people[name]);
}

function list(accounts: string[] = []): string {
  return `[${accounts.map((account) => JSON.stringify(account)).join(", ")}]`;
}

/** A new policy, with comments that explain it. */
export function policyText(people: People, conventions: Conventions): string {
  const { agents, coordinators, reviewers, exempt, override } = people;
  const { botSuffix = "", workflowFolders } = conventions;
  return `# The ordergate policy. It is read from the default branch only, and an order can only tighten it.
# An account is a login${botSuffix && `, "name${botSuffix}"`} or "@org/team". Commented keys show their defaults.

# With observe, the gate says what it would do and blocks nothing.
mode: enforce

order:
  # Whose pull requests need an order: everyone's, or those from an agent's account or branch, such as claude/**.
  # Any other pull request is a person's, and owes the verdicts of review.unsigned.
  from: agents
  agents:
    # Agents' own accounts.${botSuffix && " Any bot that is not exempt counts too."}
    accounts: ${list(agents)}

  # Who may sign an order: with \`ordergate sign\`, which submits a review, or by signing the commit that holds it.
  # Once anyone is listed, an unsigned order is refused. Until then every order owes the verdicts of review.unsigned.
  coordinators: ${list(coordinators)}

  # A coordinator's signature on their own pull request leaves review.unsigned owed, as agents often run under a
  # person's login. A lone owner can waive that, and any agent that holds their token then needs no second party.
  # self-sign: false

  # Bots that need no order, such as "renovate${botSuffix}". They still owe review.minimum and review.paths.
  exempt: ${list(exempt)}

  # Where a pull request keeps its order.
  # paths: [".orders/{branch}.md", _MASTER_ORDER.md]

  # Keys that an order needs besides repo, branch, base, task and review; or all.
  # require: [cap-usd, wall]

review:
  # Who may give a verdict. While this is empty, any person who can push may.
  reviewers: ${list(reviewers)}

  # Who may overrule the gate, by a review that says "- override: <reason>".
  # Authors can't approve their own pull requests, so list yourself if your agents push under your name.
  override: ${list(override)}

  # Verdicts owed when no coordinator but the pull request's author has signed the order.
  # With 0, an agent can write an order that asks for no review, and merge.
  unsigned: 1

  # Verdicts owed whatever the order says.
  # minimum: 0

  # Changes that owe a verdict, besides this file and ${workflowFolders.join(" and ")}.
  # paths: []

# Ceilings on what an order may declare: cap-usd, wall, models, backends and capabilities.
# limits: {}

# Keep each pull request's title equal to its task, so that the task becomes the merge commit's subject.
title: sync
`;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** Where the line that holds an offset starts, and where the next one does. */
function lineAt(text: string, offset: number): [number, number] {
  return [text.lastIndexOf("\n", offset - 1) + 1, text.indexOf("\n", offset) + 1];
}

function pairIn(map: unknown, name: string): { key: ParsedNode; value: ParsedNode | null } | undefined {
  if (!isMap<ParsedNode, ParsedNode | null>(map)) return undefined;
  return map.items.find(({ key }) => isScalar(key) && key.value === name);
}

/** In a list with an entry to a line, those that stay keep their lines and comments. */
function setBlockList(text: string, { items, range }: YAMLSeq.Parsed, accounts: string[]): string {
  const bare = (account: unknown): string => String(account).replace(/^@/, "");
  const indent = text.slice(lineAt(text, range[0])[0], range[0]);
  const added = accounts.filter((account) => !items.some((item) => bare(item) === bare(account)));
  const [, end] = lineAt(text, items.at(-1)?.range[0] ?? range[0]);
  const longer = splice(text, end, end, added.map((account) => `${indent}- ${JSON.stringify(account)}\n`).join(""));
  return items
    .filter((item) => !accounts.some((account) => bare(item) === bare(account)))
    .reduceRight((rest, item) => splice(rest, ...lineAt(rest, item.range[0]), ""), longer);
}

/** It edits the text itself, since a document that is written out afresh has its comments moved. */
function setList(text: string, name: Listed, accounts: string[]): string {
  const { contents } = parseDocument(plainSpaces(text), { logLevel: "error" });
  const entry = `${name}: ${list(accounts)}`;
  const section = pairIn(contents, SECTIONS[name]);
  const value = pairIn(section?.value, name)?.value;
  if (isSeq(value) && !value.flow) return setBlockList(text, value, accounts);
  if (value) {
    const [start, end] = value.range;
    if (start < end) return splice(text, start, end, list(accounts));
    const colon = text.lastIndexOf(":", start) + 1;
    return splice(text, colon, colon, ` ${list(accounts)}`);
  }
  const map = section ? section.value : contents;
  if (isMap(map) && map.flow) {
    const inner = section ? entry : `${SECTIONS[name]}: { ${entry} }`;
    return splice(text, map.range[0] + 1, map.range[0] + 1, ` ${inner}${map.items.length > 0 ? "," : " "}`);
  }
  if (!section) return `${text}${SECTIONS[name]}:\n  ${entry}\n`;
  const indent = isMap(map) ? text.slice(lineAt(text, map.range[0])[0], map.range[0]) : "  ";
  const [, below] = lineAt(text, section.key.range[0]);
  return splice(text, below, below, `${indent}${entry}\n`);
}

/** All that a policy says apart from these lists. It throws on text that is not YAML. */
function restOf(text: string, names: Listed[]): unknown {
  type Sections = Record<string, object | null | undefined>;
  const policy = { ...(parse(plainSpaces(text), { logLevel: "error" }) as Sections | null) };
  for (const name of names) policy[SECTIONS[name]] = { ...policy[SECTIONS[name]], [name]: [] };
  return policy;
}

/** A policy with these lists in place of its own, and all else as it was. Nothing where that can't be, as for a list with an alias. */
export function editPolicyText(text: string, people: People): string | undefined {
  if (text.length > MAX_POLICY_BYTES || people.agents) return undefined;
  const names = (Object.keys(SECTIONS) as Listed[]).filter((name) => people[name]);
  const lines = text.replaceAll("\r\n", "\n").replace(/(?<=[^\n])$/, "\n");
  const edited = names.reduce((before, name) => setList(before, name, people[name] ?? []), lines);
  try {
    if (!isDeepStrictEqual(restOf(lines, names), restOf(edited, names))) return undefined;
  } catch {
    return undefined;
  }
  return text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited;
}

/** A valid policy with this mode, and all else as it was. */
export function withMode(text: string, mode: Policy["mode"]): string {
  const { contents } = parseDocument(plainSpaces(text), { logLevel: "error" });
  const [start = 0, end = 0] = pairIn(contents, "mode")?.value?.range ?? [];
  if (start < end) return splice(text, start, end, mode);
  const first = contents?.range[0] ?? text.length;
  if (isMap(contents) && contents.flow) return splice(text, first + 1, first + 1, ` mode: ${mode},`);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  if (!isMap(contents)) return `${text}${newline}mode: ${mode}${newline}`;
  const indent = text.slice(lineAt(text, first)[0], first).replace("\ufeff", "");
  return splice(text, first, first, `mode: ${mode}${newline}${indent}`);
}
