import type { Checks } from "../model/diagnosis.ts";
import type { Fact, PolicyFacts } from "../model/facts.ts";
import type { Policy } from "../model/policy.ts";
import type { Installation } from "./installation.ts";

/** What makes the forge hold a branch's merges for the gate. A branch that is not named is the default one. */
export interface Protection {
  /** The policy in force, or why it can't be read. */
  readPolicy(): Promise<Fact<PolicyFacts>>;
  /**
   * The forge's own checks, by name: `reporting`, `required`, `bypass` and `pushes`, and any that only it has. What the
   * token can't see is `unknown`. It rejects when there is no such repository or branch. `policy` is absent when invalid.
   */
  examine(branch: string | undefined, policy: Fact<Policy | undefined>): Promise<{ branch: string; checks: Checks }>;
  /** What it takes to require the gate. It changes nothing, and rejects an option that is missing or another forge's. */
  plan(request: ProtectRequest): Promise<Plan>;
  /** What it takes to lift that again. It changes nothing. */
  planUndo(scope: UndoScope): Promise<Plan>;
  installation: Installation;
}

/** One branch's or pattern's rule, or every rule of the repository that requires the gate. */
export type UndoScope = { branch?: string } | "all";

/** Git allows none of these characters in a branch's name. */
export function isBranchPattern(branch: string): boolean {
  return /[*?[]/.test(branch);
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

export type Plan = { branch: string } & (
  | {
      /** Why the gate can't safely be required. */
      refusal: { message: string; next: string };
    }
  | {
      refusal?: undefined;
      /** False when the token is known to be unable to make the changes. */
      mayAdminister: boolean;
      /** In the order in which they must be made. One is named `rule`. */
      steps: Step[];
    }
);

/** One thing that `protect` sets. Its `name` is the key of its result in the JSON. */
export type Step = { name: string } & (
  | { state: "unchanged" | "unknown"; message?: string }
  | {
      state: "needed";
      /** Such as `Create the ruleset "ordergate" on "main"`. */
      heading: string;
      details: string[];
      /** Said once it is done. */
      message: string;
      /** The gate holds without it, so it is asked about by itself, and declining it cancels nothing else. */
      optional?: boolean;
      /** Further keys for the JSON, such as the rule in the forge's own form. Never a secret. */
      json?: object;
      apply(): Promise<void>;
    }
);
