import { judgeCommit } from "../../src/engine/evaluate/judge-commit.ts";
import { createForgeCache } from "../../src/forges/github/facts/forge-cache.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { publish } from "../../src/forges/github/results/publish.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { World } from "../situations/world.ts";
import { hostOn } from "./connection.ts";

/** A new stand-in, and the App's evaluation against it with no process or socket in between. */
export function gateInProcess() {
  const github = new StandIn();
  github.limits.lift();
  const world = new World(github);
  const cache = createForgeCache();

  async function judge(target, { as = "check", ...options } = {}) {
    const { connection, self } = hostOn(world.repo, as);
    const judgement = await judgeCommit(createForge(connection, { self, posts: as, cache }), target);
    const published = judgement.outcome && (await publish(connection, judgement.outcome, { as, ...options }));
    return { ...judgement, published };
  }

  async function judgePull(pull, options) {
    const judgement = await judge(
      { commit: pull.head.oid, pulls: [{ number: pull.number, branch: pull.branch }] },
      options,
    );
    return { ...judgement, decision: judgement.outcome.decisions.find((one) => one.pull.number === pull.number) };
  }

  return { github, world, judge, judgePull };
}

export const codesOf = (findings) => findings.map(({ code }) => code).sort();

export const CONCLUSIONS = {
  passed: "success",
  exempt: "neutral",
  overridden: "neutral",
  waiting: "action_required",
  refused: "failure",
};
