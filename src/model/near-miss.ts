import { distance } from "fastest-levenshtein";

const LONG_WORD = 7;

function letters(word: string): string {
  return Array.from(word).sort().join("");
}

/** The candidate that `word` is probably a slip for. */
export function nearMiss<T extends string>(word: string, candidates: readonly T[]): T | undefined {
  return candidates.find((candidate) => {
    if (Math.abs(word.length - candidate.length) > 2) return false;
    const edits = distance(word, candidate);
    if (edits !== 2) return edits < 2;
    return Math.max(word.length, candidate.length) >= LONG_WORD || letters(word) === letters(candidate);
  });
}
