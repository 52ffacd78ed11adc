import type { Check } from "../model/diagnosis.ts";
import type { Login, PolicyFacts } from "../model/facts.ts";
import type { Plan, Steps } from "../model/plan.ts";
import type { Policy } from "../model/policy.ts";
import type { AppChoices, RegisteredApp, WorkflowRequest } from "./installer.ts";

/** What makes the forge hold a branch's merges for the gate. A branch that is not named is the default one. */
export interface Protection {
  readPolicy(): Promise<PolicyFacts>;
  /**
   * The forge's own checks, by name: `reporting`, `required`, `bypass` and `pushes`, and any that only it has. It rejects
   * when there is no such repository or branch. `policy` is absent when it is invalid or unread.
   */
  examine(branch?: string, policy?: Policy): Promise<{ branch: string; checks: Record<string, Check> }>;
  /** What it takes to require the gate. It rejects an option that is missing or another forge's. */
  plan(request: ProtectRequest): Promise<Plan>;
  /** What takes the gate, and nothing else, out of one rule or all of them. It needs no answer from the gate. */
  planUndo(scope: UndoScope): Promise<Plan>;
  installation: Installation;
}

export interface UndoScope {
  branch?: string;
  all?: boolean;
}

export interface ProtectRequest {
  /** A name, or a pattern such as `release/*`. */
  branch?: string;
  /** The accounts that may push past the rule, in place of those that may. Absent to leave them. */
  bypass?: string[];
  /** Where a rule can be pinned to an App: its slug or id, or false for none. By default, the one that posts the gate. */
  app?: string | false;
  /** Where settings choose the merge subject: false leaves them alone. */
  titles?: boolean;
  /** Where the gate has an account of its own: its login. */
  gateUser?: string;
  /** Where each repository has its own webhook: the address of `ordergate serve`, and the secret that it checks. */
  webhookUrl?: string;
  webhookSecret?: string;
}

/** What `install` reads and changes of one repository besides its rule. It takes an admin's token. */
export interface Installation {
  /** Absent for a repository with no commit. It rejects for a token that is no admin's. */
  survey(): Promise<Survey | undefined>;
  /** What the gate needs before it can answer. It rejects another forge's options. */
  planHost(request: HostRequest): Promise<HostPlan>;
  /** What takes that away again, and what only the user can do, as sentences. */
  planRemoval(): Promise<{ steps: Steps; notes: string[] }>;
  /** One commit on the default branch, or on a new `branch` from it. It rejects as `forbidden` or `rejected` where a rule forbids it. */
  commit(message: string, files: FileChange[], branch?: string): Promise<unknown>;
  closePull(number: number): Promise<unknown>;
  /** One that is not there is no error. */
  deleteBranch(branch: string): Promise<unknown>;
}

export interface Survey {
  /** The default branch. */
  branch: string;
  tip: string;
  /** A rule stands between the token and a push to it. */
  protected: boolean;
  /** The token's account. */
  viewer: Login;
  writers: Login[];
  /** The latest pull requests, newest first. `branch` is absent for a fork's. */
  pulls: { author?: Login; branch?: string; head: string; merged: boolean }[];
  /** The gate's account, where it has one and a rule names it. */
  gate?: Login;
  /** What the user must still be asked, as the forge doesn't show it. */
  lacks: ("gateUser" | "webhookUrl")[];
}

export interface FileChange {
  path: string;
  /** Absent to delete it. */
  text?: string;
  /** The blob that it replaces. */
  blob?: string;
}

/** A forge hands an App's key over once, so it is kept in `file` from its registration until the forge has it as a secret. */
export interface KeyKeeper {
  file: string;
  /** The App that an earlier run registered and could not store. */
  kept(): Promise<RegisteredApp | undefined>;
  /** Has the user confirm a new App, and keeps it. */
  register(choices: AppChoices): Promise<RegisteredApp>;
  forget(): Promise<void>;
}

export interface Wait {
  /** It completes "Waiting for ". */
  what: string;
  /** It completes "Next: ". */
  next: string;
  seconds: number;
}

export interface HostRequest extends ProtectRequest, WorkflowRequest {
  policy: Policy;
  keeper: KeyKeeper;
  /** Returns once `isDone` is true. After the wait's seconds it throws `Waiting`. */
  waitFor: (wait: Wait, isDone: () => Promise<boolean>) => Promise<void>;
}

export interface HostPlan {
  steps: Steps;
  /** The files that run the gate, by path. */
  texts?: Record<string, string>;
  /** What the user should know before agreeing. */
  notes?: string[];
  /** What to ask of `protect`, so that the rule names this gate. It is whole once the steps are made. */
  rule: ProtectRequest;
  /** What that rule will do, for the plan. */
  ruleDetails: string[];
  /** Whether this gate, and no look-alike, has answered on a commit. */
  hasAnswered(commit: string): Promise<boolean>;
  answer: Wait;
}
