/** The candidate that `word` is probably a slip for. */
export declare function nearMiss<T extends string>(word: string, candidates: readonly T[]): T | undefined;
