import type { OrderKey, OrderRecord } from "./record.ts";
import type { Login, PolicyFacts, Pull, Time } from "./facts.ts";
import type { Figures, ReturnRecord, Section } from "./return.ts";
import type { Policy } from "./policy.ts";
import type { Finding } from "./finding.ts";

/** From best to worst. */
export const STATES = ["passed", "exempt", "overridden", "waiting", "refused"] as const;

export type State = (typeof STATES)[number];

export function worstState(answers: { state: State }[]): State | undefined {
  return STATES.findLast((state) => answers.some((answer) => answer.state === state));
}

export function letsMerge(state: State): boolean {
  return state !== "waiting" && state !== "refused";
}

/** One account's newest word on the pull request, and what the gate made of it. */
export interface Verdict {
  reviewer: Login;
  verdict: "accept" | "accept-with-conditions" | "reject" | "dismissed";
  counted: boolean;
  /** Why it did or didn't count, as a phrase. */
  why: string;
  /** The earlier pull request of the branch on which it was given. */
  pull?: number;
  /** When the review was submitted. */
  at?: Time;
  /** For a stale approval, the forge's page of what has changed since. */
  changesUrl?: string;
}

/** Who must act next, where that isn't the author. */
export interface WaitsFor {
  act: "verdict" | "signature";
  /** Logins and teams whose act would count. With none, it is any person who can push. */
  names: string[];
  /** Those whose act would not count, though they can push or are in one of the teams. */
  except: Login[];
}

export interface JudgedOrder {
  path: string;
  blob: string;
  record: OrderRecord;
  absent: OrderKey[];
  /** Keys that were compared with the pull request and found true. The others are only declared, or refused. */
  measured: OrderKey[];
  /** The coordinator whose signature covers it. */
  signedBy?: Login;
  /** `secondParty` is false when the signer opened the pull request, or asked a bot for it. */
  signature?: { by: Login; how: "commit" | "review"; secondParty: boolean };
  /** Work had been committed before the first version of the order was. */
  late?: true;
  /** Its definition of done. */
  done?: Section;
}

/** What the returns say was done. No figure is lower than one that an earlier version of the return gave. */
export interface JudgedReturn {
  path: string;
  /** Absent when the head has no return. The figures are then those of earlier versions. */
  blob?: string;
  /** Of the present order. It is empty when only earlier rounds have a return. */
  record: ReturnRecord;
  figures: "reported" | "attested";
  attestedBy?: Login;
  /** The answer to the order's definition of done. */
  done?: Section;
  /** Over every order of the pull request that has a return. A sum is absent when no round gives that figure. */
  total: Pick<Figures, "spent-usd" | "elapsed"> & Pick<OrderRecord, "cap-usd" | "wall"> & { rounds: number };
}

/** The line with which a review signs an order. */
export function signatureLine(blob: string): string {
  return `- order: ${blob}`;
}

export interface Decision {
  /** The true answer, in either mode. */
  state: State;
  /** It is `observe` only when a valid policy says so. */
  mode: Policy["mode"];
  /** `number` and `title` are absent for a local checkout. The branches are absent when nothing could be read. */
  pull: Pick<Pull, "number" | "title" | "url" | "author" | "draft" | "openedAt"> & {
    head: string;
    branch?: string;
    base?: string;
  };
  /** A digest of what the diff was made from, which a result records. */
  snapshot?: string;
  /** Everything that holds the merge, lacking verdicts included. Empty exactly when the state lets it through. */
  refusals: Finding[];
  notices: Finding[];
  order?: JudgedOrder;
  return?: JudgedReturn;
  policy?: Pick<PolicyFacts, "source" | "location" | "blob">;
  /** `because` lists what asks for verdicts, as phrases. */
  owed: { count: number; because: string[] };
  verdicts: Verdict[];
  waitsFor?: WaitsFor;
  /** The logins and teams from whom a review should be requested. Never empty. */
  request?: string[];
  /** The order's rounds in this pull request, oldest first, when they have more than one task. */
  rounds?: Pick<OrderRecord, "task" | "reason">[];
  /** The merge commit's subject: the first round's task, cut at a word when it is too long. Absent when the task is unsafe. */
  subject?: string;
  /** The title that the pull request should be given, under `title: sync`. */
  retitle?: string;
  override?: { by: Login; reason: string; overruled: Finding[] };
  /** Something could not be read, so the same evaluation may give another answer later. */
  unsettled: boolean;
}

/** In the order in which `status` lists them. */
export const ACTORS = ["reviewer", "coordinator", "author", "merger", "unknown"] as const;

export type Actor = (typeof ACTORS)[number];

/** An open pull request, judged. */
export interface OpenDecision {
  /** `owner/name`. */
  repository: string;
  decision: Decision;
}

/** Who must act next. A draft is its author's, unless its order is yet to be signed. */
export function actorOf({ state, unsettled, waitsFor, pull }: Decision): Actor {
  if (unsettled) return "unknown";
  if (waitsFor?.act === "signature") return "coordinator";
  if (pull.draft) return "author";
  if (waitsFor) return "reviewer";
  return letsMerge(state) ? "merger" : "author";
}
