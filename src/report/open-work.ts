import type { Colors } from "picocolors/types.ts";
import { actorOf, ACTORS, type Actor, type Decision, type OpenDecision } from "../model/decision.ts";
import type { Time } from "../model/facts.ts";
import { codesOf } from "../model/finding.ts";
import { onlyWarns } from "../model/result.ts";
import { decisionJson } from "./decision-json.ts";
import { describeCost } from "./describe-audit.ts";
import { gridOf } from "./grid.ts";
import { tintOf } from "./terminal.ts";

const HEADINGS: Record<Actor, string> = {
  reviewer: "Waiting for a reviewer",
  coordinator: "Waiting for a coordinator's signature",
  author: "Waiting for its author",
  merger: "Ready to merge",
  unknown: "Could not be judged",
};

const HEAD = ["PULL", "STATE", "AGE", "WAITS FOR"];
const STATE_COLUMN = 1;

/** By who must act, and then the oldest first. */
function inOrder(pulls: OpenDecision[]): OpenDecision[] {
  const rank = ({ decision }: OpenDecision): number => ACTORS.indexOf(actorOf(decision));
  const openedAt = ({ decision }: OpenDecision): number => decision.pull.openedAt ?? 0;
  return pulls.toSorted((one, other) => rank(one) - rank(other) || openedAt(one) - openedAt(other));
}

export function openWorkJson(pulls: OpenDecision[]): object[] {
  return inOrder(pulls).map(({ repository, decision }) => ({
    ...decisionJson(decision),
    repository,
    next: actorOf(decision),
  }));
}

function ageOf({ pull: { openedAt } }: Decision, now: Time): string {
  if (openedAt === undefined) return "";
  const minutes = Math.max(0, Math.floor((now - openedAt) / 60_000));
  if (minutes < 60) return `${minutes}m`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 1440)}d`;
}

function waitedFor(decision: Decision): string {
  const actor = actorOf(decision);
  if (actor === "author") return decision.pull.author ?? "a deleted account";
  if (actor === "merger" || actor === "unknown") return "";
  return decision.waitsFor?.names.join(", ") || "anyone else who can push";
}

function stateOf(decision: Decision): string {
  return onlyWarns(decision) ? `would ${decision.state === "waiting" ? "wait" : "refuse"}` : decision.state;
}

function causeOf({ pull, refusals, unsettled }: Decision): string {
  return unsettled ? (refusals[0]?.message ?? "") : [...(pull.draft ? ["draft"] : []), ...codesOf(refusals)].join(", ");
}

/** `qualified` gives each pull request its repository's name. */
export function openWorkTerminal(
  pulls: OpenDecision[],
  colors: Colors,
  { width, now, qualified }: { width: number; now: Time; qualified: boolean },
): string {
  const cellsOf = ({ repository, decision }: OpenDecision): string[] => [
    `${qualified ? repository : ""}#${decision.pull.number}`,
    stateOf(decision),
    ageOf(decision, now),
    waitedFor(decision),
  ];
  const grid = gridOf([HEAD, ...pulls.map(cellsOf)], width);
  const linesOf = (open: OpenDecision): string[] => {
    const { state, order, pull } = open.decision;
    const tint = tintOf(state, colors);
    const cost = describeCost({ record: order?.record, return: open.decision.return });
    return [
      grid.line(cellsOf(open), { [STATE_COLUMN]: tint }),
      ...grid.below(`${order?.record.task ?? pull.title ?? ""}${cost && ` [${cost}]`}`),
      ...grid.below(causeOf(open.decision), tint),
    ];
  };
  const sorted = inOrder(pulls);
  return ACTORS.flatMap((actor) => {
    const group = sorted.filter(({ decision }) => actorOf(decision) === actor);
    const heading = [colors.bold(`${HEADINGS[actor]} (${group.length})`), colors.dim(grid.line(HEAD))];
    return group.length === 0 ? [] : [...heading, ...group.flatMap(linesOf)].join("\n");
  }).join("\n\n");
}
