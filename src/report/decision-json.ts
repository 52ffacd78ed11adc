import type { Decision } from "../model/decision.ts";
import { headline } from "./headline.ts";

/** A decision as `--json` prints it. */
export function decisionJson(decision: Decision): object {
  const { state, mode, pull, refusals, notices, order, policy, owed, verdicts, waitsFor, request } = decision;
  return {
    ...{ schema: 1, state, mode, title: headline(decision), pull, refusals, notices },
    record: order?.record,
    order: order && { ...order, record: undefined },
    ...{ policy, owed, verdicts, waitsFor, request },
    return: decision.return,
    subject: decision.subject,
    rounds: decision.rounds,
    override: decision.override,
  };
}
