import { unreadDecision } from "../../gate/unmeasured.ts";
import { causeOf } from "../../model/cause-of.ts";
import type { Forge } from "../../platform/facts.ts";
import { judgeTarget } from "./judge-target.ts";
import { outcomeOf } from "./outcome-of.ts";
import type { Judgement, Target } from "../../model/target.ts";

/** The one answer for a commit, from the forge's present state. A failure is an answer too, so this never rejects. */
export async function judgeCommit(forge: Forge, target: Target): Promise<Judgement> {
  try {
    return await judgeTarget(forge, target);
  } catch (error) {
    const decision = unreadDecision({ number: target.pulls[0]?.number, head: target.commit }, causeOf(error));
    return { outcome: outcomeOf(target, [decision], {}), followUps: [], retry: "unreadable" };
  }
}
