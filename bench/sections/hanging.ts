import assert from "node:assert/strict";
import { once } from "node:events";
import { openAppStage } from "../app-stage.ts";
import { times } from "../samples.ts";
import type { Section } from "../section.ts";
import { createRepo, openStage } from "../stage.ts";

const HUNG = 4;
/** More than the server has workers for. */
const EVENTS_EACH = 120;
const BADGES_EACH = 20;
const SAMPLES = 5;

/** Every query of four installations hangs, with their events and badges waiting, while a fifth goes about its work. */
export const hanging: Section = async function* ({ cli }) {
  await using github = await openStage();
  await using stage = await openAppStage(github, cli);
  const healthy = await stage.warmRepo();
  const hung = times(HUNG, () => createRepo(github));
  const staged = hung.map((repo) => times(EVENTS_EACH, () => stage.stage(repo, { commits: 1, files: 1 })));
  const own = times(SAMPLES, () => stage.stage(healthy));
  const badge = async ({ fullName }: typeof healthy, pull: number): Promise<string> =>
    (await fetch(`${stage.app.url}/badge/${fullName}/pull/${pull}.json`)).text();
  for (const repo of hung) await badge(repo, 1);

  const end = new AbortController();
  const ended = once(end.signal, "abort");
  const owners = hung.map(({ owner }) => owner.login);
  github.faults.pause(
    ({ body }) => owners.includes((body.variables as { owner?: string } | undefined)?.owner ?? ""),
    "before",
    () => ended,
  );
  // One after another, so that each takes all the workers that it can.
  for (const events of staged) await Promise.all(events.map(({ event }) => stage.deliver(event)));
  const stalled = Promise.all(hung.flatMap((repo) => times(BADGES_EACH, (index) => badge(repo, index + 2))));

  const slowest = { check: 0, badge: 0 };
  for (const { pull, event } of own) {
    const delivered = performance.now();
    await stage.deliver(event);
    await github.until(() => pull.check()?.conclusion === "success");
    const checked = performance.now();
    assert.match(await badge(healthy, pull.number), /passed/);
    slowest.check = Math.max(slowest.check, checked - delivered);
    slowest.badge = Math.max(slowest.badge, performance.now() - checked);
  }
  assert(staged.flat().every(({ pull }) => !pull.check()));
  end.abort();
  await stalled;

  for (const [what, value] of Object.entries(slowest)) {
    const name = `a healthy installation's slowest ${what}, while ${HUNG} hang`;
    yield { name, value, unit: "ms", target: ["under", 1000] };
  }
};
