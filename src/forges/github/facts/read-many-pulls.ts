import { causeOf } from "../../../model/failure.ts";
import type { History, ListedMerge } from "../../../platform/history.ts";
import type { Connection } from "../api/client.ts";
import type { LookUp } from "../api/look-up.ts";
import { askForLess, isTimeout, PAGE_SIZE, type Page } from "../api/query.ts";
import { onCommit, onPull } from "../api/selection.ts";
import { earlierPullsFields, type EarlierNode } from "./answers/earlier-pulls.ts";
import { pullAndAnswers, wholePullFields, type WholePullNode } from "./read-pull.ts";
import { ordersFields, type OrdersNode } from "../graphql/file.ts";

/** Of each of a pull request's three look-ups, so that 40 fill a query. One with more commits than is usual weighs more. */
const WEIGHT = 2.5;
const USUAL_COMMITS = 8;

type Listed = Pick<ListedMerge, "number" | "head" | "branch" | "commitCount">;

function readPull(
  lookUp: LookUp,
  { number, commitCount }: Listed,
  places: string[],
  size: number,
): Promise<WholePullNode | null> {
  const commits = Math.min(Math.max(commitCount, 1), size);
  return lookUp(
    onPull(number, wholePullFields(places, commits, size)),
    WEIGHT * Math.max(1, (3 * commits) / USUAL_COMMITS - 2),
  );
}

/** The orders at its head, and its branch's pull requests, of which it is one. */
function readAround(
  lookUp: LookUp,
  { head, branch }: Listed,
  places: string[],
): Promise<[OrdersNode | null, Page<EarlierNode> | null]> {
  return Promise.all([
    lookUp<OrdersNode>(onCommit(head, `oid ${ordersFields(places)}`), WEIGHT),
    lookUp<Page<EarlierNode>>(earlierPullsFields({ branch, places }, "first: 2"), WEIGHT),
  ]);
}

/** Reads what the gate's first read has of a pull request in any state. Those asked for together share queries. */
export function manyPullsReader(
  connection: Connection,
  lookUp: LookUp,
): (pull: Listed, places: string[]) => ReturnType<History["pull"]> {
  let retries: Promise<WholePullNode | null> = Promise.resolve(null);
  return async (listed, places) => {
    const read = (size: number): Promise<WholePullNode | null> => readPull(lookUp, listed, places, size);
    const [node, [orders, earlier]] = await Promise.all([read(PAGE_SIZE), readAround(lookUp, listed, places)]).catch(
      async (error: unknown) => {
        if (!isTimeout(error)) throw error;
        // One pull request is too much for a query, or GitHub is down. They go in turn, so one that fails ends them all.
        retries = retries.then(() => askForLess(PAGE_SIZE / 5, read));
        return [await retries, await readAround(lookUp, listed, places)] as const;
      },
    );
    if (!node || !orders) return { unreadable: "GitHub no longer shows it, or its head commit." };
    return pullAndAnswers(connection, { node, orders, earlier }, places).catch((error: unknown) => ({
      unreadable: causeOf(error),
    }));
  };
}
