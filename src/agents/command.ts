import type { Agent, Assignment } from "./backend.ts";

const LAST_LINES = 40;

/** Any command line. It gets the order on standard input, and reports no spend. */
export function plainCommand(
  command: string,
  { order, instructions }: Assignment,
  show: (line: string) => void,
): Agent {
  const lines: string[] = [];
  return {
    program: command,
    input: `${order}\n${instructions}`,
    hear(line) {
      show(line);
      if (lines.push(line) > LAST_LINES) lines.shift();
    },
    report: () => ({ lastMessage: lines.join("\n") }),
  };
}
