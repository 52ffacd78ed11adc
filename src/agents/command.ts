import type { Agent } from "./backend.ts";

const LAST_LINES = 40;

/** Any command line. It gets the order on standard input, and reports no spend. */
export function plainCommand(command: string, brief: string): Agent {
  const lines: string[] = [];
  return {
    program: command,
    input: brief,
    hear(line) {
      if (lines.push(line) > LAST_LINES) lines.shift();
    },
    report: () => ({ lastMessage: lines.join("\n") }),
  };
}
