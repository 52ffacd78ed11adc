import type { Decision, JudgedOrder, JudgedReturn, State, Verdict } from "./decision.ts";
import type { Login, Time } from "./facts.ts";
import type { Finding } from "./finding.ts";
import type { OrderRecord } from "./record.ts";

/** `observed`: the gate would have held it, and was only observing. `held`: a policy that is being tried would have. */
export const RESULTS = [
  "passed",
  "exempt",
  "overridden",
  "before-gate",
  "observed",
  "held",
  "unknown",
  "bypassed",
] as const;

export type Result = (typeof RESULTS)[number];

/**
 * What a result rests on: an App's `check`, the Action's `status`, the gate's rules run again on git objects and reviews
 * (`rebuilt`), or the default branch's `history`.
 */
export type Source = "check" | "status" | "rebuilt" | "history";

export interface Answer {
  result: Result;
  source: Source;
  /** Why, in whole sentences. Absent for a plain pass. */
  note?: string;
  /** Where a pass takes today's state for that of the time, as clauses. */
  assumes?: string[];
  /** The gate's answer to a merge that it did not pass. `refusals` are given where its rules were run again. */
  answer?: { state: State; refusals?: Finding[] };
  override?: { by?: Login; reason?: string; overruled?: string[] };
}

/** One merged pull request, or one commit or push that none accounts for. */
export interface Row extends Answer {
  kind: "merge" | "direct-push" | "force-push";
  number?: number;
  /** The merge commit, or the commit that was pushed. */
  commit?: string;
  head?: string;
  base: string;
  /** On the forge's clock. Absent for a push that the forge has no record of. */
  at?: Time;
  /** Who merged or pushed. */
  by?: Login;
  author?: Login;
  title?: string;
  /** The App whose result stood on the head. */
  app?: string;
  order?: Pick<JudgedOrder, "path" | "blob" | "signedBy" | "signature">;
  /** The policy that was in force. */
  policy?: Decision["policy"];
  record?: OrderRecord;
  return?: Omit<JudgedReturn, "done">;
  /** `counted` is absent where the source does not say. */
  verdicts: (Pick<Verdict, "reviewer" | "verdict" | "at"> & { counted?: boolean })[];
}

export interface Audit {
  repository: string;
  /** As messages name it. */
  forge: string;
  since?: Time;
  /** The first moment that is left out. */
  until?: Time;
  /** The file of the policy that was tried in place of those in force. */
  trial?: string;
  /** Set when the forge stopped answering. `since` is then as far back as was read. */
  unfinished?: boolean;
  /** Newest first. */
  rows: Row[];
  /** What limits the audit as a whole, in whole sentences. */
  notes: string[];
}
