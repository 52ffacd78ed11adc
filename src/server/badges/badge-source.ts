import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { Connection } from "../../forges/github/api/connection.ts";
import {
  listInstallations,
  listRepositories,
  type Installed,
  type ListedRepository,
} from "../../forges/github/installations/installations.ts";
import {
  readFront,
  readPullStanding,
  readRecentStandings,
  type Front,
} from "../../forges/github/merges/read-standings.ts";
import { mergesBadge, pullBadge, type Badge } from "../../report/badge.ts";
import type { Installations } from "../installation-access.ts";
import type { Access, Services } from "../jobs/job-context.ts";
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
  forgetInstallations(): void;
  forgetRepositories(installation: number): void;
  forgetRepository(id: number): void;
}

const MINUTE = 60_000;
const READS = { atOnce: 8, waiting: 200 };

/** A list lasts at least a minute for each page that it took, so that none costs over 60 calls an hour. */
const listLife = ({ size }: { size: number }): number => MINUTE * Math.max(5, Math.floor(size / 100) + 1);

async function byName<T>(list: Promise<T[]>, nameOf: (item: T) => string | undefined): Promise<Map<string, T>> {
  return new Map((await list).map((item) => [nameOf(item)?.toLowerCase() ?? "", item]));
}

/**
 * Anyone can ask for a badge, so no request leads to a call of its own. Names are looked up in lists, which leaves a
 * made-up one and a private one alike in cost and in time, and the rest is read on the badges' share of the budget.
 */
export function badgeSource({ app, identity, log }: Services, installations: Installations): BadgeSource {
  const { host } = identity;
  const warn = (err: unknown): void => log.warn({ err }, "A badge could not be read");
  const owners = sharedReads<Map<string, Installed>>(1, listLife, warn);
  const repositories = sharedReads<Map<string, ListedRepository>>(1000, listLife, warn);
  const fronts = sharedReads<Front>(5000, () => MINUTE, warn);
  const pullBadges = sharedReads<Badge>(10_000, () => MINUTE, warn);
  const mergesBadges = sharedReads<Badge>(5000, () => 5 * MINUTE, warn);
  // What is read of a repository is kept under a serial, so that a new serial drops all of it.
  let lastSerial = 0;
  const serials = new LRUCache<number, number>({ max: 5000, memoMethod: () => ++lastSerial });
  const queue = new PQueue({ concurrency: READS.atOnce });

  async function spend<T>(installation: number, work: (access: Access) => Promise<T>): Promise<T | undefined> {
    if (queue.size >= READS.waiting) return undefined;
    const used = await queue.add(() => installations.use(installation, "badge", work));
    return "result" in used ? used.result : undefined;
  }

  return {
    async read({ owner, name, pull, signed }) {
      const installed = (await owners.get("", () => byName(listInstallations(app), (one) => one.owner)))?.get(
        owner.toLowerCase(),
      );
      if (!installed) return undefined;
      const { installation, since } = installed;
      const listed = await repositories.get(`${installation}`, () =>
        spend(installation, ({ client }) => byName(listRepositories(client), (one) => one.repository.name)),
      );
      const { repository, isPrivate } = listed?.get(name.toLowerCase()) ?? {};
      if (!repository || (isPrivate && !signed)) return undefined;

      const ask = <T>(read: (connection: Connection) => Promise<T>): Promise<T | undefined> =>
        spend(installation, ({ client }) => read({ octokit: client, ...repository }));
      const serial = serials.memo(repository.id);
      const front = await fronts.get(`${serial}`, () => ask(readFront));
      if (!front || (front.isPrivate && !signed) || (pull ?? 0) > front.newestPull) return undefined;

      if (pull !== undefined) {
        return pullBadges.get(`${serial}/${pull}`, async () => {
          const standing = await ask((connection) => readPullStanding(connection, pull, host));
          return standing && pullBadge(standing);
        });
      }
      return mergesBadges.get(`${serial}`, async () => {
        const standings = await ask((connection) => readRecentStandings(connection, since, host));
        return standings && mergesBadge(standings);
      });
    },
    forgetInstallations: () => owners.forget(""),
    forgetRepositories: (installation) => repositories.forget(`${installation}`),
    forgetRepository: (id) => void serials.delete(id),
  };
}
