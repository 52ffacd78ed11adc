/** A forge's habits, as plain data, so that no rule has to know which forge it judges for. */
export interface Conventions {
  /** As messages name the forge. */
  name: string;
  /** Where the policy may be. The first group that has a file is in force, and two files of one group are an error. */
  policyPaths: [[string, ...string[]], ...string[][]];
  /** Folders whose files the forge runs. Changing one always owes a verdict. */
  workflowFolders: string[];
  /** The files besides the policy that install the gate. */
  gateFiles: string[];
  /** What ends a bot's login. Absent where a bot is an account like any other. */
  botSuffix?: string;
  /** A bot's other names, in lower case, each with the login that facts give it. */
  botAliases: Record<string, string>;
  /** Set where a gated branch has no merge button, as the gate does the merging. */
  gateMerges?: true;
  /** What lets the gate read teams. It completes "check that …". */
  teamAccess: string;
}

/** The path at which a new policy is written. */
export function usualPolicyPath({ policyPaths }: Conventions): string {
  return policyPaths[0][0];
}
