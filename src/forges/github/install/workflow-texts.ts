import { ACTION_FOLDER, POLICY_PATHS } from "../conventions.ts";
import { RELAY_TITLE } from "./relay-title.ts";

/** Each text is YAML, and stands in the workflows as it is. */
interface WorkflowChoices {
  uses: string;
  /** GitHub blocks `pull_request_target` on public repositories, so there pushes go through the relay too. */
  isPrivate: boolean;
  runner: string;
  /** The Action that makes the App's token. Absent where the job's own token posts. */
  tokenUses?: string;
  /** The Action that checks out the repository's own copy. Absent where the copy is elsewhere. */
  checkoutUses?: string;
  /** It has no environments without deployments. */
  enterpriseServer?: boolean;
}

export const GATE_WORKFLOW = ".github/workflows/ordergate.yml";

const RELAY_NAME = "ordergate relay";

/** The runs that Copilot causes wait for approval, but only a person can mark its pull request ready. */
const PULL_TYPES = "types: [opened, reopened, synchronize, edited, ready_for_review, closed]";

function stepsText({ uses, tokenUses, checkoutUses, enterpriseServer }: WorkflowChoices): string {
  const checkout = `      # The commit that holds this file, never a pull request's.
      - uses: ${checkoutUses}
        with:
          ref: \${{ github.workflow_sha }}
          sparse-checkout: ${ACTION_FOLDER}
          persist-credentials: false
`;
  const gate = `${checkoutUses ? checkout : ""}      - id: ordergate
        uses: ${uses}
        with:
          pull-request: \${{ inputs.pull-request }}`;
  if (!tokenUses) {
    return `    permissions:
      contents: read # the order and the policy
      statuses: write # the gate
      checks: write # the record
      pull-requests: write # for "title: sync"; without that, read is enough
    steps:
${gate}`;
  }
  return `${checkoutUses ? "    permissions:\n      contents: read # the Action\n" : ""}    # Limit this environment to the default branch, or anyone who can push can read the App's key.
    environment:
      name: ordergate${enterpriseServer ? "" : "\n      deployment: false"}
    steps:
      - id: app
        uses: ${tokenUses}
        with:
          app-id: \${{ vars.APP_ID }}
          private-key: \${{ secrets.PRIVATE_KEY }}
${gate}
          app-token: \${{ steps.app.outputs.token }}`;
}

function gateText(choices: WorkflowChoices): string {
  const direct = choices.isPrivate;
  const target = `  # GitHub blocks this event on public repositories. There, write these files with: ordergate init --visibility public
  pull_request_target:
    ${PULL_TYPES}
`;
  const head = `${direct ? "github.event.pull_request.head.sha || " : ""}github.event.workflow_run.head_sha`;
  return `# Judges pull requests and posts "ordergate". Require that, not this job.
name: ordergate

# These events run the default branch's copy of this file. Keep them safe: never check out or run a pull request's code here.
on: # zizmor: ignore[dangerous-triggers]
${direct ? target : ""}  workflow_run:
    workflows: [${RELAY_NAME}]
    types: [completed]
  # A new policy, or a new gate, applies to every open pull request.
  push:
    branches: ["**"]
    paths: [${[...POLICY_PATHS, GATE_WORKFLOW].join(", ")}]
  # Catches what starts no run, such as a push made with a job's token or a reviewer's loss of access.
  schedule:
    - cron: "23 * * * *"
  workflow_dispatch:
    inputs:
      pull-request:
        description: One pull request's number. Leave it empty for all that are open.
        required: false

permissions: {}

jobs:
  # A job named "ordergate" would itself satisfy the rule that requires the gate.
  judge:
    name: Judge
    if: github.event_name != 'push' || github.ref_name == github.event.repository.default_branch
    runs-on: ${choices.runner}
    timeout-minutes: 15
    # One run at a time for a commit. Each reads the present state, so a waiting run may replace another.
    # A close has a group of its own, as no later run would record the merge.
    concurrency:
      group: >-
        ordergate-\${{ ${head} || inputs.pull-request || github.event_name }}
        \${{ ${direct ? "github.event.action == 'closed'" : "contains(github.event.workflow_run.display_title, ' closed')"} }}
      cancel-in-progress: false
${stepsText(choices)}
`;
}

function relayText({ isPrivate, runner }: WorkflowChoices): string {
  return `# These events run a pull request's own copy of this file, so it holds no permission and decides nothing.
# Its end starts ordergate.yml from the default branch, which finds the pull request in the run's name.
name: ${RELAY_NAME}
run-name: "${RELAY_TITLE}"

on:
${isPrivate ? "" : `  pull_request:\n    ${PULL_TYPES}\n`}  pull_request_review:
    types: [submitted, edited, dismissed]
  merge_group:
    types: [checks_requested]

permissions: {}

jobs:
  relay:
    name: Relay
    runs-on: ${runner}
    timeout-minutes: 5
    steps:
      - run: "true"
`;
}

/** The Action's workflows, by path. */
export function workflowTexts(choices: WorkflowChoices): Record<string, string> {
  return {
    [GATE_WORKFLOW]: gateText(choices),
    ".github/workflows/ordergate-relay.yml": relayText(choices),
  };
}
