/** Reports a gap in the stand-in itself, on standard error too, as the caller may well swallow the reply. */
export function reportGap(problem: unknown): string {
  const message = `stand-in: ${problem instanceof Error ? (problem.stack ?? problem.message) : String(problem)}`;
  process.stderr.write(`${message}\n`);
  return message;
}
