import { causeOf } from "../../../model/cause-of.ts";
import type { History, ListedMerge } from "../../../platform/history.ts";
import type { Connection } from "../api/connection.ts";
import type { LookUp } from "../api/look-up.ts";
import { askForLess, isTimeout, PAGE_SIZE, type Page } from "../api/query.ts";
import {
  answerFromFirstPage,
  earlierPullsFields,
  ORIGIN_FIELDS,
  type EarlierNode,
  type OriginNode,
} from "../facts/earlier-pulls.ts";
import { answersAtStart, START_FIELDS, type StartNode } from "../nodes/merges-node.ts";
import { answersAtPlaces, ordersFields, type OrdersNode } from "../nodes/orders-node.ts";
import { pullFields, pullOf, type PullNode } from "../nodes/pull-node.ts";

/** Of each of a pull request's three look-ups, so that 40 fill a query. One with more commits than is usual weighs more. */
const WEIGHT = 2.5;
const USUAL_COMMITS = 8;

type Nodes = [OrdersNode | null, Page<EarlierNode> | null, (PullNode & StartNode & OriginNode) | null];

function readNodes(lookUp: LookUp, merge: ListedMerge, places: string[], size: number): Promise<Nodes> {
  const { number, head, branch, commitCount } = merge;
  const commits = Math.min(Math.max(commitCount, 1), size);
  return Promise.all([
    lookUp<Nodes[0]>(
      (variables) => `object(oid: ${variables.oid(head)}) { ... on Commit { oid ${ordersFields(places, variables)} } }`,
      WEIGHT,
    ),
    // The list holds this pull request too.
    lookUp<Nodes[1]>((variables) => earlierPullsFields({ branch, places }, variables, "first: 2"), WEIGHT),
    lookUp<Nodes[2]>(
      (variables) => `pullRequest(number: ${variables.of(number, "Int!")}) {
        ${pullFields(places, variables, commits, size)} ${START_FIELDS} ${ORIGIN_FIELDS} }`,
      WEIGHT * Math.max(1, (3 * commits) / USUAL_COMMITS - 2),
    ),
  ]);
}

/** Reads what the gate's first read has of an open pull request. Those asked for together share queries. */
export function mergedPullReader(connection: Connection, lookUp: LookUp): History["pull"] {
  let retries: Promise<unknown> = Promise.resolve();
  return async (merge, places) => {
    const read = (size: number): Promise<Nodes> => readNodes(lookUp, merge, places, size);
    const [orders, earlier, node] = await read(PAGE_SIZE).catch((error: unknown) => {
      if (!isTimeout(error)) throw error;
      // One pull request is too much for a query, or GitHub is down. They go in turn, so one that fails ends them all.
      const smaller = retries.then(() => askForLess(PAGE_SIZE / 5, read));
      retries = smaller;
      return smaller;
    });
    if (!node || !orders) return { unreadable: "GitHub no longer shows it, or its head commit." };
    try {
      const { number, branch, head } = merge;
      const answers = {
        ...(await answersAtPlaces(connection, orders, head, places)),
        ...answersAtStart(node),
        ...(earlier && answerFromFirstPage(earlier, node, { number, branch, places })),
      };
      return { pull: await pullOf(connection, node, places), answers };
    } catch (error) {
      return { unreadable: causeOf(error) };
    }
  };
}
