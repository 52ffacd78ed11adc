import { judgeCommit } from "../../src/engine/evaluate/judge-commit.ts";
import { createForge } from "../../src/forges/github/facts/forge.ts";
import { createPublisher } from "../../src/forges/github/results/publish.ts";
import { clientWith } from "../../stand-in/connect.ts";
import type { Pull } from "../../stand-in/model/pull.ts";
import type { Repository } from "../../stand-in/model/repository.ts";
import type { Figure } from "../figure.ts";
import { byTurns, median } from "../samples.ts";
import type { Section } from "../section.ts";
import { createRepo, LATENCY_MS, openPull, openStage, type PullSize } from "../stage.ts";
import { timeProcess } from "../time-process.ts";

const PULLS: Record<string, PullSize> = {
  "a usual pull request": {},
  "250 commits, 3,000 files, 1,000 reviews": { commits: 250, files: 3000, reviews: 1000 },
};

/** Posts the check as the App would, without its process or the latency. */
async function gate(pull: Pull): Promise<void> {
  const { repo, number, branch, head } = pull;
  const { github, owner, name } = repo;
  const octokit = clientWith(github.fetch, github.installationToken(repo));
  const connection = { octokit, owner: owner.login, name };
  github.latency = 0;
  const { outcome } = await judgeCommit(createForge(connection), { commit: head.oid, pulls: [{ number, branch }] });
  if (outcome) await createPublisher(connection, "check").draft(outcome, {}).gate.post();
  github.latency = LATENCY_MS;
  github.limits.reset();
}

/** The commands that call GitHub, each from start to exit. */
export const remote: Section = async function* ({ cli, scratch }) {
  await using github = await openStage();
  const env = { GITHUB_API_URL: github.url, GH_TOKEN: github.userToken() };

  async function measure(name: string, rounds: number, prepare: () => Promise<string[]>): Promise<Figure> {
    const { ms } = await byTurns(rounds, {
      async ms() {
        const args = await prepare();
        github.log.clear();
        return timeProcess([cli, ...args], { scratch, env });
      },
    });
    const points = github.log.filter().reduce((sum, { cost = 0 }) => sum + cost, 0);
    return { name, value: median(ms), unit: "ms", note: `${github.log.count()} calls, ${points} points` };
  }

  for (const [what, size] of Object.entries(PULLS)) {
    for (const command of ["check", "merge"]) {
      yield await measure(`${command}: ${what}`, 3, async () => {
        const pull = openPull(createRepo(github), size);
        await gate(pull);
        return [command, `${pull.repo.fullName}#${pull.number}`];
      });
    }
  }

  async function withMerges(count: number): Promise<Repository> {
    const repo = createRepo(github);
    for (let index = 0; index < count; index++) {
      const pull = openPull(repo);
      await gate(pull);
      pull.merge({ method: index % 2 ? "merge" : "squash" });
    }
    return repo;
  }
  for (const count of [10, 1000]) {
    const repo = await withMerges(count);
    const audit = (): Promise<string[]> => Promise.resolve(["audit", repo.fullName]);
    yield await measure(`audit: ${count} merges`, 1, audit);
    yield { name: "  its calls", value: github.log.count(), unit: "", target: ["at most", 60] };
    for (const { head } of repo.pulls) repo.checks(head).suites.length = 0;
    yield await measure(`audit: ${count} merges whose checks have expired`, 1, audit);
    yield { name: "  its calls", value: github.log.count(), unit: "", target: ["at most", 60] };
  }
};
