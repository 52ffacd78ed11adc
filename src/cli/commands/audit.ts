import { Option } from "commander";
import { readPeriod } from "../../engine/audit/read-period.ts";
import type { Audit } from "../../model/audit.ts";
import { runAudit } from "../../engine/audit/run-audit.ts";
import type { PolicyFacts, Time } from "../../model/facts.ts";
import { quoted } from "../../model/finding.ts";
import { auditCsv, auditJson } from "../../report/audit-export.ts";
import { auditMarkdown } from "../../report/audit-markdown.ts";
import { auditTerminal } from "../../report/audit-terminal.ts";
import { placeOf } from "../../report/describe-decision.ts";
import { inert, jsonText } from "../../report/escape.ts";
import { openRepository } from "../connect.ts";
import { Failure } from "../../model/failure.ts";
import { terminalWidth } from "../output.ts";
import { withProgress } from "../progress.ts";
import { readPolicyOption } from "../read-policy-option.ts";
import { waitingOutLimits } from "../wait-out-limits.ts";
import { EXIT, type ExitCode, type Subcommand } from "../subcommand.ts";

const FORMATS = ["table", "json", "csv", "markdown"] as const;

interface Options {
  since?: string;
  until?: string;
  policy?: string;
  format?: (typeof FORMATS)[number];
}

function timeOf(option: "since" | "until", text: string | undefined): Time | undefined {
  if (text === undefined) return undefined;
  const now = Date.now();
  const period = readPeriod(text, now);
  if ("end" in period && option === "until") return period.end;
  if ("start" in period && period.start <= now) return period.start;
  const problem = "problem" in period ? period.problem : "is in the future";
  throw new Failure(`--${option} ${quoted(text)} ${problem}.`, "write it as 2026-03-01, 2026-03-01T09:00Z or 30d.");
}

/** Under an invalid policy every merge would be refused, which tells nothing of them. */
async function readTrialPolicy(path: string): Promise<PolicyFacts> {
  const policy = await readPolicyOption(path);
  const [error] = policy.errors ?? [];
  if (error) throw new Failure(`${placeOf({ ...error, path })}: ${error.message}`, error.next);
  return policy;
}

/** An override is the gate's own way through. What is unknown is not green, and is not known to have gone round. */
function exitCodeOfAudit({ rows, unfinished }: Audit): ExitCode {
  if (unfinished) return EXIT.failed;
  if (rows.some(({ result }) => result === "bypassed" || result === "held")) return EXIT.refused;
  return rows.some(({ result }) => result === "unknown") ? EXIT.failed : EXIT.passed;
}

export const audit: Subcommand<Options> = {
  description:
    "List every merged pull request and direct push, with its order and whether it came through the gate. With --policy, say what that policy would have held, with nothing installed.",
  examples: [
    "ordergate audit acme/widgets --since 2026-01-01 --until 2026-03-31",
    "ordergate audit --since 30d --policy trial.yml",
    "ordergate audit --since 30d --format markdown > audit.md",
    "ordergate audit acme/widgets --format csv > audit.csv",
  ],
  exits: {
    0: "nothing went round the gate",
    1: "something did, or would be held under --policy",
    2: "that can't be told for some change, or could not run",
  },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or a URL; in a clone, its own")
      .option("--since <date>", "leave out what came before 2026-03-01 (UTC), 2026-03-01T09:00+01:00 or 30d")
      .option("--until <date>", "leave out what came after that day, or from that time on")
      .option("--policy <file>", "replay the past under this policy, and say what it would have held")
      .addOption(new Option("--format <format>", "a table unless given").choices(FORMATS)),
  async run([repository], { format, ...given }, output) {
    if (output.json && format !== undefined && format !== "json") {
      throw new Failure(`--json and --format ${format} ask for different formats.`, "give one of them.");
    }
    const [since, until] = [timeOf("since", given.since), timeOf("until", given.until)];
    if ((since ?? -Infinity) >= (until ?? Infinity))
      throw new Failure("--until is not after --since.", "swap them, or widen the period.");
    const policy = given.policy === undefined ? undefined : await readTrialPolicy(given.policy);
    const { stage, waitOut, stopped } = waitingOutLimits(withProgress, (text) => output.note(text));
    const platform = await openRepository(repository, { waitOut });
    const result = await runAudit(platform, { since, until, policy }, stage).catch(stopped);
    const json = auditJson(result);
    output.print(json, (colors) => {
      if (format === "json") return jsonText(json);
      if (format === "csv") return auditCsv(result);
      return format === "markdown" ? auditMarkdown(result) : auditTerminal(result, colors, terminalWidth());
    });
    if (format === "csv") for (const note of result.notes) output.note(inert(note));
    return exitCodeOfAudit(result);
  },
};
