import { LRUCache } from "lru-cache";

/** How long a read that gave nothing keeps others from trying. */
const FAILURE_MS = 10_000;

export interface SharedReads<T> {
  /** What `read` gives, shared with all who ask for that key while it runs and for a time after. It never rejects. */
  get(key: string, read: () => Promise<T | undefined>): Promise<T | undefined>;
  /** A read that is under way is dropped too, as it may be from before the change. */
  forget(key: string): void;
}

/** `lifeOf` is in milliseconds. Nothing is ever served past it, even when the next read fails. */
export function sharedReads<T>(
  max: number,
  lifeOf: (value: T) => number,
  onError: (error: unknown) => void,
): SharedReads<T> {
  const reads = new LRUCache<string, Promise<T | undefined>>({ max });
  return {
    get(key, read) {
      const known = reads.get(key);
      if (known) return known;
      const started = performance.now();
      const reading: Promise<T | undefined> = read()
        .catch((error: unknown) => void onError(error))
        .then((value) => {
          const ttl = value === undefined ? FAILURE_MS : Math.round(lifeOf(value) - (performance.now() - started));
          if (reads.peek(key) === reading) reads.set(key, reading, { ttl: Math.max(1, ttl) });
          return value;
        });
      reads.set(key, reading);
      return reading;
    },
    forget: (key) => void reads.delete(key),
  };
}
