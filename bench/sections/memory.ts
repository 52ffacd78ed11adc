import assert from "node:assert/strict";
import { openAppStage } from "../app-stage.ts";
import { rounded } from "../figure.ts";
import { median, times } from "../samples.ts";
import type { Section } from "../section.ts";
import { createRepo, openPull, openStage } from "../stage.ts";

const EVENTS = 20_000;
const INSTALLATIONS = 200;

/** In each wave every installation has one event that changes an answer: an opening, a push, a rejection or an approval. */
export const memory: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  const repos = times(INSTALLATIONS, () => createRepo(github));
  const resident: number[] = [];
  const heap: number[] = [];
  for (let wave = 0; wave < EVENTS / INSTALLATIONS; wave++) {
    const events = repos.map((repo) => {
      const pull = repo.pulls.at(-1);
      if (!pull || wave % 4 === 0) openPull(repo, { commits: 1, reviews: 0 });
      else if (wave % 4 === 1) pull.commit({ "src/retry.ts": `// ${wave}\n` });
      else pull.review("rita", wave % 4 === 2 ? "CHANGES_REQUESTED" : "APPROVED");
      return github.webhooks.last(wave % 4 < 2 ? "pull_request" : "pull_request_review");
    });
    await Promise.all(events.map((event) => stage.deliver(event)));
    await github.until(() => github.log.count("write") >= INSTALLATIONS);
    await stage.app.idle();
    resident.push(stage.megabytes("VmRSS"));
    heap.push((await stage.app.metric("nodejs_heap_size_used_bytes")) / 1e6);
    github.log.clear();
    github.webhooks.events.length = 0;
  }
  assert.equal(await stage.app.metric('ordergate_decisions_total{state="passed",result="written"'), EVENTS / 4);

  const quarter = resident.length / 4;
  const quarters = times(4, (index) => median(resident.slice(index * quarter, (index + 1) * quarter)));
  const name = `peak over ${rounded(EVENTS)} events on ${INSTALLATIONS} installations`;
  yield { name, value: stage.megabytes("VmHWM"), unit: "MB" };
  yield {
    name: "the last quarter's median over the first's",
    value: (quarters[3] ?? NaN) / (quarters[0] ?? NaN),
    unit: "times",
    target: ["at most", 1.1],
    note: `${quarters.map(rounded).join(", ")} MB`,
  };
  // The heap is lowest just after a collection, so a leak would raise these.
  const lows = times(4, (index) => Math.min(...heap.slice(index * quarter, (index + 1) * quarter)));
  const note = `${lows.map(rounded).join(", ")} MB by quarters`;
  yield { name: "the least heap in use in the last quarter", value: lows[3] ?? NaN, unit: "MB", note };
};
