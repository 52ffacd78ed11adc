import { letsMerge, type Decision, type State } from "./decision.ts";
import type { Login, Time } from "./facts.ts";
import { MAX_SIBLINGS } from "./size-limits.ts";
import { digestOf, type Outcome } from "./target.ts";

const MAX_SNAPSHOTS = 3;

/** What a posted result carries for programs, beside its words for people. */
export interface ResultData {
  /** The gate's true answer, whatever colour the forge shows. With several pull requests, the worst of theirs. */
  state: State;
  /** The gate was only observing, so the result held nothing. */
  observed?: boolean;
  /** The pull requests that the commit headed. A fork's can't be looked up from the commit. */
  pulls: number[];
  /** The `baseDigest` of the branch that each of `pulls` was judged for. Absent where results don't keep it. */
  bases?: string[];
  /** Something could not be read, so `pulls` may lack some. */
  unsettled: boolean;
  /** The branch whose merge queue built the commit. */
  queue?: string;
  /** Who let it through: the one who overrode, or those whose approvals counted. Absent where the result doesn't say. */
  accounts?: Login[];
  /** Of the first few pull requests that the commit headed. They show later how each stood at the time. */
  snapshots?: string[];
}

/** One of the gate's results, read back from the forge. */
export interface PastResult extends ResultData {
  id: number;
  at: Time;
  /** Only ever quoted. */
  title: string;
  /** The App or account that posted it. */
  poster: string;
  /** Others than the gate could have posted it. */
  forgeable: boolean;
  /** Version 0.1 posted it, whose rules asked less. */
  legacy: boolean;
}

/** Decisions that share a result may have read two policies, and then the one that enforces counts. */
function isObserving(answer: Decision | Outcome): boolean {
  return ("decisions" in answer ? answer.decisions : [answer]).every(({ mode }) => mode === "observe");
}

/** Whether the gate stands in the way of the merge, which it never does while it only observes. */
export function blocks(answer: Decision | Outcome): boolean {
  return !letsMerge(answer.state) && !isObserving(answer);
}

/** Whether the gate lets through what it would otherwise hold. */
export function onlyWarns(answer: Decision | Outcome): boolean {
  return !letsMerge(answer.state) && isObserving(answer);
}

export function baseDigest(branch: string): string {
  return digestOf(encodeURIComponent(branch));
}

export function resultData(outcome: Outcome): ResultData {
  const { commit, state, decisions, queue } = outcome;
  const pulls = decisions.flatMap(({ pull }) => (pull.head === commit ? (pull.number ?? []) : []));
  const kept = pulls.slice(0, MAX_SIBLINGS).sort((one, other) => one - other);
  const [{ override, verdicts }] = decisions;
  const approvers = verdicts.filter(({ counted, verdict }) => counted && verdict.startsWith("accept"));
  return {
    state,
    observed: isObserving(outcome) || undefined,
    pulls: kept,
    bases: kept.map((number) => baseDigest(decisions.find(({ pull }) => pull.number === number)?.pull.base ?? "")),
    unsettled: decisions.some((decision) => decision.unsettled) || pulls.length > MAX_SIBLINGS,
    queue,
    snapshots: decisions
      .flatMap(({ pull, snapshot }) => (pull.head === commit && snapshot) || [])
      .slice(0, MAX_SNAPSHOTS),
    accounts: override ? [override.by] : decisions.length === 1 ? approvers.map(({ reviewer }) => reviewer) : undefined,
  };
}
