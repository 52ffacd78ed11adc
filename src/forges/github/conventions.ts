import type { Conventions } from "../../model/conventions.ts";

export const GITHUB: Conventions = {
  name: "GitHub",
  policyPaths: [[".github/ordergate.yml", ".github/ordergate.yaml"]],
  workflowFolders: [".github/workflows"],
  gateFiles: [".github/workflows/ordergate.yml", ".github/workflows/ordergate-relay.yml"],
  botSuffix: "[bot]",
  botAliases: { copilot: "copilot-swe-agent[bot]", "copilot[bot]": "copilot-swe-agent[bot]" },
};
