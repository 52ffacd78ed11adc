import { judgeCommit } from "../../src/engine/evaluate/judge-commit.ts";
import { publish } from "../../src/engine/reconcile/publish.ts";
import { createForgeCache } from "../../src/forges/github/facts/forge-cache.ts";
import { gatePlatform } from "../../src/forges/github/gate-platform.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { World } from "../situations/world.ts";
import { hostOn } from "./connection.ts";

/** One evaluation and its write, as the host that posts a "check" or a "status". `published` is how the write ended. */
export async function judgeAndPublish(repo, target, { as = "check", cache, force, mayWrite, ...given } = {}) {
  const { connection, self } = hostOn(repo, as);
  const { facts, publisher } = gatePlatform(connection, { self, posts: as, cache });
  const judgement = await judgeCommit(facts, target);
  const host = { written: new Map(), warn() {}, queue: mayWrite && { holdsLock: mayWrite }, ...given };
  const published = judgement.outcome && (await publish(publisher, judgement.outcome, host, { force })).result;
  return { ...judgement, published };
}

/** A new stand-in, and the App's evaluation against it with no process or socket in between. */
export function gateInProcess() {
  const github = new StandIn();
  github.limits.lift();
  const world = new World(github);
  const cache = createForgeCache();

  const judge = (target, options) => judgeAndPublish(world.repo, target, { cache, ...options });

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
