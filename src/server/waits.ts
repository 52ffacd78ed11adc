const FIRST_MS = 1000;
const USUAL_CAP_MS = 60_000;
/** A fault that has outlasted this many tries is not a passing one. */
const LASTING = { failures: 15, ms: 300_000 };

/** Milliseconds to wait after `failures` failures in a row. The jitter parts jobs that failed together. */
export function backOff(failures: number): number {
  const wait = failures >= LASTING.failures ? LASTING.ms : Math.min(FIRST_MS * 2 ** (failures - 1), USUAL_CAP_MS);
  return wait * (0.75 + Math.random() / 4);
}

/** What `work` gives, or `late` once it has taken `ms`. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>, late: T): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, late);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
