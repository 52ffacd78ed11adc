import type { Time } from "../../../model/facts.ts";
import type { Move } from "../../../model/question.ts";

/** Where a branch stood at a time, by its log. Moves within that very second may have come before or after. */
export function tipsAt(moves: Move[], at: Time): string[] | undefined {
  const last = moves.findLast((move) => move.at < at);
  const tips = [
    last ? last.after : moves[0]?.before,
    ...moves.filter((move) => move.at === at).map(({ after }) => after),
  ];
  const existing = tips.filter((tip) => tip !== undefined);
  return existing.length > 0 ? existing : undefined;
}

/** Whether a log is up to date, since it can lag behind the branch. */
export function reaches(moves: Move[] | undefined, tip: string | undefined): moves is Move[] {
  return moves !== undefined && moves.length > 0 && moves.at(-1)?.after === tip;
}
