import assert from "node:assert/strict";
import { HEAD_BYTES, HEAD_LINES, MAX_MARKERS } from "../../src/order/markdown/head.ts";
import { parseOrder } from "../../src/order/parse-order.ts";
import { MAX_ORDER_BYTES } from "../../src/model/record.ts";
import { median, times } from "../samples.ts";
import type { Section } from "../section.ts";
import { orderText } from "../usual-texts.ts";

/** What Markdown parsers are slow on. Each is repeated, in one line and in many, to the most that is read. */
const PIECES = [
  "- ",
  "> ",
  "1. ",
  "*a",
  "[",
  "![](",
  "`",
  "` ``",
  "<",
  "<!--",
  "\\",
  "&",
  " ",
  "\t",
  "@a",
  "# ",
  "\u00a0",
];
const OPENINGS = ["", "- task: ", "- ".repeat(MAX_MARKERS), "> - ".repeat(MAX_MARKERS / 2), "1. ".repeat(MAX_MARKERS)];

function timeParse(input: Uint8Array): number {
  const started = performance.now();
  parseOrder(input);
  return performance.now() - started;
}

function* hostileOrders(): Generator<[string, Uint8Array]> {
  for (const opening of OPENINGS) {
    for (const piece of PIECES) {
      for (const bytes of [HEAD_BYTES / HEAD_LINES, HEAD_BYTES - 100, MAX_ORDER_BYTES - 100]) {
        const line = `${opening}${piece.repeat((bytes - opening.length - 2) / Buffer.byteLength(piece))}x\n`;
        const text = `# ORDER\n${line.repeat((MAX_ORDER_BYTES - 10) / Buffer.byteLength(line))}`;
        yield [`lines of ${line.length} that start ${JSON.stringify(line.slice(0, 30))}`, Buffer.from(text)];
      }
    }
  }
  yield ["100 MB", Buffer.alloc(100e6, "- ")];
}

/** `parseOrder` in this process. */
export const parser: Section = function* () {
  for (const bytes of [8000, 36_000]) {
    const order = Buffer.from(orderText({ branch: "fix/retry", forkPoint: "2b8fd4a", bytes }));
    assert.deepEqual(parseOrder(order).absent, []);
    const value = median(times(400, () => timeParse(order)).slice(200));
    yield { name: `an order of ${bytes / 1000} KB, warm`, value, unit: "ms", target: ["under", 5] };
  }
  const timed = Array.from(hostileOrders(), ([note, input]) => ({ note, value: timeParse(input) }));
  const worst = timed.reduce((one, other) => (other.value > one.value ? other : one));
  yield { name: `the worst of ${timed.length} hostile files`, ...worst, unit: "ms", target: ["at most", 500] };
};
