import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rounded } from "../figure.ts";
import { byTurns, median } from "../samples.ts";
import type { Section } from "../section.ts";
import { createRepo, openPull, openStage } from "../stage.ts";
import { nameOfNode, timeBareNode, timeProcess } from "../time-process.ts";

const ROUNDS = 15;

/** The Action's bundle as a runner starts it, with the job's token, on a usual pull request. */
export const action: Section = async function* ({ bundle, scratch, nodes }) {
  const script = join(bundle, "action", "index.js");
  yield { name: "bundle", value: statSync(script).size, unit: "bytes" };

  await using github = await openStage();
  function file(name: string, text = ""): string {
    writeFileSync(join(scratch, name), text);
    return join(scratch, name);
  }
  for (const node of nodes) {
    const repo = createRepo(github);
    const whole: number[] = [];
    async function timeToRequest(): Promise<number> {
      const pull = openPull(repo);
      const env = {
        GITHUB_API_URL: github.url,
        GITHUB_REPOSITORY: repo.fullName,
        GITHUB_EVENT_NAME: "pull_request_target",
        GITHUB_EVENT_PATH: file("event.json", JSON.stringify(github.webhooks.last("pull_request").payload)),
        GITHUB_OUTPUT: file("output"),
        GITHUB_STEP_SUMMARY: file("summary"),
        "INPUT_GITHUB-TOKEN": github.jobToken(repo),
      };
      github.log.clear();
      const started = performance.now();
      whole.push(await timeProcess([script], { scratch, node, env }));
      assert.equal(pull.status()?.state, "success");
      return (github.log.requests[0]?.startedAt ?? NaN) - started;
    }
    const samples = await byTurns(ROUNDS, { bare: () => timeBareNode({ scratch, node }), first: timeToRequest });
    const bare = median(samples.bare);
    yield {
      name: `${nameOfNode(node)}: first request, over bare Node`,
      value: median(samples.first) - bare,
      unit: "ms",
      target: ["at most", 300],
      note: `bare Node ${rounded(bare)}`,
    };
    yield { name: "  from start to exit", value: median(whole), unit: "ms", note: `${github.log.count()} calls` };
  }
};
