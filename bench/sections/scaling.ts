import { openAppStage } from "../app-stage.ts";
import { rounded } from "../figure.ts";
import { byTurns, median, times } from "../samples.ts";
import type { Section } from "../section.ts";
import { LATENCY_MS, openStage, type PullSize } from "../stage.ts";
import { POLICY } from "../usual-texts.ts";

const ROUNDS = 3;

/** Sets a size up, and gives the trial that times it. */
type Prepare = (size: number) => Promise<() => Promise<number>>;

/** The larger commits, files and order are the most that the gate reads. Each sample is a new pull request. */
export const scaling: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  await stage.warmUp();

  const ofSize =
    (key: keyof PullSize): Prepare =>
    async (size) => {
      const repo = await stage.warmRepo();
      return () => stage.timeNew(repo, 1, { [key]: size });
    };
  const amongOpen: Prepare = async (size) => {
    const repo = await stage.warmRepo();
    times(size, () => stage.stage(repo));
    return () => stage.timeNew(repo);
  };
  const afterPolicyChange: Prepare = (size) =>
    Promise.resolve(async () => {
      const repo = await stage.warmRepo();
      times(size - 1, () => stage.stage(repo));
      repo.commit("main", { ".github/ordergate.yml": `${POLICY}title: sync\n` });
      return stage.timeToGreen(repo.pulls, [github.webhooks.last("push")]);
    });

  const dimensions: [string, number, Prepare][] = [
    ["commits", 25, ofSize("commits")],
    ["reviews", 100, ofSize("reviews")],
    ["files", 300, ofSize("files")],
    ["bytes of order", 26_000, ofSize("orderBytes")],
    ["open pull requests, one judged", 100, amongOpen],
    ["open pull requests, all judged", 15, afterPolicyChange],
  ];
  for (const [what, size, prepare] of dimensions) {
    const trials = { small: await prepare(size), large: await prepare(10 * size) };
    // Latency hides the work, so each is also timed without it.
    for (const latency of [LATENCY_MS, 0]) {
      github.latency = latency;
      const samples = await byTurns(ROUNDS, trials);
      const [small, large] = [median(samples.small), median(samples.large)];
      yield {
        name: latency ? `${rounded(size)} to ${rounded(10 * size)} ${what}` : "  with no added latency",
        value: large / small,
        unit: "times",
        target: latency ? ["at most", 10] : undefined,
        note: `${rounded(small)} to ${rounded(large)} ms; ${github.log.count()} calls for the larger`,
      };
    }
  }
};
