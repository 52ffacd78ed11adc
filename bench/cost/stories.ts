import assert from "node:assert/strict";
import type { Pull } from "../../stand-in/model/pull.ts";
import type { Repository } from "../../stand-in/model/repository.ts";
import { StandIn } from "../../stand-in/stand-in.ts";
import { times } from "../samples.ts";
import { createRepo, openPull } from "../stage.ts";
import { startClockedApp, type ClockedApp } from "./clocked-app.ts";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** The most that begin within one hour. */
const SWEEPS_AN_HOUR = 13;

/** A repository whose approved pull requests the App has judged, with GitHub's limits on. */
export interface Served {
  github: StandIn;
  repo: Repository;
  pulls: Pull[];
  app: ClockedApp;
  close(): Promise<void>;
}

export function openSmallPulls(repo: Repository, count: number): Pull[] {
  return times(count, () => openPull(repo, { commits: 1, files: 1, orderBytes: 600 }));
}

export async function serveOpenPulls(count: number): Promise<Served> {
  const github = new StandIn();
  await github.listen();
  const repo = createRepo(github);
  const pulls = openSmallPulls(repo, count);
  const lookMs = 100 + count / 10;
  // The first sweep is only the setting, so it is not held to the hour's limit.
  const { hourly } = github.limits;
  github.limits.hourly = 1e6;
  let app = await startClockedApp(github, lookMs);
  await app.stop();
  github.limits.hourly = hourly;
  github.limits.reset();
  // Another server has spent nothing. The turns that its start makes up for are over by its second sweep.
  app = await startClockedApp(github, lookMs);
  await app.nextSweep();
  return { github, repo, pulls, app, close: () => app.stop().then(() => github.close()) };
}

/** The GraphQL points that `act` leads to, by GitHub's formula. */
export async function pointsOf(github: StandIn, act: () => Promise<unknown>): Promise<number> {
  const { refused } = github.limits;
  github.log.clear();
  await act();
  assert.equal(github.limits.refused, refused);
  return github.log.requests.reduce((sum, { cost = 0 }) => sum + cost, 0);
}

export function idleHour({ github, app }: Served): Promise<number> {
  return pointsOf(github, async () => {
    for (let sweep = 0; sweep < SWEEPS_AN_HOUR; sweep++) await app.nextSweep();
    assert.equal(github.log.count("GET /installation/repositories"), SWEEPS_AN_HOUR);
  });
}

/** Minutes until each of the pull requests is held, when no event is delivered and a sweep has only just ended. */
export async function minutesToRepair({ github, app }: Served, pulls: Pull[], change: () => void): Promise<number> {
  await app.nextSweep();
  assert(pulls.every((pull) => pull.check()?.conclusion === "success"));
  github.webhooks.intercept = () => "drop";
  change();
  const started = Date.now();
  while (pulls.some((pull) => [undefined, "success"].includes(pull.check()?.conclusion ?? undefined))) {
    assert(Date.now() - started < 24 * HOUR_MS, "It was not repaired in a day.");
    await app.nextSweep();
  }
  return (Date.now() - started) / MINUTE_MS;
}

/** A push, a review, a dismissal and a retarget, of the last four pull requests. */
export function repairLostEvents(served: Served): Promise<number> {
  const four = served.pulls.slice(-4) as [Pull, Pull, Pull, Pull];
  const [pushed, rejected, dismissed, retargeted] = four;
  return minutesToRepair(served, four, () => {
    pushed.commit({ "src/more.ts": "unreviewed\n" });
    rejected.requestChanges("rita");
    dismissed.reviews[0]?.dismiss();
    served.repo.push("release", "main");
    retargeted.retarget("release");
  });
}

/** The reviewer leaves the team that the policy names, which shows on no pull request. Every one must be held. */
export async function repairUntracedChange(served: Served): Promise<number> {
  const { github, repo, app } = served;
  const name = `${repo.owner.login}/reviewers`;
  github.webhooks.intercept = () => undefined;
  const team = github.createTeam(name, ["rita", "ravi"]);
  repo.commit("main", { ".github/ordergate.yml": `review:\n  reviewers: [${name}]\n` });
  await app.settle();
  await app.nextSweep();
  const passing = served.pulls.filter((pull) => pull.check()?.conclusion === "success");
  assert(passing.length >= served.pulls.length - 4);
  return minutesToRepair(served, passing, () => team.members.delete(github.account("rita")));
}

/** Points for each entry, when the pull requests join the queue one after another, or all at once. */
export async function fillQueue({ github, repo, pulls, app }: Served, atOnce: boolean): Promise<number> {
  const queue = repo.queue("main");
  const points = await pointsOf(github, async () => {
    for (const pull of pulls) {
      pull.enqueue();
      if (!atOnce) await app.settle();
    }
    await app.settle();
  });
  assert(queue.entries.every(({ head }) => repo.check(head)?.conclusion === "success"));
  return points / pulls.length;
}

/** Points for a stranger's comment on the first pull request in the queue. */
export function commentOnQueued({ github, pulls, app }: Served): Promise<number> {
  return pointsOf(github, () => {
    pulls[0]?.review("stranger", "COMMENTED", { body: "Looks fine to me." });
    return app.settle();
  });
}

/** Pull requests that were approved and then rebased, which are the dearest to judge. */
export function openRebasedPulls(repo: Repository, count: number): Pull[] {
  const pulls = openSmallPulls(repo, count);
  repo.commit("main", { "docs/news.md": "news\n" });
  for (const pull of pulls) pull.rebase();
  return pulls;
}

/**
 * Calls for one pull request that is opened, pushed to, approved, rebased, updated and merged. The base moves by other
 * pull requests' merges, whose own calls are not counted.
 */
export async function dayOfPull(repo: Repository, idle: () => Promise<void>): Promise<number> {
  const { github } = repo;
  let calls = 0;
  async function step<T>(act: () => T): Promise<T> {
    await idle();
    github.log.clear();
    const result = act();
    await idle();
    calls += github.log.count();
    return result;
  }
  function moveBase(): void {
    const name = `docs/${github.nextId()}.md`;
    repo.open(name, { files: { [name]: "news\n" } }).merge();
  }
  moveBase();
  const pull = await step(() => openPull(repo, { commits: 1, reviews: 0 }));
  await step(() => pull.commit({ "src/more.ts": "more\n" }));
  await step(() => pull.approve("rita"));
  for (const follow of [() => pull.rebase(), () => pull.updateBranch()]) {
    moveBase();
    await step(follow);
    assert.equal(pull.status()?.state ?? pull.check()?.conclusion, "success");
  }
  await step(() => pull.merge());
  return calls;
}
