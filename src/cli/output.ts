import { isatty } from "node:tty";
import picocolors from "picocolors";
import type { Colors } from "picocolors/types.js";
import { jsonText } from "../report/escape.ts";

export interface Output {
  json: boolean;
  /** For standard output. They do nothing unless it is a terminal. */
  colors: Colors;
  /** The command's result, on standard output: `value` under `--json`, else the rendered text. */
  print(value: unknown, render: (colors: Colors) => string): void;
  /** A line on standard error, which leaves the result fit for a pipe. */
  note(text: string): void;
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
    print: (value, render) => writeLine(process.stdout, json ? jsonText(value) : render(colors)),
    note: (text) => writeLine(process.stderr, text),
  };
}

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  stream.write(text.endsWith("\n") ? text : `${text}\n`);
}
