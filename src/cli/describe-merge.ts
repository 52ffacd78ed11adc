import type { Colors } from "picocolors/types.js";
import { shortOid } from "../model/finding.ts";
import { blocks, onlyWarns } from "../model/result.ts";
import { describeObserving } from "../report/describe-decision.ts";
import { headline } from "../report/headline.ts";
import { inert } from "../report/escape.ts";
import { renderDecision } from "../report/terminal.ts";
import type { Ending, Plan } from "../engine/merge/merge-pull.ts";

function describeHold(name: string, { decision, below }: Plan, colors: Colors): string[] {
  if (blocks(decision)) return [renderDecision(decision, colors), `${name} was not merged.`];
  const held = below.filter(blocks);
  return [
    ...held.map((one) => `${colors.bold(`#${one.pull.number}`)} ${renderDecision(one, colors)}`),
    `${name} was not merged, since that would also merge ${held.map(({ pull }) => `#${pull.number}`).join(", ")}, under it in its stack.`,
  ];
}

/** What `ordergate merge` did, for a terminal. */
export function describeMerge(name: string, plan: Plan, { result, commit }: Ending, colors: Colors): string {
  if (plan.stop === "held") return describeHold(name, plan, colors).join("\n\n");
  if (plan.stop || result === "moved") {
    return `${name} was not merged, since a head or a target changed after it was judged.\n  Next: run this again to judge it as it is now.`;
  }
  const { decision, below, route, request } = plan;
  const others = below.length > 0 ? `, with ${below.map(({ pull }) => `#${pull.number}`).join(", ")},` : "";
  const what = `${name} at ${shortOid(request.head)}${others}`;
  const base = inert(route.stack?.trunk ?? route.pull.base);
  const dry = result === "dry-run";
  const done =
    request.commit && result !== "queued"
      ? `${dry ? `Would ${request.commit.method}` : "Merged"} ${what} into ${base}${commit ? ` as ${shortOid(commit)}` : ""}.`
      : `${dry ? "Would queue" : "Queued"} ${what} for ${base}.`;
  const message = request.commit && result !== "queued" && `${request.commit.subject}\n\n${request.commit.body}`;
  return [
    `${colors[onlyWarns(decision) ? "yellow" : "green"](inert(headline(decision)))}\n${colors.bold(done)}`,
    message && message.replace(/^(?=.)/gm, "    "),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** What the user may expect of the merge commits and won't get. */
export function caveatsOf(plan: Plan, method: string | undefined, forge: string): string[] {
  if (plan.stop) return [];
  const { decision, below, request } = plan;
  const untitled = (request.commit ? below : [...below, decision]).filter(({ notices }) =>
    notices.some(({ code }) => code === "title-differs"),
  );
  return [
    ...[...below, decision].filter(onlyWarns).map(({ pull, state }) => `#${pull.number}: ${describeObserving(state)}`),
    !request.commit &&
      `The merge queue writes its own message, with no trailers${method ? `, and uses its own method in place of --${method}` : ""}.`,
    !!request.commit &&
      below.length > 0 &&
      `${forge} takes one message for a stack. To give each pull request its own, merge them one by one from the bottom.`,
    ...untitled.map(
      ({ pull }) =>
        `The title of #${pull.number} is not its task, so the task won't be its subject. "title: sync" in the policy mends that.`,
    ),
  ].filter((caveat) => caveat !== false);
}
