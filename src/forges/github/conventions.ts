import type { Conventions } from "../../model/conventions.ts";

/** Where a repository keeps its own copy of the Action. */
export const ACTION_FOLDER = ".github/actions/ordergate";
export const ACTION_FILES = ["action.yml", "index.js", "package.json", "LICENSES.txt"];

/** The policy's spellings. */
export const POLICY_PATHS: [string, string] = [".github/ordergate.yml", ".github/ordergate.yaml"];

export const GITHUB: Conventions = {
  name: "GitHub",
  policyPaths: [POLICY_PATHS],
  workflowFolders: [".github/workflows", ACTION_FOLDER],
  gateFiles: [
    ".github/workflows/ordergate.yml",
    ".github/workflows/ordergate-relay.yml",
    ...ACTION_FILES.map((file) => `${ACTION_FOLDER}/${file}`),
  ],
  teamAccess: `the App has Members: read. The Action needs "app-token" to read teams`,
  botSuffix: "[bot]",
  botAliases: { copilot: "copilot-swe-agent[bot]", "copilot[bot]": "copilot-swe-agent[bot]" },
};
