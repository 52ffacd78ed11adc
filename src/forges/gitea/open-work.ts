import PQueue from "p-queue";
import { causeOf } from "../../model/failure.ts";
import type { Forge, OpenPull } from "../../platform/facts.ts";
import type { OpenRead, OpenWork } from "../../platform/open-work.ts";
import type { Connection } from "./client.ts";
import { listRepositories } from "./facts/reads.ts";

/** Each read is several calls, and runs of git. */
const AT_ONCE = 4;

export function createOpenWork(connection: Connection, forge: Forge): OpenWork {
  async function read(pull: OpenPull, mayFollow = true): Promise<OpenRead[]> {
    const { facts, open } = await forge.readPull(pull, { head: pull.head });
    if (facts || !open) return facts ? [{ facts }] : [];
    return mayFollow ? read(open, false) : [{ pull, unreadable: "its head keeps moving" }];
  }

  return {
    async pulls() {
      const queue = new PQueue({ concurrency: AT_ONCE });
      const reads = await queue.addAll(
        (await forge.openPulls()).map(
          (pull) => () => read(pull).catch((error: unknown) => [{ pull, unreadable: causeOf(error) }]),
        ),
      );
      return { reads: reads.flat(), source: { answer: (...asked) => queue.add(() => forge.answer(...asked)) } };
    },

    async repositories() {
      const all = await listRepositories(connection, connection.owner);
      return all.filter(({ archived, open_pr_counter: open }) => !archived && open > 0).map(({ name }) => name);
    },
  };
}
