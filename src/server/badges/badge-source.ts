import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { readMergesBadge, readPullBadge } from "../../engine/badges.ts";
import type { Access, ForgeApp, Heard, Installation, ListedRepository } from "../../platform/app.ts";
import type { GatePlatform } from "../../platform/platform.ts";
import type { Badge } from "../../report/badge.ts";
import type { Log } from "../create-log.ts";
import { sharedReads } from "./shared-reads.ts";

export interface BadgeQuestion {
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
  forget(heard: Heard): void;
}

const MINUTE = 60_000;
/** For each installation, so that one whose calls hang stalls only its own badges. */
const READS = { atOnce: 8, waiting: 200 };

/** A list lasts at least a minute for each page that it took, so that none costs over 60 calls an hour. */
const listLife = (size: number): number => MINUTE * Math.max(5, Math.floor(size / 100) + 1);

const fullName = ({ owner, name }: { owner: string; name: string }): string => `${owner}/${name}`.toLowerCase();

/**
 * Anyone can ask for a badge, so no request leads to a call of its own. Names are looked up in lists, which leaves a
 * made-up one and a private one alike in cost and in time, and the rest is read on the badges' part of the budget.
 */
export function badgeSource(app: ForgeApp, log: Log): BadgeSource {
  const warn = (err: unknown): void => log.warn({ err }, "A badge could not be read");
  const installations = sharedReads<Installation[]>(1, ({ length }) => listLife(length), warn);
  const repositories = sharedReads<Map<string, ListedRepository>>(1000, ({ size }) => listLife(size), warn);
  const summaries = sharedReads<{ isPrivate: boolean; newestPull: number }>(5000, () => MINUTE, warn);
  const pullBadges = sharedReads<Badge>(10_000, () => MINUTE, warn);
  const mergesBadges = sharedReads<Badge>(5000, () => 5 * MINUTE, warn);
  // What is read of a repository is kept under a serial, so that a new serial drops all of it.
  let lastSerial = 0;
  const serials = new LRUCache<number, number>({ max: 5000, memoMethod: () => ++lastSerial });
  const queues = new LRUCache<number, PQueue>({
    max: 1000,
    memoMethod: () => new PQueue({ concurrency: READS.atOnce }),
  });

  async function spend<T>(installation: number, work: (access: Access) => Promise<T>): Promise<T | undefined> {
    const queue = queues.memo(installation);
    if (queue.size >= READS.waiting) return undefined;
    return queue.add(async () => {
      const access = await app.admit(installation, "badge");
      return access !== "gone" && "open" in access ? work(access).finally(() => access.release()) : undefined;
    });
  }

  return {
    async read(question) {
      const { owner, pull, signed } = question;
      const all = await installations.get("", () => app.installations());
      const installation = all?.find((one) => one.covers(owner.toLowerCase()));
      if (!installation) return undefined;
      const { id, since } = installation;
      const listed = await repositories.get(`${id}`, () =>
        spend(
          id,
          async (access) => new Map((await access.repositories()).map((one) => [fullName(one.repository), one])),
        ),
      );
      const { repository, isPrivate } = listed?.get(fullName(question)) ?? {};
      if (!repository || (isPrivate && !signed)) return undefined;

      const ask = <T>(read: (platform: GatePlatform) => Promise<T>): Promise<T | undefined> =>
        spend(id, (access) => read(access.open(repository)));
      const serial = serials.memo(repository.id);
      const summary = await summaries.get(`${serial}`, () => ask(({ records }) => records.repository()));
      if (!summary || (summary.isPrivate && !signed) || (pull ?? 0) > summary.newestPull) return undefined;
      return pull === undefined
        ? mergesBadges.get(`${serial}`, () => ask((platform) => readMergesBadge(platform, since)))
        : pullBadges.get(`${serial}/${pull}`, () => ask((platform) => readPullBadge(platform, pull)));
    },
    forget({ installation, changed }) {
      if (changed.installations) installations.forget("");
      if (changed.repositories) repositories.forget(`${installation}`);
      if (changed.repository !== undefined) serials.delete(changed.repository);
    },
  };
}
