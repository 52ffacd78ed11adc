import { isMap, isNode, isScalar, isSeq, parseDocument, Scalar, visit, YAMLMap, YAMLSeq, type Document } from "yaml";
import type { Conventions } from "../../model/conventions.ts";
import { plainSpaces } from "../../model/text.ts";

/** The section of each list of accounts. */
const SECTIONS = { coordinators: "order", exempt: "order", reviewers: "review", override: "review" } as const;

/** Accounts as the user typed them. A list that is absent is left as it is. */
export type People = Partial<Record<keyof typeof SECTIONS, string[]>>;

function list(accounts: string[] = []): string {
  return `[${accounts.map((account) => JSON.stringify(account)).join(", ")}]`;
}

/** A new policy, with comments that explain it. */
export function policyText({ coordinators, reviewers, exempt, override }: People, conventions: Conventions): string {
  const { botSuffix = "", workflowFolders } = conventions;
  return `# The ordergate policy. It is read from the default branch only, and an order can only tighten it.
# An account is a login${botSuffix && `, "name${botSuffix}"`} or "@org/team". Commented keys show their defaults.

order:
  # Who may sign an order: with \`ordergate sign\`, which submits a review, or by signing the commit that holds it.
  # Once anyone is listed, an unsigned order is refused. Until then every order owes the verdicts of review.unsigned.
  coordinators: ${list(coordinators)}

  # A coordinator's signature on their own pull request leaves review.unsigned owed, as agents often run under a
  # person's login. A lone owner can waive that, and any agent that holds their token then needs no second party.
  # self-sign: false

  # Authors who need no order, such as "renovate${botSuffix}". They owe review.minimum and review.paths, but not review.unsigned.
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
  # unsigned: 1

  # Verdicts owed whatever the order says.
  # minimum: 0

  # Changes that owe a verdict, besides this file and ${workflowFolders.map((folder) => `${folder}/**`).join(", ")}.
  # paths: []

# Ceilings on what an order may declare: cap-usd, wall, models, backends and capabilities.
# limits: {}

# Keep each pull request's title equal to its task, so that the task becomes the merge commit's subject.
title: sync
`;
}

/** Puts a node in another's place, with the comments that stood round it. */
function succeed<T extends YAMLMap | YAMLSeq>(node: T, old: unknown): T {
  if (!isNode(old)) return node;
  // A block has no line of its own to end with a comment, so that one goes above it.
  const above = [old.commentBefore, !node.flow && isScalar(old) && old.comment].filter(Boolean).join("\n");
  return Object.assign(node, {
    commentBefore: above || undefined,
    comment: node.flow || !isScalar(old) ? old.comment : undefined,
  });
}

function setAccounts(document: Document, key: keyof People, accounts: string[]): void {
  if (!isMap(document.contents)) document.contents = succeed(new YAMLMap(), document.contents);
  const found = document.get(SECTIONS[key], true);
  const section = isMap(found) ? found : succeed(new YAMLMap(), found);
  document.set(SECTIONS[key], section);

  const old = section.get(key, true) as unknown;
  const entries = isSeq(old) ? old.items : [];
  // Another key may be an alias of this list, and must keep its accounts.
  visit(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (!target || (target !== old && !entries.includes(target))) return undefined;
      const { comment, commentBefore } = alias;
      return Object.assign(document.createNode(target.toJS(document), { flow: true }), { comment, commentBefore });
    },
  });
  const list = new YAMLSeq();
  list.flow = !isSeq(old) || old.flow === true || accounts.length === 0;
  list.items = accounts.map(
    (account) =>
      entries.find((entry) => isScalar(entry) && String(entry.value).replace(/^@/, "") === account.replace(/^@/, "")) ??
      Object.assign(new Scalar(account), { type: Scalar.QUOTE_DOUBLE }),
  );
  section.set(key, succeed(list, old));
}

/** A policy with these lists in place of its own, and all else as it was. Text that is not YAML comes back unchanged. */
export function editPolicyText(text: string, people: People): string {
  const document = parseDocument(plainSpaces(text), { logLevel: "error" });
  if (
    document.errors.length > 0 ||
    (isNode(document.contents) && !isMap(document.contents) && document.contents.toJSON() !== null)
  )
    return text;
  const before = document.toString();
  for (const key of Object.keys(SECTIONS) as (keyof People)[]) if (people[key]) setAccounts(document, key, people[key]);
  if (document.toString() === before) return text;
  const edited = document.toString({
    lineWidth: 0,
    indent: /^ +(?=\w)/m.exec(text)?.[0].length ?? 2,
    indentSeq: !/^( *)\S.*:\s*\n\1- /m.test(text),
    flowCollectionPadding: /\[ \S/.test(text),
  });
  return text.includes("\r\n") ? edited.replace(/\r?\n/g, "\r\n") : edited;
}
