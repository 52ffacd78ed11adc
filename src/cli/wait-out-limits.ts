import type { Stage } from "../engine/audit/run-audit.ts";
import { Failure } from "../model/failure.ts";
import type { PlatformOptions } from "../platform/platform.ts";
import { isoTime } from "../report/describe-audit.ts";
import { explainError } from "./explain-error.ts";

const SHORTER = "A later --since takes less.";

/** For work that may outlast a rate limit. Each wait, and a failure, says how far the work has come, on a terminal or not. */
export function waitingOutLimits(
  show: Stage,
  note: (text: string) => void,
): { stage: Stage; waitOut: NonNullable<PlatformOptions["waitOut"]>; stopped: (error: unknown) => never } {
  let progress = "Starting";
  let hasRead = false;
  let waiting: Promise<void> | undefined;
  return {
    stage(label, work) {
      progress = label;
      return show(label, (advance) =>
        work((done, total) => {
          progress = `${label}: ${done} of ${total}`;
          hasRead ||= done > 0;
          advance(done, total);
        }),
      );
    },
    waitOut(ms) {
      if (waiting) return waiting;
      note(`${progress}. The rate limit is used up, so this waits until ${isoTime(Date.now() + ms)}. ${SHORTER}`);
      waiting = new Promise<void>((resolve) => setTimeout(resolve, ms)).finally(() => (waiting = undefined));
      return waiting;
    },
    stopped(error) {
      if (!hasRead) throw error;
      const { message, next = "run it again." } = explainError(error);
      throw new Failure(`${progress}. It stopped there, with nothing to report. ${message}`, `${next} ${SHORTER}`);
    },
  };
}
