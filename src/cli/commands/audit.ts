import { Option } from "commander";
import { readSince } from "../../engine/audit/read-since.ts";
import type { Audit } from "../../model/audit.ts";
import { runAudit } from "../../engine/audit/run-audit.ts";
import type { Time } from "../../model/facts.ts";
import { quoted } from "../../model/finding.ts";
import { auditCsv } from "../../report/audit-csv.ts";
import { auditJson } from "../../report/audit-json.ts";
import { auditMarkdown } from "../../report/audit-markdown.ts";
import { auditTerminal } from "../../report/audit-terminal.ts";
import { jsonText } from "../../report/escape.ts";
import { openRepository } from "../connect.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { Failure } from "../../model/failure.ts";
import { withProgress } from "../progress.ts";
import type { Subcommand } from "../subcommand.ts";

const FORMATS = ["table", "json", "csv", "markdown"] as const;

const WIDTHS = { least: 60, unknown: 100 };

function timeOf(text: string): Time {
  const since = readSince(text, Date.now());
  if ("time" in since) return since.time;
  throw new Failure(`--since ${quoted(text)} ${since.problem}.`, "write it as 2026-03-01, 2026-03-01T09:00Z or 30d.");
}

function terminalWidth(): number {
  return Math.max(WIDTHS.least, process.stdout.columns || Number(process.env.COLUMNS) || WIDTHS.unknown);
}

/** An override is the gate's own way through. What is unknown is not green, and is not known to have gone round. */
function exitCodeOfAudit({ rows }: Audit): ExitCode {
  if (rows.some(({ result }) => result === "bypassed")) return EXIT.refused;
  return rows.some(({ result }) => result === "unknown") ? EXIT.failed : EXIT.passed;
}

export const audit: Subcommand<{ since?: string; format?: (typeof FORMATS)[number] }> = {
  description: "List every merged pull request and direct push, with its order and whether it came through the gate.",
  examples: [
    "ordergate audit acme/widgets --since 2026-03-01",
    "ordergate audit --since 30d --format markdown > audit.md",
    "ordergate audit acme/widgets --format csv > audit.csv",
  ],
  exits: {
    0: "nothing went round the gate",
    1: "something did",
    2: "that can't be told for some change, or could not run",
  },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or a URL; in a clone, its own")
      .option("--since <date>", "leave out what came before 2026-03-01 (UTC), 2026-03-01T09:00+01:00 or 30d")
      .addOption(new Option("--format <format>", "a table unless given").choices(FORMATS)),
  async run([repository], { since, format }, output) {
    if (output.json && format !== undefined && format !== "json") {
      throw new Failure(`--json and --format ${format} ask for different formats.`, "give one of them.");
    }
    const start = since === undefined ? undefined : timeOf(since);
    const result = await runAudit(await openRepository(repository), start, withProgress);
    const json = auditJson(result);
    output.print(json, (colors) => {
      if (format === "json") return jsonText(json);
      if (format === "csv") return auditCsv(result);
      return format === "markdown" ? auditMarkdown(result) : auditTerminal(result, colors, terminalWidth());
    });
    if (format === "csv") for (const note of result.notes) output.note(note);
    return exitCodeOfAudit(result);
  },
};
