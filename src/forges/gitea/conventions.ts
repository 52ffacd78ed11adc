import type { Conventions } from "../../model/conventions.ts";

export const GITEA: Conventions = {
  name: "Gitea",
  policyPaths: [
    [".gitea/ordergate.yml", ".gitea/ordergate.yaml"],
    [".github/ordergate.yml", ".github/ordergate.yaml"],
  ],
  workflowFolders: [".gitea/workflows", ".github/workflows"],
  gateFiles: [],
  teamAccess: "the token's account is in that team, or an owner of its organisation",
  gateMerges: true,
  botAliases: {},
};
