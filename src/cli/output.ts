import { isatty } from "node:tty";
import picocolors from "picocolors";
import type { Colors } from "picocolors/types.js";
import { inert, jsonText } from "../report/escape.ts";

/** A text, or its lines. A line that is empty, false or absent is left out. */
export type Text = string | (string | false | undefined)[];

export interface Output {
  json: boolean;
  /** For standard output. They do nothing unless it is a terminal. */
  colors: Colors;
  /** The command's result, on standard output: `value` and its `schema` under `--json`, else the rendered text. */
  print(value: object | undefined, render: (colors: Colors) => Text): void;
  /** A line on standard error, which leaves the result fit for a pipe. */
  note(text: Text): void;
}

export interface Problem {
  message: string;
  next?: string;
}

export function describeProblem({ message, next }: Problem): string {
  return inert(message) + (next ? `\n  Next: ${inert(next)}` : "");
}

export function isTerminal(stream: { fd: number }): boolean {
  return isatty(stream.fd) && process.env.TERM !== "dumb";
}

const WIDTHS = { least: 60, unknown: 100 };

export function terminalWidth(): number {
  return Math.max(WIDTHS.least, process.stdout.columns || Number(process.env.COLUMNS) || WIDTHS.unknown);
}

export function colorsFor(stream: { fd: number }): Colors {
  return picocolors.createColors(!process.env.NO_COLOR && isTerminal(stream));
}

export function createOutput(json: boolean): Output {
  const colors = colorsFor(process.stdout);
  return {
    json,
    colors,
    print: (value, render) => write(process.stdout, json ? jsonText({ schema: 1, ...value }) : render(colors)),
    note: (text) => write(process.stderr, text),
  };
}

function write(stream: NodeJS.WriteStream, text: Text): void {
  const whole = [text].flat().filter(Boolean).join("\n");
  stream.write(whole.endsWith("\n") ? whole : `${whole}\n`);
}
