import { shortOid } from "../../model/finding.ts";
import type { Ending } from "../../model/return.ts";
import { clipped, inert } from "../../report/escape.ts";
import { EXIT, type ExitCode } from "../subcommand.ts";
import { describeProblem, type Output, type Problem } from "../output.ts";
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

export function reportRun(output: Output, plan: Plan, kept: Kept, push?: Pushed): ExitCode {
  const { order, returnPath } = plan;
  const { outcome, commit, figures, orderChanged } = kept;
  const { pushed = false, pull, attested = false, ready = false } = push ?? {};
  const problems = problemsOf(plan, kept, push);
  const { caveat, denied, cause } = outcome;
  const denial = denied && !cause && `The agent was denied ${denied.what}. \`-- ${denied.args}\` would allow it.`;
  const warnings = [caveat, denial, ...kept.warnings, ...(push?.warnings ?? [])].filter(
    (text) => typeof text === "string",
  );

  const files = {
    order: { path: order.path, blob: order.blob },
    return: { path: returnPath, blob: kept.returnBlob, record: figures },
  };
  const result = { started: true, ...files, commit, orderChanged, pushed, pull, attested, ready, problems, warnings };
  const use = describeUse(order.record, figures["spent-usd"], figures.elapsed?.seconds ?? 0);
  const deeds = ["Pushed", attested && "attested the return", ready && "marked the pull request as ready"];
  output.print(result, (colors) => [
    colors.bold(colors[problems.length > 0 ? "red" : "green"](`${HEADLINES[outcome.ended]}: ${use}.`)),
    `Committed the work and ${inert(returnPath)} as ${shortOid(commit)}.`,
    pushed && `${new Intl.ListFormat("en").format(deeds.filter((deed) => deed !== false))}.`,
    pull && inert(pull.url),
    ...warnings.map((warning) => colors.yellow(inert(warning))),
    ...problems.map(describeProblem),
  ]);
  return problems.length > 0 ? EXIT.refused : EXIT.passed;
}

function problemsOf({ order }: Plan, { outcome, orderChanged, settings }: Kept, push?: Pushed): Problem[] {
  const { ended, cause, denied } = outcome;
  return [
    cause !== undefined && {
      message: clipped(cause, 500),
      next: denied && `to allow ${denied.what}, run it again with \`-- ${denied.args}\`.`,
    },
    (ended === "cap-usd" || ended === "wall") && {
      message: `The order's "${ended}" is used up.`,
      next: `have the work reviewed as it stands${push?.pull ? ", by marking the pull request as ready" : ""}. Or ${reissue(order)}`,
    },
    orderChanged && {
      message: `The agent changed the order${push ? ", so nothing was pushed" : ""}.`,
      next: `put ${order.path} back as the blob ${order.blob}, remove any other order, and commit.`,
    },
    settings.length > 0 && {
      message: `Git's settings changed during the run, in what git starts or where it pushes: ${clipped(settings.join(", "), 500)}.`,
      next: "undo what you did not change yourself, before any other git command here. `git config --list --show-origin` shows where each stands.",
    },
    push?.problem,
  ].filter((problem) => !!problem);
}
