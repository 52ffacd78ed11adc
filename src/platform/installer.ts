import type { Conventions } from "../model/conventions.ts";
import type { Failure } from "../model/failure.ts";
import type { Policy } from "../model/policy.ts";

/** What `init` and `setup` need of a forge. None of it needs a token, though one is used where it is found. */
export interface Installer {
  conventions: Conventions;
  /** What is left to do after `init` where `ordergate serve` is the gate, as sentences. */
  serverSteps: string[];
  /** As the user should type it, with the flags that this forge needs. */
  protectCommand: string;
  /** Absent where the gate can't run as a workflow. `repository` is absent for a clone with no remote. */
  workflows?: (request: WorkflowRequest, repository?: { owner: string; name: string }) => Promise<Workflows>;
  /** Absent where the gate is an account like any other. It throws on a choice that the forge would refuse. */
  registerApp?: (choices: AppChoices) => Registration;
}

/** What is left open is kept as `files` have it, or asked of the forge. */
export interface WorkflowRequest {
  /** The texts of those of the conventions' `gateFiles` that are there, by path. */
  files: Record<string, string>;
  /** Absent when it is invalid. */
  policy?: Policy;
  /** The user's copy of the Action, as `owner/repo@ref`. */
  action?: string;
  visibility?: "public" | "private";
  /** The runner's label. */
  runsOn?: string;
  /** Whether the Action posts as the user's App. */
  appToken?: boolean;
}

export interface Workflows {
  /** By path. */
  texts: Record<string, string>;
  notes: string[];
  /** What is left to do, as sentences. */
  steps: string[];
  /** Why they are known not to run until the user acts. */
  blocker?: Failure;
}

export interface AppChoices {
  name?: string;
  /** The organisation that will own it. By default the user does. */
  org?: string;
  public?: boolean;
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
