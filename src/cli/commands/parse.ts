import { lstat } from "node:fs/promises";
import type { Colors } from "picocolors/types.js";
import { unreadable } from "../../order/doc-refusals.ts";
import { parseOrder, refusedReading } from "../../order/parse-order.ts";
import { MAX_ORDER_BYTES, type Reading } from "../../model/record.ts";
import { inert } from "../../report/escape.ts";
import { renderFindings, renderRecord } from "../../report/terminal.ts";
import { readInput } from "../read-input.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

/** The gate refuses a link, so this does too. A shell hands over pipes as links under /dev and /proc. */
async function isLink(path: string): Promise<boolean> {
  if (path === "-" || /^\/(?:dev\/(?:fd\/|stdin$)|proc\/)/.test(path)) return false;
  const stats = await lstat(path).catch(() => undefined);
  return stats?.isSymbolicLink() ?? false;
}

function render(reading: Reading, path: string, colors: Colors): string {
  const { title, record, absent, misplaced, refusals, notices } = reading;
  const findings = renderFindings(
    [...refusals, ...notices].map((finding) => ({ ...finding, path })),
    colors,
  );
  if (refusals.length > 0) return findings;
  const strays = Object.entries(misplaced).map(([key, { line, where }]) =>
    inert(`${path}:${line}  "${key}" doesn't count, since it stands ${where}.`),
  );
  const parts = [
    colors.bold(inert(title ?? "")),
    renderRecord(record, colors),
    absent.length > 0 ? colors.dim(`Absent: ${absent.join(", ")}`) : "",
    strays.join("\n"),
    findings,
  ];
  return parts.filter(Boolean).join("\n\n");
}

export const parse: Subcommand = {
  description:
    "Read an order and show its record. It needs no repository and no network, and runs none of the gate's rules.",
  examples: [
    "ordergate parse .orders/fix/retry-budget.md",
    "git show HEAD:_MASTER_ORDER.md | ordergate parse - --json",
  ],
  exits: { 0: "read, even with keys absent or invalid", 1: "the document is refused" },
  configure: (command) => command.argument("<file>", "the order, or - for standard input"),
  async run([path = "-"], _, output) {
    const reading = (await isLink(path))
      ? refusedReading(unreadable("a symbolic link"))
      : parseOrder(await readInput(path, MAX_ORDER_BYTES));
    const { title, record, absent, refusals, notices } = reading;
    output.print({ title, record, absent, refusals, notices }, (colors) =>
      render(reading, path === "-" ? "stdin" : path, colors),
    );
    return refusals.length > 0 ? EXIT.refused : EXIT.passed;
  },
};
