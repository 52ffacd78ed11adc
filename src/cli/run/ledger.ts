import { readFileSync, renameSync, writeFileSync } from "node:fs";

/** What the runs of one order have used. */
export interface Used {
  usd?: number;
  seconds: number;
}

/** The meter's highest reading, kept in git's own folder. A run that never reaches its commit is counted by it. */
export interface Ledger {
  /** As it was when it was opened. */
  used: Used;
  raise(used: Used): void;
}

function higher(one: Used, { usd, seconds }: Partial<Used>): Used {
  return {
    usd: Math.max(one.usd ?? 0, Number(usd) || 0) || undefined,
    seconds: Math.max(one.seconds, Number(seconds) || 0),
  };
}

export function openLedger(file: string): Ledger {
  let kept: Used = { seconds: 0 };
  try {
    kept = higher(kept, JSON.parse(readFileSync(file, "utf8")) as Partial<Used>);
  } catch {
    // The order has not been run in this worktree.
  }
  return {
    used: kept,
    raise(used) {
      const before = JSON.stringify(kept);
      const text = JSON.stringify((kept = higher(kept, used)));
      if (text === before) return;
      try {
        writeFileSync(`${file}.new`, text);
        renameSync(`${file}.new`, file);
      } catch {
        // The return will hold the same figures, so this is no reason to stop the work.
      }
    },
  };
}
