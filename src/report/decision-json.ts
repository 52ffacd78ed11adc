import type { Decision } from "../model/decision.ts";
import type { OrderRecord } from "../model/record.ts";
import { headline } from "./headline.ts";

export interface DecisionJson extends Omit<Decision, "order" | "retitle" | "unsettled"> {
  schema: 1;
  title: string;
  record?: OrderRecord;
  order?: Omit<NonNullable<Decision["order"]>, "record">;
}

/** A decision as `--json` prints it. */
export function decisionJson(decision: Decision): DecisionJson {
  const { state, mode, waitsFor, request, pull, refusals, notices, policy, owed, verdicts, subject, rounds, override } =
    decision;
  const { record, ...order } = decision.order ?? { record: undefined };
  return {
    schema: 1,
    state,
    mode,
    title: headline(decision),
    pull,
    refusals,
    notices,
    record,
    order: "path" in order ? order : undefined,
    policy,
    owed,
    verdicts,
    waitsFor,
    request,
    return: decision.return,
    subject,
    rounds,
    override,
  };
}
