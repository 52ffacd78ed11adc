import type { Conventions } from "../model/conventions.ts";
import type { Policy } from "../model/policy.ts";

/** What `init` and `setup` need of a forge. None of it needs a token, though one is used where it is found. */
export interface Installer {
  conventions: Conventions;
  /** What is left to do after `init` where `ordergate serve` is the gate, as sentences. */
  serverSteps: string[];
  /** As the user should type it, with the flags that this forge needs. */
  protectCommand: string;
  /** Absent where the gate can't run as a workflow. */
  workflows?: {
    /** The copy of the Action to use unless the user names another. */
    usualAction(clone: Clone): string;
    write(request: WorkflowRequest): Promise<Workflows>;
  };
  /** Absent where the gate is an account like any other. It throws on a choice that the forge would refuse. */
  registerApp?: (choices: AppChoices) => Registration;
}

export interface Clone {
  /** Absent when it has no remote. */
  repository?: { owner: string; name: string };
  /** The texts of those of the conventions' `gateFiles` that it has, by path. */
  files: Record<string, string>;
}

/** What is left open is kept as the clone has it, or asked of the forge. */
export interface WorkflowOptions {
  /** The user's copy of the Action, as `owner/repo@ref`. */
  action?: string;
  visibility?: "public" | "private";
  /** The runner's label. */
  runsOn?: string;
  /** Whether the Action posts as the user's App. */
  appToken?: boolean;
}

export interface WorkflowRequest extends Clone, WorkflowOptions {
  action: string;
  /** The folder in which this package holds the Action. */
  bundle: URL;
  /** Absent when it is invalid. */
  policy?: Policy;
}

export interface Workflows {
  /** By path. */
  texts: Record<string, string>;
  notes: string[];
  /** What is left to do, as sentences. */
  steps: string[];
  /** Why they are known not to run until the user acts. */
  blocker?: { message: string; next: string };
}

export interface AppChoices {
  name?: string;
  /** The organisation that will own it. By default the user does. */
  org?: string;
  public: boolean;
  /** Absent for an App that only lends its token to the Action. */
  webhookUrl?: string;
}

/** A registration that the user confirms in a browser. */
export interface Registration {
  /** The page that takes them to the forge, which sends them back to `returnUrl` with the `state` and a `code`. */
  page(returnUrl: string, state: string): string;
  redeem(code: string): Promise<RegisteredApp>;
}

export interface RegisteredApp {
  id: number;
  slug: string;
  installUrl: string;
  /** What `ordergate serve` reads from its environment. Each value is one line, to be saved without quotes. They are secret. */
  settings: Record<string, string>;
}
