import { Option } from "commander";
import type { Colors } from "picocolors/types.js";
import {
  carryOut,
  planMerge,
  mergedByTitle,
  type Ending,
  type Plan,
  type ReadyPlan,
} from "../../engine/merge/merge-pull.ts";
import { worstState, type Decision } from "../../model/decision.ts";
import { shortOid } from "../../model/finding.ts";
import { blocks, onlyWarns } from "../../model/result.ts";
import { decisionJson } from "../../report/decision-json.ts";
import { describeObserving } from "../../report/describe-decision.ts";
import { inert } from "../../report/escape.ts";
import { headline } from "../../report/headline.ts";
import { renderDecision } from "../../report/terminal.ts";
import { openPull } from "../connect.ts";
import { withProgress } from "../progress.ts";
import { EXIT, exitCodeOf, GATE_EXITS, type Subcommand } from "../subcommand.ts";

function numbersOf(decisions: Decision[]): string {
  return decisions.map(({ pull }) => `#${pull.number}`).join(", ");
}

function describeHold(name: string, { decision, below }: Plan, colors: Colors): string {
  if (blocks(decision)) return `${renderDecision(decision, colors)}\n\n${name} was not merged.`;
  const held = below.filter(blocks);
  const answers = held.map((one) => `${colors.bold(`#${one.pull.number}`)} ${renderDecision(one, colors)}\n\n`);
  return `${answers.join("")}${name} was not merged, since that would also merge ${numbersOf(held)}, under it in its stack.`;
}

function describeMerge(name: string, plan: Plan, { result, commit }: Ending, colors: Colors): string {
  if (plan.stop === "held") return describeHold(name, plan, colors);
  if (plan.stop || result === "moved") {
    return `${name} was not merged, since a head or a target changed after it was judged.\n  Next: run this again to judge it as it is now.`;
  }
  const { decision, below, route, request } = plan;
  const answer = colors[onlyWarns(decision) ? "yellow" : "green"](inert(headline(decision)));
  const what = `${name} at ${shortOid(request.head)}${below.length > 0 ? `, with ${numbersOf(below)},` : ""}`;
  const base = inert(route.stack?.trunk ?? route.pull.base);
  const dry = result === "dry-run";
  if (!request.commit || result === "queued") {
    return `${answer}\n${colors.bold(`${dry ? "Would queue" : "Queued"} ${what} for ${base}.`)}`;
  }
  const { method, subject, body } = request.commit;
  const done = `${dry ? `Would ${method}` : "Merged"} ${what} into ${base}${commit ? ` as ${shortOid(commit)}` : ""}.`;
  return `${answer}\n${colors.bold(done)}\n\n${`${subject}\n\n${body}`.replace(/^(?=.)/gm, "    ")}`;
}

/** What the user may expect of the merge commits and won't get. */
function caveatsOf(plan: ReadyPlan, method: string | undefined, forge: string): string[] {
  const { decision, below, request } = plan;
  const caveats = [...below, decision]
    .filter(onlyWarns)
    .map(({ pull, state }) => `#${pull.number}: ${describeObserving(state)}`);
  if (!request.commit) {
    const ignored = method ? `, and uses its own method in place of --${method}` : "";
    caveats.push(`The merge queue writes its own message, with no trailers${ignored}.`);
  } else if (below.length > 0) {
    caveats.push(
      `${forge} takes one message for a stack. To give each pull request its own, merge them one by one from the bottom.`,
    );
  }
  for (const { pull, notices } of mergedByTitle(plan)) {
    if (!notices.some(({ code }) => code === "title-differs")) continue;
    caveats.push(
      `The title of #${pull.number} is not its task, so the task won't be its subject. "title: sync" in the policy mends that.`,
    );
  }
  return caveats;
}

export const merge: Subcommand<{ merge?: boolean; squash?: boolean; dryRun?: boolean }> = {
  description:
    "Judge a pull request afresh and, if the gate lets it through, merge that head with the task as the subject. It joins the merge queue where there is one. In a stack, the pull requests under it must pass too. Under `mode: observe` it merges what the gate would hold, and says so.",
  examples: ["ordergate merge acme/widgets#12", "ordergate merge 12 --squash", "ordergate merge 12 --dry-run"],
  exits: {
    ...GATE_EXITS,
    0: "merged or queued",
    1: "refused, or changed after it was judged",
    2: "could not run, or the forge declined",
  },
  configure: (command) =>
    command
      .argument("<pull>", "owner/repo#12, a URL, or in a clone a number")
      .addOption(new Option("--merge", "make a merge commit (the default, where it is allowed)").conflicts("squash"))
      .option("--squash", "squash the commits into one")
      .option("--dry-run", "show the message, and change nothing"),

  async run([reference = ""], { merge, squash, dryRun }, output) {
    const method = squash ? "squash" : merge ? "merge" : undefined;
    const { platform, number, name } = await openPull(reference);
    const plan = await withProgress(`Reading ${name}`, () => planMerge(platform, number, method));
    const notes = plan.stop ? [] : caveatsOf(plan, method, platform.conventions.name);
    const ending: Ending =
      plan.stop || dryRun
        ? { result: plan.stop ?? "dry-run" }
        : await withProgress(`Merging ${name}`, () => carryOut(platform, plan, (note) => notes.push(note)));

    const { decision, below } = plan;
    const request = plan.stop ? undefined : plan.request;
    output.print(
      { ...decisionJson(decision), merge: { ...request?.commit, ...ending, below: below.map(decisionJson) } },
      (colors) => describeMerge(name, plan, ending, colors),
    );
    if (ending.result === "moved") return EXIT.refused;
    for (const note of notes) output.note(inert(note));
    return !plan.stop ? EXIT.passed : exitCodeOf(worstState([decision, ...below]) ?? "refused");
  },
};
