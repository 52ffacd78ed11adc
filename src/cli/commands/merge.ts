import { Option } from "commander";
import { carryOut, planMerge, type Ending } from "../../engine/merge/merge-pull.ts";
import { worstState } from "../../model/decision.ts";
import { decisionJson } from "../../report/decision-json.ts";
import { inert } from "../../report/escape.ts";
import { openPull } from "../connect.ts";
import { EXIT, exitCodeOf, GATE_EXITS } from "../exit-code.ts";
import { caveatsOf, describeMerge } from "../describe-merge.ts";
import { withProgress } from "../progress.ts";
import type { Subcommand } from "../subcommand.ts";

interface Options {
  merge?: boolean;
  squash?: boolean;
  dryRun?: boolean;
}

export const merge: Subcommand<Options> = {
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
    const notes = caveatsOf(plan, method, platform.conventions.name);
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
