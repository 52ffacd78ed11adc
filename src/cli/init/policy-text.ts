/** Accounts as the user typed them. */
export interface People {
  coordinators: string[];
  reviewers: string[];
  exempt: string[];
  override: string[];
}

function list(accounts: string[]): string {
  return `[${accounts.map((account) => JSON.stringify(account)).join(", ")}]`;
}

export function policyText({ coordinators, reviewers, exempt, override }: People): string {
  return `# The ordergate policy. It is read from the default branch only, and an order can only tighten it.
# An account is a login, "name[bot]" or "@org/team". Commented keys show their defaults.

order:
  # Who may write an order, shown by a verified signature on the commit that holds it.
  # While this is empty, an agent can write its own order.
  coordinators: ${list(coordinators)}

  # Authors who need no order, such as "dependabot[bot]". They still owe the verdicts asked for below.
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

  # Verdicts owed whatever the order says.
  # minimum: 0

  # Changes that owe a verdict, besides this file and .github/workflows/**.
  # paths: []

# Ceilings on what an order may declare: cap-usd, wall, models, backends and capabilities.
# limits: {}

# Keep each pull request's title equal to its task, so that the task becomes the merge commit's subject.
title: sync
`;
}
