import type { Colors } from "picocolors/types.js";
import type { Outcome } from "../../agents/supervise.ts";
import { shortOid } from "../../model/finding.ts";
import type { Ending } from "../../model/return.ts";
import { clipped, inert } from "../../report/escape.ts";
import type { Kept } from "./keep-work.ts";
import { reissue, type Plan } from "./plan-run.ts";
import type { Pushed } from "./push-run.ts";
import { describeUse } from "./show-meter.ts";

const HEADLINES: Record<Ending, string> = {
  done: "Done",
  "cap-usd": "Stopped at the cap",
  wall: "Stopped at the wall",
  failed: "Failed",
};

export interface Run {
  plan: Plan;
  outcome: Outcome;
  kept: Kept;
  /** The settings of git's that changed while the agent ran. */
  settings: string[];
  push?: Pushed;
}

/** What went wrong, each with its next step. */
function problemsOf({
  plan,
  outcome: { ended, cause, denied },
  kept,
  settings,
  push,
}: Run): { message: string; next?: string }[] {
  const allow = denied && `to allow ${denied.what}, run it again with \`-- ${denied.args}\`.`;
  return [
    cause !== undefined && { message: clipped(cause, 500), next: allow },
    (ended === "cap-usd" || ended === "wall") && {
      message: `The order's "${ended}" is used up.`,
      next: `have the work reviewed as it stands${push?.pull ? ", by marking the pull request as ready" : ""}. Or ${reissue(plan)}`,
    },
    kept.orderChanged && {
      message: `The agent changed the order${push ? ", so nothing was pushed" : ""}.`,
      next: `put ${plan.order.path} back as the blob ${plan.order.blob}, remove any other order, and commit.`,
    },
    settings.length > 0 && {
      message: `Git's settings changed during the run, in what git starts or where it pushes: ${clipped(settings.join(", "), 500)}.`,
      next: "undo what you did not change yourself, before any other git command here. `git config --list --show-origin` shows where each stands.",
    },
    push?.error,
  ].filter((problem) => !!problem);
}

function warningsOf({ outcome: { caveat, denied, cause }, kept, push }: Run): string[] {
  const refused = denied && !cause && `The agent was denied ${denied.what}. \`-- ${denied.args}\` would allow it.`;
  return [caveat, refused, ...kept.warnings, ...(push?.warnings ?? [])].filter((text) => typeof text === "string");
}

export function succeeded(run: Run): boolean {
  return problemsOf(run).length === 0;
}

export function runJson(run: Run): object {
  const { plan, kept, push: { pushed = false, pull, attested = false, ready = false } = {} } = run;
  const { commit, orderChanged } = kept;
  return {
    schema: 1,
    started: true,
    order: { path: plan.order.path, blob: plan.order.blob },
    return: { path: plan.returnPath, blob: kept.returnBlob, record: kept.figures },
    ...{ commit, orderChanged, pushed, pull, attested, ready },
    problems: problemsOf(run),
    warnings: warningsOf(run),
  };
}

export function describeRun(run: Run, colors: Colors): string {
  const { plan, outcome, kept, push } = run;
  const use = describeUse(plan.order.record, kept.figures["spent-usd"], kept.figures.elapsed?.seconds ?? 0);
  const deeds = ["Pushed", push?.attested && "attested the return", push?.ready && "marked the pull request as ready"];
  return [
    colors.bold((succeeded(run) ? colors.green : colors.red)(`${HEADLINES[outcome.ended]}: ${use}.`)),
    `Committed the work and ${inert(plan.returnPath)} as ${shortOid(kept.commit)}.`,
    push?.pushed && `${new Intl.ListFormat("en").format(deeds.filter((deed) => typeof deed === "string"))}.`,
    push?.pull && inert(push.pull.url),
    ...warningsOf(run).map((warning) => colors.yellow(inert(warning))),
    ...problemsOf(run).map(({ message, next }) => inert(message) + (next ? `\n  Next: ${inert(next)}` : "")),
  ]
    .filter(Boolean)
    .join("\n");
}
