import PQueue from "p-queue";
import * as z from "zod/mini";
import { causeOf } from "../../model/failure.ts";
import type { Forge, OpenPull } from "../../platform/facts.ts";
import type { OpenRead, OpenWork } from "../../platform/open-work.ts";
import { notShown, readList, type Connection } from "./client.ts";

/** Each read is several calls, and runs of git. */
const AT_ONCE = 4;

const RepositoryReply = z.object({ name: z.string(), archived: z.boolean(), open_pr_counter: z.number() });

export function createOpenWork({ api, owner: username }: Connection, forge: Forge): OpenWork {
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
      const all = await readList(RepositoryReply, (query) =>
        api.GET("/users/{username}/repos", { params: { path: { username }, query } }),
      );
      if (!all) throw notShown("more than 10,000 repositories");
      return all.filter(({ archived, open_pr_counter: open }) => !archived && open > 0).map(({ name }) => name);
    },
  };
}
