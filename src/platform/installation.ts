import type { Login } from "../model/facts.ts";
import type { AppChoices, RegisteredApp } from "./installer.ts";
import type { ProtectRequest, Step } from "./protection.ts";

/** What `install` reads and changes of one repository besides its rule. It takes an admin's token. */
export interface Installation {
  /** It rejects for a token that is no admin's, and for a repository with no commit. */
  survey(): Promise<Survey>;
  /** What the gate needs before it can answer. It changes nothing. */
  planHost(request: HostRequest): Promise<HostPlan>;
  /** What takes that away again, and what only the user can do, as sentences. It changes nothing. */
  planRemoval(): Promise<{ steps: Step[]; left: string[] }>;
  /** One commit on the default branch, or on a new `branch` from it. It rejects as `forbidden` or `rejected` where a rule forbids it. */
  commit(change: { message: string; files: FileChange[]; branch?: string }): Promise<void>;
  closePull(number: number): Promise<void>;
  /** One that is not there is no error. */
  deleteBranch(branch: string): Promise<void>;
}

export interface Survey {
  /** The default branch. */
  branch: string;
  tip: string;
  /** A rule stands between the token and a push to it. */
  protected: boolean;
  /** The token's account. */
  viewer: Login;
  /** The accounts that can push. */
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

/** A forge hands an App's key over once, so it is kept from its registration until the forge has it as a secret. */
export interface KeyKeeper {
  /** Where it is kept. */
  file: string;
  /** The App that an earlier run registered and could not store. */
  kept(): Promise<RegisteredApp | undefined>;
  /** Has the user confirm a new App, and keeps it. */
  register(choices: AppChoices): Promise<RegisteredApp>;
  forget(): Promise<void>;
}

export interface HostRequest extends Pick<ProtectRequest, "gateUser" | "webhookUrl" | "webhookSecret"> {
  keeper: KeyKeeper;
  observe?: boolean;
  /** Returns once `isDone` is true. After `seconds` it ends the run, which then says what it waits for. */
  waitFor(wait: Wait, isDone: () => Promise<boolean>): Promise<void>;
}

export interface Wait {
  /** It completes "Waiting for ". */
  what: string;
  /** It completes "Next: ". */
  next: string;
  seconds: number;
}

export interface HostPlan {
  steps: Step[];
  /** What the user should know before agreeing. */
  notes?: string[];
  /** What to ask of `protect`, so that the rule names this gate. It is whole once the steps are made. */
  rule(): ProtectRequest;
  /** What that rule will do, for the plan. */
  ruleDetails: string[];
  /** Whether this gate, and no look-alike, has answered on a commit. */
  hasAnswered(commit: string): Promise<boolean>;
  answer: Wait;
}
