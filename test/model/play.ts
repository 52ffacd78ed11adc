import type { Commit } from "../../stand-in/git/objects.ts";
import type { Pull } from "../../stand-in/model/pull.ts";
import { Rejection } from "../../stand-in/model/rejection.ts";
import { excuseHold } from "./excuses.ts";
import { createHost } from "./host.ts";
import { rule, type Ruling } from "./rules.ts";
import type { Scenario, Step } from "./scenarios.ts";
import { takeStep } from "./take-step.ts";
import { BRANCH, World } from "./world.ts";

/** What stood on a head once the gate had come to rest, beside what the rules say of it. */
export interface Observation {
  /** How many steps had been taken. */
  after: number;
  green: boolean;
  codes: string[];
  ruling: Ruling;
  /** Everyone whose approval stood has just approved the present head. */
  renewed: boolean;
  /** Why the gate may hold what the rules pass, where it does and there is a known reason. */
  excuse?: string;
}

function attempt(world: World, step: Step) {
  try {
    return takeStep(world, step);
  } catch (error) {
    if (error instanceof Rejection) return world.pull;
    throw error;
  } finally {
    world.note();
  }
}

export async function play(scenario: Scenario) {
  const world = new World(scenario);
  const { github, repo } = world;
  const as = scenario.start.asStatus ? "status" : "check";
  const deliver = createHost(repo, as);
  const codes = new Map<string, string[]>();
  const observations: Observation[] = [];

  const isGreen = (head: Commit) =>
    as === "status"
      ? repo.status(head)?.state === "success"
      : ["success", "neutral", "skipped"].includes(repo.check(head)?.conclusion ?? "");

  async function hear({ head, number, branch }: Pull, previous?: Commit) {
    const target = { commit: head.oid, pulls: [{ number, branch }], previous: previous?.oid };
    const logs = [...new Set([repo, world.pull.headRepo])].map(({ activity }) => activity);
    const whole = logs.map((log) => [...log]);
    const { laggingLog, headLogHidden } = scenario.quirks;
    for (const log of logs) {
      const shown = log
        .slice(0, laggingLog ? -1 : undefined)
        .filter((move) => !headLogHidden || move.branch !== BRANCH);
      log.splice(0, Infinity, ...shown);
    }
    await deliver(target, (commit, found) => {
      codes.set(commit, found);
      for (const pull of world.open) if (pull.head.oid === commit) world.truthOf(pull).answeredAt ??= github.clock.now;
    });
    logs.forEach((log, index) => log.splice(0, Infinity, ...(whole[index] ?? [])));
  }

  function observe(after: number, renewed = false) {
    for (const head of new Set(world.open.map((pull) => pull.head))) {
      const pulls = world.open.filter((pull) => pull.head === head).map((pull) => world.truthOf(pull));
      const rulings = pulls.map((pull) => rule(world.truth, pull));
      const ruling = rulings.find(({ earned }) => !earned) ?? (rulings[0] as Ruling);
      const green = isGreen(head);
      const found = codes.get(head.oid) ?? [];
      const excuse = ruling.earned && !green ? excuseHold(scenario, world, pulls, found) : undefined;
      observations.push({ after, green, codes: found, ruling, excuse, renewed: renewed && head === world.pull.head });
    }
  }

  if (scenario.quirks.busySeconds) github.clock.hold();
  if (scenario.steps.length === 0) {
    await hear(world.pull);
    observe(0);
  }
  for (const [index, step] of scenario.steps.entries()) {
    const [before, alone] = [world.pull.head, world.open.length === 1];
    const named = attempt(world, step);
    if (index % 3 === 2) github.clock.advance(1);
    if (world.pull.state !== "OPEN") break;
    // Most deliveries are dropped, which is both harder and quicker. Those that test what an approval covers are not.
    const telling = () =>
      ["stale approval", "carried approval"].includes(rule(world.truth, world.truthOf(world.pull)).by);
    if (step.heard || !alone || world.open.length > 1 || index === scenario.steps.length - 1 || telling()) {
      await hear(named, world.pull.head === before ? undefined : before);
      // A change to a base or to who may push concerns every open pull request.
      const ownEvent = ![
        "move base",
        "rewind base",
        "base takes a commit",
        "demote",
        "rebase",
        "update",
        "order",
      ].includes(step.do);
      if (!ownEvent) for (const other of world.open) if (other.head !== named.head) await hear(other);
      observe(index + 1);
    }
    github.lags.clear();
  }

  // Whatever has happened, the next step that the check gives for a stale approval must work.
  const { pull } = world;
  if (pull.state === "OPEN" && codes.get(pull.head.oid)?.includes("review-verdict-stale")) {
    github.clock.advance(1);
    const approvals = world.truthOf(pull).reviews.filter(({ state }) => state === "APPROVED");
    for (const by of new Set(approvals.map((review) => review.by))) world.review(by, "APPROVED");
    await hear(pull);
    observe(scenario.steps.length, true);
  }
  return observations;
}
