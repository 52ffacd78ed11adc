import type { Stage } from "../engine/audit/run-audit.ts";
import type { PlatformOptions } from "../platform/platform.ts";
import { isoTime } from "../report/describe-audit.ts";

/** For work that may outlast a rate limit. Each wait is told once, on a terminal or not, with how far the work has come. */
export function waitingOutLimits(
  show: Stage,
  note: (text: string) => void,
): { stage: Stage; waitOut: NonNullable<PlatformOptions["waitOut"]> } {
  let progress = "Starting";
  let waiting: Promise<void> | undefined;
  return {
    stage(label, work) {
      progress = label;
      return show(label, (advance) =>
        work((done, total) => {
          progress = `${label}: ${done} of ${total}`;
          advance(done, total);
        }),
      );
    },
    waitOut(ms) {
      if (waiting) return waiting;
      note(
        `${progress}. The rate limit is used up, so this waits until ${isoTime(Date.now() + ms)}. A shorter period takes less.`,
      );
      waiting = new Promise<void>((resolve) => setTimeout(resolve, ms)).finally(() => (waiting = undefined));
      return waiting;
    },
  };
}
