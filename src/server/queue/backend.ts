import { memoryTally, type Tally } from "../../forges/github/installations/tally.ts";
import { memoryQueue } from "./memory-queue.ts";
import type { Queue, QueueLimits, Work } from "./queue.ts";

/** Where the App keeps what replicas would share. All of it can be lost without harm. */
export interface Backend {
  tally: Tally;
  openQueue(work: Work, limits: QueueLimits): Queue;
  reachable(): boolean;
  /** Calls `listener` when the backend is back after an absence, in which it may have lost jobs. */
  onReturn(listener: () => void): void;
  close(): void;
}

export function memoryBackend(): Backend {
  const nothing = (): void => undefined;
  return { tally: memoryTally(), openQueue: memoryQueue, reachable: () => true, onReturn: nothing, close: nothing };
}
