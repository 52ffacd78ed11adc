import { type Conventions, usualPolicyPath } from "../../model/conventions.ts";
import { Failure } from "../../model/failure.ts";
import { MAX_POLICY_BYTES, type Policy } from "../../model/policy.ts";
import { parsePolicy } from "../../policy/parse-policy.ts";
import { editYaml } from "./edit-yaml.ts";

/** Where each list of accounts is in a policy. */
const LISTS = {
  agents: ["order", "agents", "accounts"],
  coordinators: ["order", "coordinators"],
  exempt: ["order", "exempt"],
  reviewers: ["review", "reviewers"],
  override: ["review", "override"],
};

export type List = keyof typeof LISTS;

/** Accounts as the user typed them. A list that is absent is left as it is. */
export type People = Partial<Record<List, string[]>>;

export function listsIn(people: People): List[] {
  return (Object.keys(LISTS) as List[]).filter((list) => people[list]);
}

function newPolicy({ botSuffix = "", workflowFolders }: Conventions): string {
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
    accounts: []

  # Who may sign an order: with \`ordergate sign\`, which submits a review, or by signing the commit that holds it.
  # Once anyone is listed, an unsigned order is refused. Until then every order owes the verdicts of review.unsigned.
  coordinators: []

  # A coordinator's signature on their own pull request leaves review.unsigned owed, as agents often run under a
  # person's login. A lone owner can waive that, and any agent that holds their token then needs no second party.
  # self-sign: false

  # Bots that need no order, such as "renovate${botSuffix}". They still owe review.minimum and review.paths.
  exempt: []

  # Where a pull request keeps its order.
  # paths: [".orders/{branch}.md", _MASTER_ORDER.md]

  # Keys that an order needs besides repo, branch, base, task and review; or all.
  # require: [cap-usd, wall]

review:
  # Who may give a verdict. While this is empty, any person who can push may.
  reviewers: []

  # Who may overrule the gate, by a review that says "- override: <reason>".
  # Authors can't approve their own pull requests, so list yourself if your agents push under your name.
  override: []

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

/** Where the policy is among `files`, or where a new one goes. */
export function policyPathIn(files: Record<string, unknown>, conventions: Conventions): string {
  const groups = conventions.policyPaths.map((group) => group.filter((path) => path in files));
  const [path = usualPolicyPath(conventions), rival] = groups.find((group) => group.length > 0) ?? [];
  if (rival) throw new Failure(`There are two policies, ${path} and ${rival}.`, "keep one, and delete the other.");
  return path;
}

/** Why these can't stand in a list, if they can't. */
export function typoIn(list: List, accounts: string[]): Failure | undefined {
  const [error] = parsePolicy(editYaml("", LISTS[list], accounts) ?? "").errors ?? [];
  return error && new Failure(error.message, error.next);
}

/** The policy among `files`, or a new one, with these lists and this mode put in. It throws unless that is valid. */
export function policyWith(
  choices: People & { mode?: Policy["mode"] },
  files: Record<string, string>,
  conventions: Conventions,
): { text: string; policy: Policy } {
  const path = policyPathIn(files, conventions);
  let text = files[path] ?? newPolicy(conventions);
  function validPolicy(): Policy {
    const { policy, errors } = parsePolicy(text);
    if (policy) return policy;
    throw new Failure(`Nothing was written, as ${path} is invalid. ${errors?.[0]?.message}`, errors?.[0]?.next);
  }
  function set(key: string[], value: string[] | string): void {
    const edited = text.length > MAX_POLICY_BYTES ? undefined : editYaml(text, key, value);
    if (edited === undefined) {
      validPolicy();
      throw new Failure(`In ${path}, ${key.join(".")} can't be changed by itself.`, "edit the file by hand.");
    }
    text = edited;
  }

  for (const list of listsIn(choices)) {
    const accounts = choices[list] ?? [];
    const typo = typoIn(list, accounts);
    if (typo) throw typo;
    set(LISTS[list], accounts);
  }
  if (choices.mode && choices.mode !== validPolicy().mode) set(["mode"], choices.mode);
  return { text, policy: validPolicy() };
}
