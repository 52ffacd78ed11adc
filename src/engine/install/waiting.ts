import type { Wait } from "../../platform/installation.ts";

/** Ends a run that has done what it can. Running again takes up from there. */
export class Waiting extends Error {
  readonly next: string;

  constructor({ what, next }: Omit<Wait, "seconds">) {
    super(`Waiting for ${what}.`);
    this.next = next;
  }
}

export interface Patience {
  /** In place of each wait's own. */
  seconds?: number;
  sleep(ms: number): Promise<void>;
  note(text: string): void;
}

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 3000;

export async function waitFor(patience: Patience, wait: Wait, isDone: () => Promise<boolean>): Promise<void> {
  const limitMs = (patience.seconds ?? wait.seconds) * 1000;
  for (let waitedMs = 0; !(await isDone());) {
    if (waitedMs >= limitMs) throw new Waiting(wait);
    if (waitedMs === 0) patience.note(`Waiting for ${wait.what}…`);
    const pauseMs = Math.min(FIRST_PAUSE_MS + waitedMs / 2, LONGEST_PAUSE_MS);
    await patience.sleep(pauseMs);
    waitedMs += pauseMs;
  }
}
