import { SingleBar } from "cli-progress";
import { isTerminal } from "./output.ts";

/** Says how far the work has come. Until it is called, only the label shows. */
export type Advance = (done: number, total: number) => void;

/** Shows progress on standard error while `work` runs, and clears it after. Off a terminal it shows nothing. */
export async function withProgress<T>(label: string, work: (advance: Advance) => Promise<T>): Promise<T> {
  if (!isTerminal(process.stderr)) return work(() => undefined);
  const bar = new SingleBar({
    stream: process.stderr,
    clearOnComplete: true,
    linewrap: true,
    format: (_, { value, total }) => {
      if (total === 0) return `${label}…`;
      const filled = Math.round(24 * Math.min(1, value / total));
      return `${label} ${"█".repeat(filled).padEnd(24, "░")} ${value}/${total}`;
    },
  });
  bar.start(0, 0);
  try {
    return await work((done, total) => {
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
