import { dollars, duration } from "../../model/describe-value.ts";
import type { OrderRecord } from "../../model/record.ts";
import { inCents } from "../../order/write-return.ts";
import { inert } from "../../report/escape.ts";
import { isTerminal } from "../output.ts";
import type { Plan } from "./plan-run.ts";

/** In a log, the least time between two lines of a growing spend, and the most between any two. */
const LOG_SECONDS = { least: 5, most: 60 };

const CLEAR_LINE = "\r\x1b[K";

/** Such as "$1.84 of $4, 12m10s of 1h". */
export function describeUse({ "cap-usd": cap, wall }: OrderRecord, usd: number | undefined, seconds: number): string {
  const spend =
    usd === undefined ? "spend unknown" : `${dollars(inCents(usd))}${cap === undefined ? "" : ` of ${dollars(cap)}`}`;
  return `${spend}, ${duration(Math.floor(seconds))}${wall ? ` of ${duration(wall.seconds)}` : ""}`;
}

export interface Meter {
  onProgress: (spentUsd: number | undefined, seconds: number) => void;
  onLine: (line: string) => void;
  clear: () => void;
}

/** Spend and time on standard error, below the agent's own lines: one line that is redrawn, or a log. */
export function showMeter({ order, used }: Plan): Meter {
  const live = isTerminal(process.stderr);
  const write = (text: string): void => void process.stderr.write((live ? CLEAR_LINE : "") + text);
  let shown: { text: string; usd: number; seconds: number } | undefined;
  return {
    onProgress(spentUsd, seconds) {
      const usd = spentUsd === undefined ? undefined : used.usd + spentUsd;
      const text = describeUse(order.record, usd, used.seconds + seconds);
      const pause = (spentUsd ?? 0) === shown?.usd ? LOG_SECONDS.most : shown?.usd ? LOG_SECONDS.least : 0;
      if (text === shown?.text || (!live && shown && seconds - shown.seconds < pause)) return;
      shown = { text, usd: spentUsd ?? 0, seconds };
      write(live ? text : `${text}\n`);
    },
    // The bar keeps a line from being a command to a CI runner.
    onLine: (line) =>
      write(`| ${inert(line.replaceAll("\t", "  ")).replaceAll("##[", "## [")}\n${live ? (shown?.text ?? "") : ""}`),
    clear: () => write(""),
  };
}
