import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { readMergesBadge, readPullBadge } from "../engine/badges.ts";
import type { Access, ForgeApp, Heard, ListedRepository } from "../platform/app.ts";
import type { GatePlatform } from "../platform/platform.ts";
import type { Badge } from "../report/badge.ts";
import type { Log } from "./create-log.ts";
import { repositoryName } from "./jobs/job.ts";

interface BadgeQuestion {
  owner: string;
  name: string;
  /** Absent for the repository's badge. */
  pull?: number;
  signed: boolean;
}

export interface BadgeSource {
  /** Gives nothing for what does not exist, may not be shown or can't be read. */
  read(question: BadgeQuestion): Promise<Badge | undefined>;
  /** Drops what an event has put out of date. Another replica, or a lost delivery, leaves that to time. */
  forget(app: ForgeApp, heard: Heard): void;
}

const MINUTE = 60_000;
/** How long a read that gave nothing keeps others from trying. */
const FAILURE_MS = 10_000;
/** For each installation, so that one whose calls hang stalls only its own badges. */
const READS = { atOnce: 8, waiting: 200 };

/** A list lasts at least a minute for each page that it took, so that none costs over 60 calls an hour. */
const listLife = (size: number): number => MINUTE * Math.max(5, Math.floor(size / 100) + 1);

/**
 * Anyone can ask for a badge, so no request leads to a call of its own. Names are looked up in lists, which leaves a
 * made-up one and a private one alike in cost and in time, and the rest is read on the badges' part of the budget.
 */
export function badgeSource(apps: ForgeApp[], log: Log): BadgeSource {
  const reads = new LRUCache<string, Promise<unknown>>({ max: 20_000 });
  // What is read of a repository is kept under a serial, so that a new serial drops all of it.
  let lastSerial = 0;
  const serials = new LRUCache<string, number>({ max: 5000, memoMethod: () => ++lastSerial });
  const queues = new LRUCache<string, PQueue>({
    max: 1000,
    memoMethod: () => new PQueue({ concurrency: READS.atOnce }),
  });

  /** One read for all who ask while it runs, and for its life. Nothing is served past that, even when the next fails. */
  function shared<T>(
    key: string,
    lifeOf: (value: T) => number,
    read: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const known = reads.get(key) as Promise<T | undefined> | undefined;
    if (known) return known;
    const started = performance.now();
    const reading: Promise<T | undefined> = read()
      .catch((err: unknown) => void log.warn({ err }, "A badge could not be read"))
      .then((value) => {
        const ttl = value === undefined ? FAILURE_MS : Math.round(lifeOf(value) - (performance.now() - started));
        // One that was forgotten meanwhile may be from before the change.
        if (reads.peek(key) === reading) reads.set(key, reading, { ttl: Math.max(1, ttl) });
        return value;
      });
    reads.set(key, reading);
    return reading;
  }

  async function readOn(app: ForgeApp, question: BadgeQuestion): Promise<Badge | undefined> {
    const { owner, pull, signed } = question;
    const installations = await shared(
      app.name,
      ({ length }) => listLife(length),
      () => app.installations(),
    );
    const installation = installations?.find((one) => one.covers(owner.toLowerCase()));
    if (!installation) return;
    const { id, since } = installation;
    const lane = `${app.name}/${id}`;

    async function spend<T>(work: (access: Access) => Promise<T>): Promise<T | undefined> {
      const queue = queues.memo(lane);
      if (queue.size >= READS.waiting) return;
      return queue.add(async () => {
        const access = await app.admit(id, "badge");
        if (access !== "gone" && "open" in access) return work(access).finally(() => access.release());
      });
    }

    const listed = await shared(
      lane,
      ({ size }) => listLife(size),
      () => spend(repositoriesByName),
    );
    const { repository, isPrivate } = listed?.get(repositoryName(question).toLowerCase()) ?? {};
    if (!repository || (isPrivate && !signed)) return;

    const serial = serials.memo(`${app.name}/${repository.id}`);
    const ask = <T>(
      what: string,
      minutes: number,
      read: (platform: GatePlatform) => Promise<T>,
    ): Promise<T | undefined> =>
      shared(
        `${serial} ${what}`,
        () => minutes * MINUTE,
        () => spend((access) => read(access.open(repository))),
      );
    const summary = await ask("summary", 1, ({ records }) => records.repository());
    if (!summary || (summary.isPrivate && !signed) || (pull ?? 0) > summary.newestPull) return;
    return pull === undefined
      ? ask("merges", 5, (platform) => readMergesBadge(platform, since))
      : ask(`#${pull}`, 1, (platform) => readPullBadge(platform, pull));
  }

  return {
    async read(question) {
      for (const app of apps) {
        const badge = await readOn(app, question);
        if (badge) return badge;
      }
    },
    forget({ name: forge }, { installation, changed }) {
      if (changed.installations) reads.delete(forge);
      if (changed.repositories) reads.delete(`${forge}/${installation}`);
      if (changed.repository !== undefined) serials.delete(`${forge}/${changed.repository}`);
    },
  };
}

async function repositoriesByName(access: Access): Promise<Map<string, ListedRepository>> {
  return new Map((await access.repositories()).map((one) => [repositoryName(one.repository).toLowerCase(), one]));
}
