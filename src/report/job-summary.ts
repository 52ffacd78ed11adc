import type { Outcome } from "../model/target.ts";
import { STATES } from "../model/decision.ts";
import { codesOf, counted, shortOid } from "../model/finding.ts";
import { renderCheck } from "./check.ts";
import { code, fitted, prose, table } from "./markdown.ts";

/** The runner drops a summary of over 1 MiB whole. */
const MAX_BYTES = 1_000_000;

/** What a commit is to its readers, such as `#12 at 2b8fd4a`. */
export function outcomeName({ commit, decisions, queue }: Outcome): string {
  const pulls = decisions.flatMap(({ pull }) => (pull.number === undefined ? [] : `#${pull.number}`)).join(", ");
  return `${queue ? "Merge group" : ""} ${pulls} at ${shortOid(commit)}`.trim();
}

function overviewRow(outcome: Outcome): string[] {
  const codes = codesOf(outcome.decisions.flatMap(({ refusals }) => refusals));
  return [outcomeName(outcome), outcome.state, codes.map((name) => code(name)).join(", ")];
}

/** The checks of a run as one page, the worst first. Only whole checks are left out. */
export function renderJobSummary(outcomes: Outcome[], { docsUrl }: { docsUrl?: string }): string {
  if (outcomes.length === 0) return "No open pull request to judge.\n";
  const worstFirst = outcomes.toSorted((a, b) => STATES.indexOf(b.state) - STATES.indexOf(a.state));
  const overview = outcomes.length > 1 ? table(["Pull request", "State", "Refusals"], worstFirst.map(overviewRow)) : "";
  const checks = worstFirst.map((outcome) => {
    const { title, summary, text } = renderCheck(outcome, { docsUrl });
    return `## ${outcomeName(outcome)} · ${prose(title)}\n\n${summary}\n\n${text}`;
  });
  const note = `This page can't hold all ${counted(outcomes.length, "answer")}. Each is on its own pull request.`;
  return `${fitted([overview, ...checks], MAX_BYTES, { note })}\n`;
}
